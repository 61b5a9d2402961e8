import type { State } from "../plan/state-json.ts";
import { type Change, isOutput } from "../stored/changes.ts";
import type { OutputNames } from "../stored/impact.ts";
import type { UnitResult } from "../stored/results.ts";
import { someOf } from "../text/plural.ts";
import type { UnitStatus } from "./unit-status.ts";

/** In a list of changed outputs, it stands for those whose names are not known. */
export const ANY_OUTPUT = "*";

export interface Reader {
  /** The ids of the states that it reads. */
  readonly reads: readonly string[];
  readonly outputsRead?: OutputNames | undefined;
}

/** Whether it reads one of these outputs of the state `id`. */
export function readsAnyOf(reader: Reader, id: string, outputs: readonly string[]): boolean {
  return thoseRead(reader, id, outputs).length > 0;
}

/** Those of these outputs of the state `id` that it may read. */
export function thoseRead({ reads, outputsRead }: Reader, id: string, outputs: readonly string[]): string[] {
  const names = outputsRead?.[id];
  return reads.includes(id) ? outputs.filter((name) => !names || name === ANY_OUTPUT || names.includes(name)) : [];
}

/** The reason for planning a unit that reads these outputs of `source`. */
export function outputsReason(source: string, outputs: readonly string[]): string {
  return outputs.includes(ANY_OUTPUT)
    ? `outputs of ${source} that may change`
    : `changed outputs of ${source}: ${someOf(outputs)}`;
}

export function joinOutputs(...lists: readonly (readonly string[])[]): string[] {
  const names = [...new Set(lists.flat())].sort();
  // A redacted name matches none that a reader gives.
  return names.some((name) => name.includes(ANY_OUTPUT)) ? [ANY_OUTPUT] : names;
}

/** The outputs that a plan's rows change, or leave unknown. */
export function outputsIn(changes: readonly Pick<Change, "address">[]): string[] {
  return joinOutputs(changes.filter(isOutput).map(({ address }) => address.slice("output.".length)));
}

/** The outputs that the guard would let an apply change. */
export function reviewedOutputs(status: UnitStatus | undefined): string[] {
  if (status?.kind !== "planned" || !status.plan.changesOutputs) return [];
  return status.plan.changes ? outputsIn(status.plan.changes) : [ANY_OUTPUT];
}

/** The outputs that an apply has changed, or if it failed may have. */
export function appliedOutputs({ outcome, plan }: Pick<UnitResult, "outcome" | "plan">): string[] {
  if (outcome.kind !== "applied" && outcome.kind !== "apply-failed") return [];
  return joinOutputs(outputsIn(plan?.summary.changes ?? []), outcome.otherOutputs ?? []);
}

/** The outputs in which two versions of a state differ. A version that could not be read is undefined. */
export function differingOutputs(before: State | undefined, after: State | undefined): string[] {
  if (!before || !after) return [ANY_OUTPUT];
  const names = Object.keys({ ...before.outputs, ...after.outputs });
  return names.filter((name) => JSON.stringify(before.outputs?.[name]) !== JSON.stringify(after.outputs?.[name]));
}
