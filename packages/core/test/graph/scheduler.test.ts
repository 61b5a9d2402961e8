import { setImmediate as settle } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type Graph, reverse } from "../../src/graph/dag.ts";
import { runGraph, type ScheduleOptions } from "../../src/graph/scheduler.ts";
import { acyclicGraphs, reachable } from "./random-graphs.ts";

interface Story {
  graph: Graph;
  options: ScheduleOptions;
  takes?: (node: string) => number;
  fails?: (node: string) => boolean;
}

/** Runs on a virtual clock. `moments` shows the pool each time that it has done all it will until a node ends. */
async function play({ graph, options, takes = () => 1, fails = () => false }: Story) {
  const running = new Map<string, { endsAt: number; end(): void }>();
  const ended = new Set<string>();
  const starts: { node: string; at: number; ended: Set<string> }[] = [];
  const moments: { running: string[]; ended: Set<string> }[] = [];
  let now = 0;
  const outcomes = runGraph(graph, options, (node) => {
    starts.push({ node, at: now, ended: new Set(ended) });
    return new Promise((resolve) => running.set(node, { endsAt: now + takes(node), end: () => resolve(!fails(node)) }));
  });
  for (await settle(); running.size > 0; await settle()) {
    moments.push({ running: [...running.keys()], ended: new Set(ended) });
    const [[node, { endsAt, end }]] = [...running].sort(([, a], [, b]) => a.endsAt - b.endsAt);
    now = endsAt;
    running.delete(node);
    ended.add(node);
    end();
  }
  return { outcomes: await outcomes, starts, moments, now };
}

const stories = fc
  .record({
    graph: acyclicGraphs,
    parallelism: fc.constantFrom(1, 2, 3, 7, Number.POSITIVE_INFINITY),
    times: fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 41, maxLength: 41 }),
    failing: fc.array(fc.nat(40), { maxLength: 4 }),
  })
  .map(({ graph, parallelism, times, failing }) => ({
    graph,
    options: { parallelism },
    takes: (node: string) => times[Number(node.slice(1))],
    fails: (node: string) => failing.includes(Number(node.slice(1))),
  }));

const always = (holds: (story: Required<Story>) => Promise<void>) =>
  fc.assert(fc.asyncProperty(stories, holds), { seed: 6, numRuns: 150 });
const graphOf = (edges: Record<string, string[]>) => new Map(Object.entries(edges));

test("a node starts once, and only after all its dependencies have succeeded", () =>
  always(async (story) => {
    const { starts } = await play(story);
    expect(new Set(starts.map(({ node }) => node)).size).toBe(starts.length);
    for (const { node, ended } of starts) {
      expect([...reachable(story.graph, node)].filter((other) => !ended.has(other) || story.fails(other))).toEqual([]);
    }
  }));

test("no runner idles while a node is ready, and no more run than allowed", () =>
  always(async (story) => {
    for (const { running, ended } of (await play(story)).moments) {
      const able = [...story.graph].filter(
        ([node, edges]) => !ended.has(node) && edges.every((edge) => ended.has(edge) && !story.fails(edge)),
      );
      expect(running.length).toBe(Math.min(able.length, story.options.parallelism));
    }
  }));

test("exactly the descendants of a failure are skipped, each naming a failed ancestor", () =>
  always(async (story) => {
    const { outcomes } = await play(story);
    expect(outcomes.size).toBe(story.graph.size);
    for (const [node, outcome] of outcomes) {
      const failed = [...reachable(story.graph, node)].filter((other) => outcomes.get(other)?.kind === "failed");
      if (failed.length > 0) expect(outcome).toEqual({ kind: "skipped", because: expect.toBeOneOf(failed) });
      else expect(outcome).toEqual({ kind: story.fails(node) ? "failed" : "succeeded" });
    }
  }));

test("among ready nodes the longest remaining chain goes first", () =>
  always(async ({ graph, options, takes }) => {
    const dependents = reverse(graph);
    const chains = new Map<string, number>();
    for (const node of [...graph.keys()].reverse()) {
      chains.set(node, 1 + Math.max(0, ...(dependents.get(node) ?? []).map((next) => chains.get(next) ?? 0)));
    }
    const { starts } = await play({ graph, options, takes });
    for (const [at, { node, ended }] of starts.entries()) {
      const ready = starts.slice(at).filter((later) => graph.get(later.node)?.every((edge) => ended.has(edge)));
      expect(chains.get(node)).toBe(Math.max(...ready.map((later) => chains.get(later.node) ?? 0)));
    }
  }));

test("ignoring errors runs every node, still in order", () =>
  always(async (story) => {
    const { starts } = await play({ ...story, options: { ...story.options, ignoreErrors: true } });
    expect(starts).toHaveLength(story.graph.size);
    for (const { node, ended } of starts) expect(story.graph.get(node)?.filter((edge) => !ended.has(edge))).toEqual([]);
  }));

test("a unit does not wait for a slow stranger at its dependency's depth", async () => {
  const graph = graphOf({ vpc: [], dns: [], cache: ["dns"], database: ["vpc"] });
  const { starts } = await play({ graph, options: { parallelism: 2 }, takes: (node) => (node === "vpc" ? 480 : 30) });
  expect(starts.map(({ node, at }) => `${node} ${at}`)).toEqual(["dns 0", "vpc 0", "cache 30", "database 480"]);
});

test("fail-fast lets the running finish and starts nothing more", async () => {
  const { outcomes } = await play({
    graph: graphOf({ bad: [], slow: [], waiting: [], afterBad: ["bad"], afterSlow: ["slow"] }),
    options: { parallelism: 2, failFast: true },
    takes: (node) => (node === "slow" ? 9 : 1),
    fails: (node) => node === "bad",
  });
  expect(Object.fromEntries(outcomes)).toEqual({
    bad: { kind: "failed" },
    slow: { kind: "succeeded" },
    waiting: { kind: "skipped", because: undefined },
    afterBad: { kind: "skipped", because: "bad" },
    afterSlow: { kind: "skipped", because: undefined },
  });
});

test("nothing starts after an abort", async () => {
  const stop = new AbortController();
  const outcomes = await runGraph(graphOf({ a: [], b: [] }), { parallelism: 1, signal: stop.signal }, async () => {
    stop.abort();
    return true;
  });
  expect([...outcomes.values()]).toEqual([{ kind: "succeeded" }, { kind: "skipped", because: undefined }]);
});

test("an error is rethrown only when the running nodes have finished", async () => {
  const finished: string[] = [];
  const run = runGraph(graphOf({ a: [], b: [], c: [] }), { parallelism: 2 }, async (node) => {
    if (node === "a") throw new Error("broken");
    await settle();
    return finished.push(node) > 0;
  });
  await expect(run).rejects.toThrow("broken");
  expect(finished).toEqual(["b"]);
});

test("a cycle, or a pool of no runners, is refused before anything runs", async () => {
  const never = () => Promise.reject(new Error("ran"));
  await expect(runGraph(graphOf({ a: ["b"], b: ["a"], c: [] }), { parallelism: 1 }, never)).rejects.toThrow(
    "a -> b -> a",
  );
  await expect(runGraph(graphOf({ a: [] }), { parallelism: 0 }, never)).rejects.toThrow("1 or more");
});

test("nodes of one place take turns, and hold up no other", async () => {
  const graph = new Map(["a1", "a2", "b1"].map((node) => [node, []]));
  const options = { parallelism: 2, placeOf: (node) => node[0] };
  const { moments } = await play({ graph, options, fails: (node) => node === "a1" });
  expect(moments.map(({ running }) => running)).toEqual([["a1", "b1"], ["b1", "a2"], ["a2"]]);
});
