import { dirname } from "node:path/posix";
import { type Graph, layers, restrict, reverse } from "../graph/dag.ts";
import type { BaseUnit, ImpactedUnit } from "../stored/impact.ts";
import { count } from "../text/plural.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import type { Hit } from "./difference.ts";
import { mayBeOneState, stateReadsIn } from "./state-reads.ts";
import { stateOf } from "./states.ts";
import { unitGraphsOf } from "./unit-graphs.ts";
import { stateAndReads } from "./upstream.ts";

const MAX_REASONS = 5;
const MAX_CHAIN = 6;

/** The steps from a cause to a unit. */
type Chain = readonly string[];
/** The selected labels, each with the chains that lead to it. */
export type Selection = Map<string, Chain[]>;

export function chainOf({ path, via }: Hit, unit: { label: string; dir: string }): Chain {
  return [path, ...via.filter((module) => module !== unit.dir && module !== dirname(path)), unit.label];
}

/** Adds the units that still read the address which a selected one has left. No edge leads to them any more. */
export function addLeftReaders(selection: Selection, head: Inventory, predecessors: ReadonlyMap<string, Unit>): void {
  const left = [...selection.keys()].flatMap((label) => {
    const [unit, earlier] = [head.units.get(label), predecessors.get(label)];
    const state = earlier && stateOf(earlier).ref;
    return unit && state && state.id !== stateOf(unit).ref.id ? { label, state } : [];
  });
  if (left.length === 0) return;
  for (const [reader, { outside }] of stateReadsIn(head)) {
    const chains = left
      .filter(({ state }) => outside.some((read) => mayBeOneState(read, state)))
      .map(({ label }) => [`the old state of ${label}`, reader]);
    if (chains.length > 0) selection.set(reader, [...(selection.get(reader) ?? []), ...chains]);
  }
}

/** Adds all that is downstream, each unit with a shortest chain from every selected unit that it depends on. */
export function addDependents(selection: Selection, influence: Graph): void {
  const dependents = reverse(influence);
  for (const [label, [chain = []]] of selection) {
    for (const dependent of dependents.get(label) ?? []) {
      const chains = selection.get(dependent) ?? [];
      const start = chain.length < MAX_CHAIN ? chain : [...chain.slice(0, 2), "…", label];
      chains.push([...(start.at(-1) === label ? start : [label]), dependent]);
      selection.set(dependent, chains);
    }
  }
}

/** Dependencies first, then by label. Units on or behind a cycle come last. */
export function inOrder(
  selection: Selection,
  inventory: Inventory,
  baseOf?: (unit: Unit) => BaseUnit | undefined,
): ImpactedUnit[] {
  const graph = restrict(unitGraphsOf(inventory).order, new Set(selection.keys()));
  const labels = new Set([...layers(graph).flat(), ...[...selection.keys()].sort()]);
  return [...labels].flatMap((label) => {
    const unit = inventory.units.get(label);
    if (!unit) return [];
    const base = baseOf?.(unit);
    const [reasons, after] = [spell(selection.get(label) ?? []), (graph.get(label) ?? []).toSorted()];
    const { outside = [] } = stateReadsIn(inventory).get(label) ?? {};
    const reads = { ...stateAndReads(unit, inventory), ...(outside.length > 0 && { outsideReads: [...outside] }) };
    return [{ unit: unit.ref, ...reads, ...(base && { base }), reasons, after }];
  });
}

/** Whether one of a unit's reasons is a chain from a file or another unit, or counts those that are not shown. */
export function isAboutChains(reason: string, label: string): boolean {
  return reason.endsWith(` → ${label}`) || unshownReasons(reason) > 0;
}

/** The other reasons are phrases, such as "a new unit". */
export function isChain(reason: string): boolean {
  return reason.includes(" → ");
}

/** 7 for "and 7 more reasons", and 0 for a reason that is spelled out. */
export function unshownReasons(reason: string): number {
  return Number(/^and (\d+) more reasons?$/.exec(reason)?.[1] ?? 0);
}

function spell(chains: readonly Chain[]): string[] {
  const shown = chains.slice(0, MAX_REASONS).map((chain) => chain.join(" → "));
  return chains.length > MAX_REASONS ? [...shown, `and ${count(chains.length - MAX_REASONS, "more reason")}`] : shown;
}
