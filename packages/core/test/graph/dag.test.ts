import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ancestors, descendants, findCycles, layers, restrict, topologicalOrder } from "../../src/graph/dag.ts";
import { acyclicGraphs, anyGraphs, reachable } from "./random-graphs.ts";

const graphOf = (edges: Record<string, string[]>) => new Map(Object.entries(edges));
const check = <T>(property: fc.IRawProperty<T>) => fc.assert(property, { seed: 6, numRuns: 200 });

test("the order is by depth, then by name, and ignores edges that lead outside or repeat", () => {
  const graph = graphOf({ app: ["db", "db", "gone"], vpc: [], db: ["vpc"], dns: [] });
  expect(topologicalOrder(graph)).toEqual(["dns", "vpc", "db", "app"]);
});

test("the order puts dependencies first, however the graph was built", () => {
  check(
    fc.property(acyclicGraphs, (graph) => {
      const order = topologicalOrder(graph);
      for (const [node, edges] of graph) {
        for (const edge of edges) expect(order.indexOf(edge)).toBeLessThan(order.indexOf(node));
      }
      expect(topologicalOrder(new Map([...graph].reverse()))).toEqual(order);
    }),
  );
});

test("each cycle is named in order, without the units that only depend on it", () => {
  const graph = graphOf({ c: ["b"], a: ["c"], b: ["a"], behind: ["a"], self: ["self"], free: [] });
  expect(() => topologicalOrder(graph)).toThrow("Dependency cycle: a -> c -> b -> a; self -> self.");
  expect(layers(graph)).toEqual([["free"]]);
});

test("every strongly connected part of a random graph gets exactly one real cycle", () => {
  check(
    fc.property(anyGraphs, (graph) => {
      const cycles = findCycles(graph);
      for (const cycle of cycles) {
        for (const [at, node] of cycle.entries()) expect(graph.get(node)).toContain(cycle[(at + 1) % cycle.length]);
      }
      for (const node of graph.keys()) {
        const own = cycles.filter(([first]) => reachable(graph, node).has(first) && reachable(graph, first).has(node));
        expect(own).toHaveLength(reachable(graph, node).has(node) ? 1 : 0);
      }
    }),
  );
});

test("ancestors and descendants are all that a path leads to or from", () => {
  check(
    fc.property(anyGraphs, (graph) => {
      expect(ancestors(graph, ["n00"])).toEqual(reachable(graph, "n00"));
      const dependents = [...graph.keys()].filter((node) => reachable(graph, node).has("n00"));
      expect(descendants(graph, ["n00"])).toEqual(new Set(dependents));
    }),
  );
});

test("a restricted graph keeps the order that ran through dropped nodes", () => {
  const graph = graphOf({ a: [], b: ["a"], c: ["b"], d: ["c"], e: ["d"] });
  expect(restrict(graph, new Set(["a", "d", "e"]))).toEqual(graphOf({ a: [], d: ["a"], e: ["d"] }));
});

test("a chain or a ring of 20,000 nodes does not overflow the stack", () => {
  const chain = new Map(Array.from({ length: 20_000 }, (_, at) => [`${at}`, [`${at + 1}`]]));
  expect(topologicalOrder(chain).at(-1)).toBe("0");
  expect(ancestors(chain, ["0"]).size).toBe(19_999);
  expect(findCycles(chain.set("19999", ["0"]))[0]).toHaveLength(20_000);
});
