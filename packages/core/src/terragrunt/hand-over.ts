import type { HandOver } from "./config.ts";
import type { Configuration } from "./configuration.ts";
import { collecting } from "./evaluation.ts";

/** Notes the settings under which only Terragrunt can run the unit, and gives all the reasons found so far. */
export function handOverOf({ merged, evaluation }: Configuration): readonly HandOver[] {
  if (collecting([], () => merged.value("iam_role")))
    evaluation.leaveToTerragrunt("iam_role", merged.rangeOf("iam_role"));
  const [engine] = merged.blocks("engine");
  if (engine) evaluation.leaveToTerragrunt("the engine block", engine.rangeOf("source"));
  return evaluation.handOver;
}
