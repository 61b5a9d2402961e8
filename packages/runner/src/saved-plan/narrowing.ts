import { parsePlan } from "@tf-pr-ops/core/plan/plan-json";
import { onlyRefreshes } from "@tf-pr-ops/core/plan/refresh-only";
import { flagValue, hasFlag } from "@tf-pr-ops/core/terraform/arguments";
import { effectiveArguments, type ToolRun } from "../execution/tool-run.ts";
import { fileBytes } from "../read-file.ts";

const SELECTORS = ["target", "target-file", "exclude", "exclude-file", "invoke"];

const TARGETED = /^(?:│ )?(?:Warning: |- |\{.*"summary":")Resource targeting is in effect/m;
const REFRESH_ONLY =
  /^(?:This is a refresh-only plan|No changes\. Your infrastructure still matches the configuration)/m;
/** Such a plan reads the same in either mode. */
const ONLY_OUTPUTS = /^You can apply this plan to save these new output values/m;

/** The flags that made a plan cover only part of its unit. `output` is what the plan printed, without colour. */
export function narrowingFlags(run: ToolRun, output: string, jsonPath: string): string[] {
  const args = effectiveArguments(run);
  const selectors = SELECTORS.filter((name) => flagValue(args, name) !== undefined).map((name) => `-${name}`);
  const lastMode = args.filter((word) => /^--?refresh-only(=|$)/.test(word)).slice(-1);
  // A script that stands in for the tool adds flags unseen. The tool words -target and -exclude alike.
  if (selectors.length === 0 && TARGETED.test(output)) selectors.push("-target");
  const refreshes =
    hasFlag(lastMode, "refresh-only") ||
    REFRESH_ONLY.test(output) ||
    (selectors.length === 0 && ONLY_OUTPUTS.test(output) && onlyRefreshes(parsePlan(fileBytes(jsonPath))));
  return refreshes ? [...selectors, "-refresh-only"] : selectors;
}
