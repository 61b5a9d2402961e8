import { join } from "node:path";
import { resourceIdentities } from "@tf-pr-ops/core/plan/state-json";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import type { RunContext } from "../execution/context.ts";
import type { ToolRun } from "../execution/tool-run.ts";
import type { PlanSetting } from "./driver.ts";
import { initializeUnit } from "./initialize-unit.ts";
import type { StateContents, StateFile } from "./planner.ts";
import { NO_STATE, StateCommands } from "./state-commands.ts";
import { locateState } from "./state-location.ts";

export interface PulledState extends StateFile {
  readonly run: ToolRun;
  readonly address: string | undefined;
}

/** Reads the states of one tree's units. */
export class StateReader {
  readonly #context: RunContext;
  /** By label. */
  readonly #planned = new Map<string, PlanSetting>();

  constructor(context: RunContext) {
    this.#context = context;
  }

  /** A unit that has been planned is read just as its plan read it, and its working copy is left alone. */
  notePlan({ label }: UnitRef, setting: PlanSetting): void {
    this.#planned.set(label, setting);
  }

  async contents(unit: UnitRef): Promise<StateContents> {
    const { address, state } = await this.pull(unit);
    return { address, resources: resourceIdentities(state) };
  }

  /** Plain roots may share a directory, which each initializes for itself, so reads there take turns. */
  pull(unit: UnitRef, { unlocked = false } = {}): Promise<PulledState> {
    const context = this.#context;
    const directory = join(context.options.cwd, unit.dir);
    return context.exclusively(`${directory} state`, async () => {
      const planned = this.#planned.get(unit.label);
      const holds = planned && locateState(context, planned.run).address === planned.state.address;
      const run = holds ? planned.run : await initializeUnit(context, unit);
      const location = locateState(context, run);
      const commands = new StateCommands(context, run, location);
      const read = async (): Promise<StateFile> => {
        if (unlocked && !commands.namesFileByFlag) await commands.requireUnlocked();
        return commands.pull();
      };
      const file = location.lasting ? await context.exclusively(directory, read) : NO_STATE;
      return { run, address: location.address, ...file };
    });
  }
}
