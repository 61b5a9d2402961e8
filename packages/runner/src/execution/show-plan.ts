import { flagValue } from "@tf-pr-ops/core/terraform/arguments";
import { variableFlagsFor } from "@tf-pr-ops/core/terraform/variable-flags";
import { extraEnvironment } from "@tf-pr-ops/core/terragrunt/resolve/extra-arguments";
import type { RunContext } from "./context.ts";
import type { Fallback } from "./fallback.ts";
import { type FinishedProcess, ProcessFailure } from "./logged-process.ts";
import type { NativeUnit, OpenRequest } from "./open-unit.ts";
import { runTerragrunt } from "./terragrunt.ts";
import { argumentsOfPlan, runToolCommand } from "./tool-command.ts";

/** The JSON of the plan that `args` has just saved. The unit is not evaluated again, so the plan's mocks still hold. */
export async function showPlan(
  context: RunContext,
  opened: NativeUnit | Fallback,
  { configPath, args, log }: OpenRequest,
): Promise<string> {
  const file = flagValue(args, "out") ?? "";
  let shown: FinishedProcess;
  if (opened.kind === "fallback") {
    const words = ["run", "--", "show", "-json", file];
    shown = await runTerragrunt(context, { configPath, fallback: opened, args: words, log, stdout: "hidden" });
  } else {
    const { unit } = opened;
    const env = extraEnvironment(unit.config.terraform.extraArguments, "plan");
    const whole = { ...context.options.env, ...env };
    const variables = variableFlagsFor("show", { ...unit, env: whole }, [...argumentsOfPlan(unit, whole), ...args]);
    const words = ["show", "-json", ...variables.flat(), file];
    shown = await runToolCommand(context, unit, { args: words, env, log, query: true, initializes: false });
  }
  if (shown.failed) throw new ProcessFailure(shown);
  // Under Terragrunt, hooks and `run_cmd` print around it.
  const document = shown.stdout.split("\n").findLast((line) => line.includes('{"format_version"'));
  if (document === undefined) throw new Error(`${shown.title} printed no plan for ${file}.`);
  return `${document.slice(document.indexOf('{"format_version"'))}\n`;
}
