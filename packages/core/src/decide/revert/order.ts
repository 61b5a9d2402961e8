import { descendants, type Graph, withEdgesOffCycles } from "../../graph/dag.ts";
import type { Impact, RemovedUnit } from "../../stored/impact.ts";
import { labelsOf } from "../targets.ts";

/**
 * The order of a revert. A created unit is destroyed after all that reads it, and before what it reads goes back: the
 * outputs that its configuration needs may go with that. Where nothing says otherwise, destroys go last.
 */
export function revertGraph(impact: Impact, destroys: readonly RemovedUnit[]): Graph {
  const created = labelsOf(destroys);
  const last = new Map(created.map((label) => [label, labelsOf(impact.units)]));
  return withEdgesOffCycles(withEdgesOffCycles(afterReaders(impact, created), beforeUpstream(impact, created)), last);
}

/**
 * With a created unit between two that were changed, each of the three must wait for another. This gives the applied
 * units downstream of it: once those are reverted, the rest has an order.
 */
export function firstOfTwoSteps(impact: Impact): string[] {
  const created = labelsOf(impact.removed);
  const graph = revertGraph(impact, impact.removed);
  const between = [...beforeUpstream(impact, created)].flatMap(([label, readers]) =>
    readers.filter((reader) => !graph.get(label)?.includes(reader)),
  );
  const live = liveReads(impact);
  const reads = new Map(live);
  for (const { unit, after } of impact.units) reads.set(unit.label, [...after, ...(live.get(unit.label) ?? [])]);
  const restored = [...descendants(reads, between)].filter((label) => !created.includes(label));
  return [...new Set([...restored, ...descendants(reads, restored)])].filter((label) => live.has(label)).sort();
}

function liveReads({ revert }: Impact): Graph {
  return new Map(Object.entries(revert?.liveReads ?? {}));
}

function readersOf(label: string, among: readonly string[], live: Graph): string[] {
  return among.filter((other) => live.get(other)?.includes(label));
}

function afterReaders(impact: Impact, created: readonly string[]): Graph {
  const [all, live] = [[...labelsOf(impact.units), ...created], liveReads(impact)];
  const restores = new Map([
    ...impact.units.map(({ unit, after }) => [unit.label, after] as const),
    ...created.map((label) => [label, []] as const),
  ]);
  // Two versions may read each other in turn.
  return withEdgesOffCycles(restores, new Map(created.map((label) => [label, readersOf(label, all, live)])));
}

function beforeUpstream(impact: Impact, created: readonly string[]): Graph {
  const live = liveReads(impact);
  return new Map(labelsOf(impact.units).map((label) => [label, readersOf(label, created, live)]));
}
