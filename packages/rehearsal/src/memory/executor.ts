import { abandonPlanJson } from "@tf-pr-ops/core/plan/abandon-json";
import { type CopySource, type MoveProgress, moveProgress, textOfCopy } from "@tf-pr-ops/core/plan/state-copy";
import { abandonsUnit } from "@tf-pr-ops/core/stored/operation";
import type { LockableState, SavedPlan, StateFile } from "@tf-pr-ops/runner/saved-plan/planner";
import type { UnitExecutor } from "@tf-pr-ops/tfpr/ports/job";

/** A unit with one resource, whose value is also its output. Undefined is no resource. */
export interface ValueChange {
  /** Its state's address. */
  readonly key: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
  readonly replaces?: boolean | undefined;
  /** The outputs that it was planned on, by label. */
  readonly inputs?: Readonly<Record<string, string | undefined>>;
  /** From `memoryMove`, for a request that has an `oldState`. */
  readonly move?: MoveProgress | undefined;
}

/** A saved plan with JSON in the tools' format. There is no file, so the JSON stands in for its own path. */
export function memoryPlan(
  { key, before, after, replaces, inputs = {}, move }: ValueChange,
  apply: SavedPlan["apply"],
): SavedPlan {
  const ordinary = before === after ? ["no-op"] : !before ? ["create"] : after ? ["update"] : ["delete"];
  const actions = replaces && before ? ["delete", "create"] : ordinary;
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
      output_changes: { value: { ...change, actions: ordinary } },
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
    move,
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

/** A state with that one resource. A lineage stays with a state for life, and `memoryMove` gives a copy its own. */
export function memoryState(value: string | undefined, lineage: string, id = lineage, serial = 0): StateFile {
  const instances = [{ attributes: { id, input: value } }];
  const resources = value === undefined ? [] : [{ mode: "managed", type: "terraform_data", name: "this", instances }];
  const state = { version: 4, lineage, serial, resources } as const;
  return { text: JSON.stringify(state), state };
}

/** Where a move stands, for a plan's `move`. While it is pending, the plan starts from the old value, and its apply first stores `lineage`. */
export function memoryMove(old: CopySource, present: StateFile): { move: MoveProgress; lineage: string } {
  const { lineage } = JSON.parse(textOfCopy(old));
  return { move: moveProgress(old.state, present.state, old.original), lineage };
}

/**
 * A plan of the operation `revert` is of the manifest's `base`, and a destroy with `from` is of that commit. Abandoning
 * a unit needs no tool. Without `pullState`, no state holds anything.
 */
export function memoryExecutor(tool: Pick<UnitExecutor, "plan" | "readState"> & Partial<UnitExecutor>): UnitExecutor {
  const abandon = (): SavedPlan => ({
    ...memoryPlan({ key: "", before: undefined, after: undefined }, async () => ({ exitCode: 0, output: "" })),
    jsonPath: abandonPlanJson(["terraform_data.this"]),
    state: { address: undefined, lasting: true },
  });
  return {
    pullState: async (_side, { label }) => memoryState(undefined, label),
    readHeadSecrets: async () => [],
    openStateLock: async ({ unit }) => memoryStateLock(new Map(), unit.label),
    ...tool,
    plan: async (request) => (abandonsUnit(request.operation) ? abandon() : tool.plan(request)),
    readBaseSecrets: async () => [],
    readJson: async ({ jsonPath }) => jsonPath,
    runSteps: async () => [],
    close: async () => {},
  };
}
