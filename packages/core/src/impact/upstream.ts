import { reverse } from "../graph/dag.ts";
import type { ImpactedUnit } from "../stored/impact.ts";
import { getOrAdd } from "../text/maps.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import { stateOf } from "./states.ts";
import { unitGraphsOf } from "./unit-graphs.ts";

/** Enough to say why. Without a limit, a long chain of changed units would cost the square of its length. */
const MAX_INHERITED = 20;

/** The units that a unit depends on directly, or whose outputs it reads in any way. */
export function upstreamOf(unit: Unit, inventory: Inventory): Unit[] {
  const named = unitGraphsOf(inventory).influence.get(unit.ref.label) ?? [];
  return named.flatMap((label) => inventory.units.get(label) ?? []).filter((other) => other !== unit);
}

export function stateAndReads(unit: Unit, inventory: Inventory): Pick<ImpactedUnit, "state" | "reads"> {
  const reads = new Set(upstreamOf(unit, inventory).map((other) => stateOf(other).ref.id));
  return { state: stateOf(unit).ref, reads: [...reads].sort() };
}

/** For each of `labels`, its own findings and some of those of the units upstream of it, at any depth, in any tree. */
export function withUpstream(
  labels: Iterable<string>,
  inventories: readonly Inventory[],
  findingsOf: (label: string) => readonly string[],
): (label: string) => string[] {
  const graph = new Map<string, string[]>();
  const reached = new Set(labels);
  for (const label of reached) {
    const upstream = inventories.flatMap((inventory) => {
      const unit = inventory.units.get(label);
      return unit ? upstreamOf(unit, inventory).map(({ ref }) => ref.label) : [];
    });
    graph.set(label, upstream);
    for (const next of upstream) reached.add(next);
  }

  const dependents = reverse(graph);
  const own = new Map([...reached].sort().map((label) => [label, findingsOf(label)]));
  const inherited = new Map<string, Set<string>>();
  for (const [source, findings] of own) {
    for (const finding of findings) {
      const below = [...(dependents.get(source) ?? [])];
      for (const label of below) {
        const known = getOrAdd(inherited, label, () => new Set());
        if (known.has(finding) || known.size >= MAX_INHERITED) continue;
        known.add(finding);
        below.push(...(dependents.get(label) ?? []));
      }
    }
  }
  return (label) => [...new Set([...(own.get(label) ?? []), ...(inherited.get(label) ?? [])])].sort();
}
