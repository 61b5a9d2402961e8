import type { LockableState, SavedPlan } from "@tf-pr-ops/runner/saved-plan/planner";
import type { UnitExecutor } from "@tf-pr-ops/tfpr/ports/job";

/** A unit with one resource, whose value is also its output. Undefined is no resource. */
export interface ValueChange {
  /** Its state's address. */
  readonly key: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
  /** The outputs that it was planned on, by label. */
  readonly inputs?: Readonly<Record<string, string | undefined>>;
}

/** A saved plan with JSON in the tools' format. There is no file, so the JSON stands in for its own path. */
export function memoryPlan({ key, before, after, inputs = {} }: ValueChange, apply: SavedPlan["apply"]): SavedPlan {
  const actions = before === after ? ["no-op"] : !before ? ["create"] : after ? ["update"] : ["delete"];
  const value = (input: string | undefined): object | null => (input ? { input } : null);
  const change = { actions, before: value(before), after: value(after), after_unknown: {} };
  const resource = { address: "terraform_data.this", mode: "managed", type: "terraform_data", name: "this", change };
  return {
    kind: "planned",
    engine: { name: "native", tool: "in memory" },
    commands: [],
    output: `${before} -> ${after}`,
    jsonPath: JSON.stringify({
      format_version: "1.2",
      resource_changes: [resource],
      output_changes: { value: change },
    }),
    warnings: [],
    mocked: [],
    readsOutputsOf: Object.keys(inputs),
    plannedOn: [],
    awaits: [],
    awaited: { reached: new Map(), standIns: [] },
    upstreamOutputs: JSON.stringify(inputs),
    upstreamSecrets: [],
    state: { address: key, lasting: true },
    code: { tool: "in memory" },
    narrowedBy: [],
    reencrypts: false,
    afterHook: false,
    apply,
    endUnchanged: async () => ({ exitCode: 0, output: "" }),
    discard: async () => [],
  };
}

/** The tool's own lock on a state. `locks` has the id of each, by the state's address. */
export function memoryStateLock(locks: Map<string, string>, key: string): LockableState {
  return {
    address: key,
    backend: "memory",
    async release(id) {
      const held = locks.get(key);
      if (held !== id)
        return { kind: "failed", error: held === undefined ? "The state is not locked." : lockError(held) };
      locks.delete(key);
      return { kind: "released" };
    },
  };
}

/** What a plan of a locked state fails with. */
export function lockError(id: string): string {
  return `Error: Error acquiring the state lock\n\nLock Info:\n  ID:        ${id}\n  Who:       in memory\n`;
}

/** A plan of the operation `revert` is of the manifest's `base`, and a destroy with `from` is of that commit. */
export function memoryExecutor(tool: Pick<UnitExecutor, "plan" | "readState"> & Partial<UnitExecutor>): UnitExecutor {
  return {
    readHeadSecrets: async () => [],
    readTargetState: ({ unit }) => tool.readState("head", unit),
    openStateLock: async ({ unit }) => memoryStateLock(new Map(), unit.label),
    ...tool,
    readBaseSecrets: async () => [],
    readJson: async ({ jsonPath }) => jsonPath,
    runSteps: async () => [],
    close: async () => {},
  };
}
