import { normalize } from "node:path/posix";
import { type Graph, withEdgesOffCycles } from "../graph/dag.ts";
import { append, getOrAdd } from "../text/maps.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import { stateReadsIn } from "./state-reads.ts";

export interface UnitGraphs {
  /** What must be applied before what. Only the edges that somebody wrote can make a cycle here. */
  readonly order: Graph;
  /** The same, and the reads of outputs that set no order. */
  readonly influence: Graph;
  /** The units that a label or a directory names: a directory may hold several workspaces. */
  named(name: string): readonly string[];
}

const graphs = new WeakMap<Inventory, UnitGraphs>();

export function unitGraphsOf(inventory: Inventory): UnitGraphs {
  return getOrAdd(graphs, inventory, () => buildGraphs(inventory));
}

function buildGraphs(inventory: Inventory): UnitGraphs {
  const { units } = inventory;
  const stateReads = stateReadsIn(inventory);
  const inDirectory = new Map<string, string[]>();
  for (const { ref } of units.values()) append(inDirectory, ref.dir, ref.label);
  const named = (name: string): readonly string[] => {
    // The unit's own string is found in a Map much sooner than an equal one.
    const label = units.get(name)?.ref.label;
    return label === undefined ? (inDirectory.get(normalize(name).replace(/\/$/, "")) ?? []) : [label];
  };
  const graphOf = (namesIn: (unit: Unit) => readonly string[]): Graph =>
    new Map([...units].map(([label, unit]) => [label, namesIn(unit).flatMap(named)]));
  const firm = withEdgesOffCycles(
    graphOf(({ dependsOn }) => dependsOn),
    graphOf(({ ref }) => stateReads.get(ref.label)?.certain ?? []),
  );
  return {
    // These go in last, since a unit may read a shared file for its locals alone.
    order: withEdgesOffCycles(
      firm,
      graphOf(({ readsOutputsOf }) => readsOutputsOf),
    ),
    influence: graphOf(({ ref, dependsOn, readsOutputsOf }) => [
      ...dependsOn,
      ...readsOutputsOf,
      ...(stateReads.get(ref.label)?.possible ?? []),
    ]),
    named,
  };
}
