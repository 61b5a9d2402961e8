import { stripVTControlCharacters } from "node:util";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import { parseCommand } from "@tf-pr-ops/core/terraform/arguments";
import { variableFlagsFor } from "@tf-pr-ops/core/terraform/variable-flags";
import type { RunContext } from "../execution/context.ts";
import { askTool, effectiveArguments } from "../execution/tool-run.ts";
import { initializeUnit } from "./initialize-unit.ts";
import type { LockableState } from "./planner.ts";
import { locateState } from "./state-location.ts";

/** Initializes a unit as its plan would, and runs none of the plan's hooks. */
export async function openStateLock(context: RunContext, unit: UnitRef): Promise<LockableState> {
  const run = await initializeUnit(context, unit);
  const { address, backend, workspace } = locateState(context, run);
  const { flags } = parseCommand(["plan", ...effectiveArguments(run)]);
  const reader = { ...run, module: context.inspectModule(run.cwd) };
  const variables = variableFlagsFor("force-unlock", reader, flags.flat()).flat();
  return {
    address,
    backend,
    async release(id) {
      const args = ["force-unlock", "-force", "-no-color", ...variables, id];
      // A `cloud` block that names its workspace refuses any other name, `default` included.
      const inWorkspace = backend === "cloud" && workspace === "default" ? "" : workspace;
      const { failed, output } = await askTool(context, run, args, inWorkspace);
      return failed ? { kind: "failed", error: stripVTControlCharacters(output).trim() } : { kind: "released" };
    },
  };
}
