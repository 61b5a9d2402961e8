import { sharesByChain } from "@tf-pr-ops/core/decide/chain-shares";
import { ancestors } from "@tf-pr-ops/core/graph/dag";
import { expect, test } from "vitest";

const times = (length, make) => Array.from({ length }, (_, index) => make(index)).flat();
const line = (name, length, top = []) => times(length, (at) => [[`${name}-${at}`, at ? [`${name}-${at - 1}`] : top]]);

test("a chain shares a job, and unrelated units have their own", () => {
  const graph = new Map([...line("a", 3), ["b", []], ["c", []]]);
  expect(sharesByChain(graph, 5)).toEqual([["a-0", "a-1", "a-2"], ["b"], ["c"]]);
});

test.each([
  ["a hub with 300 spokes", [["hub", []], ...times(300, (at) => [[`s${at}`, ["hub"]]])], 20, 17],
  ["a hub with 9 spokes", [["hub", []], ...times(9, (at) => [[`s${at}`, ["hub"]]])], 3, 5],
  ["20 chains under a trunk of three", [...line("t", 3), ...times(20, (at) => line(`c${at}`, 15, ["t-2"]))], 20, 18],
  ["30 chains", times(30, (at) => line(`c${at}`, 10)), 20, 20],
  ["one long chain", line("a", 300), 1, 300],
  [
    "spokes that each read 40 hubs",
    [...times(40, (at) => [[`h${at}`, []]]), ...times(200, (at) => [[`s${at}`, times(40, (hub) => `h${hub}`)]])],
    2,
    160,
  ],
])("%s takes at most 1.2 plans a unit", (_name, entries, jobs, longest) => {
  const graph = new Map(entries);
  const shares = sharesByChain(graph, 20);
  const plans = shares.map((share) => new Set([...share, ...ancestors(graph, share)]).size);
  expect(shares.flat().sort()).toEqual([...graph.keys()].sort());
  expect(plans.reduce((sum, each) => sum + each)).toBeLessThanOrEqual(1.2 * graph.size);
  expect([shares.length, Math.max(...plans)]).toEqual([jobs, longest]);
});
