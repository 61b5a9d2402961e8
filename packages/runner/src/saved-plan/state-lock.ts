import { stripVTControlCharacters } from "node:util";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import { parseCommand } from "@tf-pr-ops/core/terraform/arguments";
import type { RunContext } from "../execution/context.ts";
import { askTool, effectiveArguments, variableFlagsIn, workspaceToName } from "../execution/tool-run.ts";
import { initializeUnit } from "./initialize-unit.ts";
import type { LockableState } from "./planner.ts";
import { locateState } from "./state-location.ts";

/** Initializes a unit as its plan would, and runs none of the plan's hooks. */
export async function openStateLock(context: RunContext, unit: UnitRef): Promise<LockableState> {
  const run = await initializeUnit(context, unit);
  const { address, backend, workspace } = locateState(context, run);
  const { flags } = parseCommand(["plan", ...effectiveArguments(run)]);
  const variables = variableFlagsIn(context, run, "force-unlock", flags.flat());
  return {
    address,
    backend,
    async release(id) {
      const args = ["force-unlock", "-force", "-no-color", ...variables, id];
      const { failed, output } = await askTool(context, run, args, workspaceToName({ backend, workspace }));
      return failed ? { kind: "failed", error: stripVTControlCharacters(output).trim() } : { kind: "released" };
    },
  };
}
