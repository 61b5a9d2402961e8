import { join } from "node:path";
import { parseState, resourceIdentities, type State } from "@tf-pr-ops/core/plan/state-json";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import { parseCommand } from "@tf-pr-ops/core/terraform/arguments";
import { variableFlagsFor } from "@tf-pr-ops/core/terraform/variable-flags";
import type { RunContext } from "../execution/context.ts";
import { ProcessFailure } from "../execution/logged-process.ts";
import { withRetries } from "../execution/retry.ts";
import { askTool, effectiveArguments, type ToolRun } from "../execution/tool-run.ts";
import { readText } from "../read-file.ts";
import type { PlanSetting } from "./driver.ts";
import { initializeUnit } from "./initialize-unit.ts";
import type { StateContents } from "./planner.ts";
import { locateState, type StateLocation } from "./state-location.ts";

export interface PulledState {
  readonly run: ToolRun;
  readonly address: string | undefined;
  readonly state: State;
}

const EMPTY: State = { version: 4 };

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
  pull(unit: UnitRef): Promise<PulledState> {
    const context = this.#context;
    const directory = join(context.options.cwd, unit.dir);
    return context.exclusively(`${directory} state`, async () => {
      const planned = this.#planned.get(unit.label);
      const holds = planned && locateState(context, planned.run).address === planned.state.address;
      const run = holds ? planned.run : await initializeUnit(context, unit);
      const location = locateState(context, run);
      const state = location.lasting ? await context.exclusively(directory, () => pull(context, run, location)) : EMPTY;
      return { run, address: location.address, state };
    });
  }
}

async function pull(context: RunContext, run: ToolRun, { backend, workspace, file }: StateLocation): Promise<State> {
  const { flags } = parseCommand(["plan", ...effectiveArguments(run)]);
  const reader = { ...run, module: context.inspectModule(run.cwd) };
  const ask = async (words: readonly ["workspace" | "state", string], inWorkspace: string): Promise<string> => {
    const variables = variableFlagsFor(words[0], reader, flags.flat()).flat();
    const { last } = await withRetries(context, { rules: undefined, log: context.options.log }, () =>
      askTool(context, run, [...words, "-no-color", ...variables], inWorkspace),
    );
    if (last.failed) throw new ProcessFailure(last);
    return last.stdout;
  };
  if (file !== undefined) {
    const text = readText(file) ?? "";
    const plain = parseState(text);
    if (plain) return plain;
    if (flags.some(([name = ""]) => /^-state(=|$)/.test(name)))
      throw new Error(`${file} is encrypted or damaged, and \`state pull\` takes no -state. Name it in the backend.`);
  } else if (workspace !== "default" && backend !== "cloud" && backend !== "remote") {
    // Most backends create a workspace when it is read.
    const listed = await ask(["workspace", "list"], "default");
    if (!listed.split("\n").some((line) => line.replace(/^\*/, "").trim() === workspace)) return EMPTY;
  }
  // A `cloud` block that names its workspace refuses any other name, `default` included.
  const printed = await ask(["state", "pull"], backend === "cloud" && workspace === "default" ? "" : workspace);
  const state = parseState(printed) ?? parseState(/^\{(?:.*\}$|[\s\S]*?^\})/m.exec(printed)?.[0] ?? "?");
  if (!state) throw new Error("`state pull` printed no state of a known version.");
  return state;
}
