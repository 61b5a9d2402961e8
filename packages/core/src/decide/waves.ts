import { dependenciesOf, type Graph, layers, topologicalOrder } from "../graph/dag.ts";
import type { Impact } from "../stored/impact.ts";
import { append, getOrAdd } from "../text/maps.ts";
import { environmentOf } from "../units/environments.ts";
import { isBarrier, promotionGraph } from "./promotion.ts";

/** How many `waves.yml` has. A workflow cannot add jobs while it runs. */
export const WAVES = 4;

/** Each unit's wave, from 0. It follows every unit of another environment that it waits for. It may exceed `WAVES`. */
export function wavesOf(units: Graph, impact: Impact): Map<string, number> {
  const graph = withReadersApart(promotionGraph(units, impact.settings), impact);
  const groups = new Map([...units.keys()].map((label) => [label, environmentOf(label, impact.settings)?.name ?? ""]));
  return wavesByEnvironment(graph, groups) ?? wavesByUnit(graph, groups);
}

/** Some reads of outputs set no order. Side by side, nobody could tell afterwards which outputs were read. */
function withReadersApart(graph: Graph, { units }: Impact): Graph {
  const places = new Map(topologicalOrder(graph).map((node, place) => [node, place]));
  const labels = new Map(units.map(({ unit, state }) => [state.id, unit.label]));
  const ordered = new Map([...graph].map(([node, dependencies]) => [node, [...dependencies]]));
  for (const { unit, reads } of units) {
    for (const read of reads.flatMap((id) => labels.get(id) ?? [])) {
      const [reader, other] = [places.get(unit.label), places.get(read)];
      if (reader === undefined || other === undefined || reader === other) continue;
      if (reader > other) append(ordered, unit.label, read);
      else append(ordered, read, unit.label);
    }
  }
  return ordered;
}

/** One job for each environment, where that is possible: GitHub asks an environment's reviewers again for each job. */
function wavesByEnvironment(graph: Graph, groups: ReadonlyMap<string, string>): Map<string, number> | undefined {
  const before = new Map<string, Set<string>>();
  const behindBarriers = new Map<string, string[]>();
  const groupsOf = (node: string): string[] =>
    isBarrier(node)
      ? getOrAdd(behindBarriers, node, () => [...new Set(dependenciesOf(graph, node).flatMap(groupsOf))])
      : [groups.get(node) ?? ""];
  for (const [label, group] of groups) {
    const earlier = getOrAdd(before, group, () => new Set());
    for (const other of dependenciesOf(graph, label).flatMap(groupsOf)) if (other !== group) earlier.add(other);
  }
  const waves = layers(new Map([...before].map(([group, earlier]) => [group, [...earlier]])));
  if (waves.length > WAVES || waves.flat().length < before.size) return undefined;
  return new Map([...groups].map(([label, group]) => [label, waves.findIndex((wave) => wave.includes(group))]));
}

/** Each unit as early as it can be. */
function wavesByUnit(graph: Graph, groups: ReadonlyMap<string, string>): Map<string, number> {
  const waves = new Map<string, number>();
  for (const node of topologicalOrder(graph)) {
    // The step to the next wave is taken on the way into a barrier.
    const after = (other: string): number =>
      (waves.get(other) ?? 0) + (isBarrier(other) || groups.get(other) === groups.get(node) ? 0 : 1);
    waves.set(
      node,
      dependenciesOf(graph, node).reduce((wave, other) => Math.max(wave, after(other)), 0),
    );
  }
  return new Map([...waves].filter(([node]) => !isBarrier(node)));
}
