import { flagValue, hasFlag } from "@tf-pr-ops/core/terraform/arguments";
import { effectiveArguments, type ToolRun } from "../execution/tool-run.ts";

const SELECTORS = ["target", "target-file", "exclude", "exclude-file", "invoke"];

const TARGETED = /^(?:│ )?(?:Warning: |- |\{.*"summary":")Resource targeting is in effect/m;
const REFRESH_ONLY =
  /^(?:This is a refresh-only plan|No changes\. Your infrastructure still matches the configuration)/m;

/** The flags that made a plan cover only part of its unit. `output` is what the plan printed, without colour. */
export function narrowingFlags(run: ToolRun, output: string): string[] {
  const args = effectiveArguments(run);
  const selectors = SELECTORS.filter((name) => flagValue(args, name) !== undefined).map((name) => `-${name}`);
  const lastMode = args.filter((word) => /^--?refresh-only(=|$)/.test(word)).slice(-1);
  // A script that stands in for the tool adds flags unseen. The tool words -target and -exclude alike.
  return [
    ...(selectors.length === 0 && TARGETED.test(output) ? ["-target"] : selectors),
    ...(hasFlag(lastMode, "refresh-only") || REFRESH_ONLY.test(output) ? ["-refresh-only"] : []),
  ];
}
