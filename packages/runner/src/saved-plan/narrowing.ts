import { parsePlan } from "@tf-pr-ops/core/plan/plan-json";
import { onlyRefreshes } from "@tf-pr-ops/core/plan/refresh-only";
import { flagValue, hasFlag } from "@tf-pr-ops/core/terraform/arguments";
import { inPieces, type LongText } from "@tf-pr-ops/core/text/pieces";
import { effectiveArguments, type ToolRun } from "../execution/tool-run.ts";
import { fileBytes } from "../read-file.ts";

const SELECTORS = ["target", "target-file", "exclude", "exclude-file", "invoke"];

const TARGETED = /^(?:│ )?(?:Warning: |- |\{.*"summary":")Resource targeting is in effect/m;
const REFRESH_ONLY =
  /^(?:This is a refresh-only plan|No changes\. Your infrastructure still matches the configuration)/m;
/** Such a plan reads the same in either mode. */
const ONLY_OUTPUTS = /^You can apply this plan to save these new output values/m;

/** The flags that made a plan cover only part of its unit. `streams` are what the plan printed, without colour. */
export function narrowingFlags(run: ToolRun, streams: readonly LongText[], jsonPath: string): string[] {
  const said = linesIn(streams, [TARGETED, REFRESH_ONLY, ONLY_OUTPUTS]);
  const args = effectiveArguments(run);
  const selectors = SELECTORS.filter((name) => flagValue(args, name) !== undefined).map((name) => `-${name}`);
  const lastMode = args.filter((word) => /^--?refresh-only(=|$)/.test(word)).slice(-1);
  // A script that stands in for the tool adds flags unseen. The tool words -target and -exclude alike.
  if (selectors.length === 0 && said.has(TARGETED)) selectors.push("-target");
  const refreshes =
    hasFlag(lastMode, "refresh-only") ||
    said.has(REFRESH_ONLY) ||
    (selectors.length === 0 && said.has(ONLY_OUTPUTS) && onlyRefreshes(parsePlan(fileBytes(jsonPath))));
  return refreshes ? [...selectors, "-refresh-only"] : selectors;
}

function linesIn(streams: readonly LongText[], lines: readonly RegExp[]): Set<RegExp> {
  const found = new Set<RegExp>();
  for (const text of streams)
    for (const piece of inPieces(text)) for (const line of lines) if (line.test(piece)) found.add(line);
  return found;
}
