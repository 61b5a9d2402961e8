import type { Configuration } from "../eval/configuration.ts";
import { collecting } from "../eval/evaluation.ts";
import { itemsOf } from "../eval/section.ts";

/** Notes the settings under which only Terragrunt can do anything with the unit, even read its outputs. */
export function noteFallbackSettings({ merged, evaluation }: Configuration): void {
  const [engine] = merged.blocks("engine");
  if (engine) evaluation.leaveToTerragrunt("the engine block", engine.rangeOf("source"));
}

/** Terragrunt does not simply run a hook whose program is `tflint`: it adds the unit's inputs and var files. */
export function noteFallbackHooks({ merged, evaluation }: Configuration): void {
  for (const terraform of merged.blocks("terraform")) {
    for (const hook of [...terraform.blocks("before_hook"), ...terraform.blocks("after_hook")]) {
      if (collecting([], () => itemsOf(hook.value("execute"))[0] === "tflint" && hook.value("if") !== false)) {
        evaluation.leaveToTerragrunt("Terragrunt's built-in tflint hook", hook.rangeOf("execute"));
      }
    }
  }
}
