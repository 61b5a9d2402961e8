import * as fc from "fast-check";

const name = (index: number) => `n${String((index * 17) % 41).padStart(2, "0")}`;
const edgeLists = fc.array(fc.array(fc.nat(), { maxLength: 3 }), { minLength: 1, maxLength: 40, size: "max" });

/** Each node depends only on earlier ones. Names are scrambled, so that their order is no topological order. */
export const acyclicGraphs = edgeLists.map(
  (lists) => new Map(lists.map((edges, at) => [name(at), at === 0 ? [] : edges.map((edge) => name(edge % at))])),
);

export const anyGraphs = edgeLists.map(
  (lists) => new Map(lists.map((edges, at) => [name(at), edges.slice(1).map((edge) => name(edge % lists.length))])),
);

/** The plainest possible answer to "what does this node depend on", to judge the real one by. */
export function reachable(graph: ReadonlyMap<string, readonly string[]>, node: string, found = new Set<string>()) {
  for (const next of graph.get(node) ?? []) if (!found.has(next)) reachable(graph, next, found.add(next));
  return found;
}
