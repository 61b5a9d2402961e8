import { meetsConstraint } from "../handoff/version-constraint.ts";
import { HclError } from "../hcl/diagnostics.ts";
import type { Configuration } from "./configuration.ts";
import { addFault, collecting } from "./evaluation.ts";
import { itemsOf } from "./section.ts";

/** The release of Terragrunt whose behaviour the native engine has. */
const TERRAGRUNT_LEVEL = "1.0.6";
const CONSTRAINT = "terragrunt_version_constraint";

/** Notes the settings under which only Terragrunt can do anything with the unit, even read its outputs. */
export function noteForeignSettings({ merged, evaluation, faults }: Configuration): void {
  const setting = (name: string): unknown => collecting([], () => merged.value(name));
  if (setting("iam_role")) evaluation.leaveToTerragrunt("iam_role", merged.rangeOf("iam_role"));
  const [engine] = merged.blocks("engine");
  if (engine) evaluation.leaveToTerragrunt("the engine block", engine.rangeOf("source"));

  const constraint = setting(CONSTRAINT);
  if (typeof constraint !== "string" || constraint === "") return;
  const range = merged.rangeOf(CONSTRAINT);
  try {
    if (meetsConstraint(TERRAGRUNT_LEVEL, constraint)) return;
    evaluation.leaveToTerragrunt(`a ${CONSTRAINT} that rules out ${TERRAGRUNT_LEVEL}`, range);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    addFault(faults, new HclError({ range, summary: error.message }));
  }
}

/** Terragrunt does not simply run a hook whose program is `tflint`: it adds the unit's inputs and var files. */
export function noteForeignHooks({ merged, evaluation }: Configuration): void {
  for (const terraform of merged.blocks("terraform")) {
    for (const hook of [...terraform.blocks("before_hook"), ...terraform.blocks("after_hook")]) {
      if (collecting([], () => itemsOf(hook.value("execute"))[0] === "tflint" && hook.value("if") !== false)) {
        evaluation.leaveToTerragrunt("Terragrunt's built-in tflint hook", hook.rangeOf("execute"));
      }
    }
  }
}
