import { join } from "node:path";
import { remarksForJob } from "@tf-pr-ops/core/terragrunt/support/options";
import type { RunContext } from "../execution/context.ts";
import { exclusionOf, type OpenRequest, openUnit } from "../execution/open-unit.ts";
import { isExcluded, type PlanDriver } from "./driver.ts";
import { nativeDriver } from "./native-driver.ts";
import { openPlainRoot } from "./plain-root.ts";
import type { PlanRequest } from "./planner.ts";
import { terragruntDriver } from "./terragrunt-driver.ts";
import { meantCommand } from "./tool-steps.ts";

/** Opens a unit with the engine that can run it. */
export async function chooseDriver(
  context: RunContext,
  request: PlanRequest,
  given: Pick<OpenRequest, "log" | "readPlannedOutputs">,
  learn: (secrets: readonly string[]) => void,
): Promise<PlanDriver | "excluded"> {
  const { unit, purpose } = request;
  const directory = join(context.options.cwd, unit.dir);
  if (unit.kind === "plain") return nativeDriver(context, await openPlainRoot(context, unit, directory), request);
  const { refusals } = remarksForJob(context.options.env);
  if (refusals.length > 0)
    throw new Error([...refusals, "Remove each from the variables, the secret TFPR_ENV or the runner."].join("\n"));
  const configPath = context.configFile(directory);
  // A saved plan carries its providers' settings into the apply, so those must be the ones meant for applying.
  const args = meantCommand(request);
  const openRequest = { ...given, configPath, args, mockMissingState: purpose === "review", named: false };
  if (isExcluded(await exclusionOf(context, openRequest), request)) return "excluded";
  const opened = await openUnit(context, openRequest);
  return opened.kind === "native"
    ? nativeDriver(context, opened, request)
    : terragruntDriver(context, configPath, opened, request, learn);
}
