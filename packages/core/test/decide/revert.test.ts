import { describe, expect, test } from "vitest";
import { applyGraph } from "../../src/decide/destroy.ts";
import { changedByRevert } from "../../src/decide/revert/finish.ts";
import { requestedRevert, standingRevert } from "../../src/decide/revert/impact.ts";
import { ownFacts, revertFacts } from "../../src/decide/revert/records.ts";
import { unitStatuses } from "../../src/decide/unit-status.ts";
import { topologicalOrder } from "../../src/graph/dag.ts";
import { stateRef } from "../../src/stored/state.ts";
import { applied, clean, idOf, impactOf, pin, removed, unitRef, unplanned } from "./facts.ts";

/** Each unit with those that it reads. */
function version(graph, rest = {}) {
  const impact = impactOf(graph, rest);
  return {
    ...impact,
    units: impact.units.map((entry) => ({ ...entry, base: undefined, reads: entry.after.map(idOf) })),
  };
}

function facts(base, head, labels, rest = {}) {
  const versions = { base: version(base), head: version(head), headCommit: "head", earlier: new Map() };
  return { ...versions, pr: 1, applied: labels.map((label) => pin(label, 1)), asked: [], rows: new Map(), ...rest };
}

function answer(given, ...patterns) {
  const { chosen, refusal } = requestedRevert(given, patterns);
  return refusal ?? topologicalOrder(applyGraph(chosen, chosen.removed));
}

describe("what a revert covers, in order", () => {
  test("a created unit goes after its readers, before its upstream, and otherwise last", () => {
    expect(answer(facts({ z: [] }, { a: [], z: ["a"] }, ["a", "z"]))).toEqual(["z", "a"]);
    expect(answer(facts({ a: [] }, { a: [], y: ["a"], z: ["y"] }, ["a", "y", "z"]))).toEqual(["z", "y", "a"]);
    expect(answer(facts({ z: [] }, { a: [], z: [] }, ["a", "z"]))).toEqual(["z", "a"]);
  });

  test("a unit that was put between two others takes two steps", () => {
    const [base, head] = [
      { net: [], app: ["net"] },
      { net: [], mid: ["net"], app: ["mid"] },
    ];
    const all = facts(base, head, ["net", "mid", "app"]);
    expect(answer(all)).toEqual({ kind: "revert-in-two-steps", labels: ["app"] });
    expect(answer(all, "app")).toEqual(["app"]);
    expect(answer(facts(base, head, ["net", "mid"]))).toEqual(["mid", "net", "app"]);
  });

  test("a dependent comes along unasked only if it was never applied", () => {
    const chain = { net: [], app: ["net"], other: [] };
    expect(answer(facts(chain, chain, ["net", "other"]), "net")).toEqual(["net", "app"]);
    expect(answer(facts(chain, chain, ["net", "app"]), "net")).toMatchObject({
      kind: "revert-needs",
      missing: ["app"],
    });
    expect(answer(facts(chain, chain, ["net"]), "app")).toMatchObject({ kind: "unknown-label", among: "applied" });
  });

  test("a unit needs back the upstream that was destroyed", () => {
    const head = version({ app: [] }, { removed: [removed("db")] });
    const given = facts({ db: [], app: ["db"] }, {}, ["db", "app"], { head });
    expect(answer(given, "app")).toMatchObject({ kind: "revert-needs", missing: ["db"] });
  });

  test("a unit needs back the state that was moved, also if the head removes no unit", () => {
    const chain = { db: [], app: ["db"] };
    const applied = [pin("orders", 1, { copyOf: idOf("db") }), pin("app", 1)];
    const earlier = new Map([["orders", { commit: "first", impact: version({ orders: [] }) }]]);
    const given = facts(chain, chain, [], { applied, earlier });
    expect(answer(given, "app")).toMatchObject({ kind: "revert-needs", missing: ["db"] });
    expect(answer(given)).toEqual(["db", "app"]);
  });

  test("a renamed unit answers to both labels, and goes back under the base branch's", () => {
    const head = version({ old: [] });
    head.units[0].unit = unitRef("new");
    const given = facts({ old: [] }, {}, [], { head, applied: [{ ...pin("old", 1), label: "new" }] });
    expect([answer(given, "new"), answer(given, "old")]).toEqual([["old"], ["old"]]);
  });

  test("a move goes back from its copy, also once a push has dropped that, and destroys nothing", () => {
    const applied = [pin("new", 1, { copyOf: idOf("old") }), { ...pin("old", 1), label: "new" }];
    const earlier = new Map([["new", { commit: "first", impact: version({ new: [] }) }]]);
    for (const [head, commit] of [
      [{ new: [] }, "head"],
      [{ old: [] }, "first"],
    ]) {
      expect(requestedRevert(facts({ old: [] }, head, [], { applied, earlier }), ["new"]).chosen).toMatchObject({
        units: [{ unit: { label: "old" }, base: { unit: { label: "new" }, leaving: "move", from: { commit } } }],
        removed: [],
      });
    }
  });

  test("nothing is destroyed that the pull request is not shown to have created", () => {
    const changed = facts({}, { db: [] }, ["db"]);
    changed.head.units[0].base = { unit: unitRef("db"), state: stateRef("db") };
    const elsewhere = facts({ db: [] }, {}, [], { applied: [{ label: "db", states: ["another"] }] });
    const dropped = facts({}, {}, ["db"]);
    expect([changed, elsewhere, dropped].map((each) => answer(each).why)).toEqual([
      "gone-from-base",
      "other-state",
      "no-files",
    ]);
    expect(standingRevert({ ...dropped, asked: dropped.applied })).toMatchObject({
      removed: [],
      revert: { refusal: { why: "no-files" } },
    });
  });
});

test("a revert counts a dependent that it has changed, and none that it has only checked", () => {
  const journal = [applied("net"), applied("app", 21), { ...applied("web", 22), changed: false }];
  const impact = { revert: { liveReads: { net: [], db: [] } } };
  const changed = changedByRevert(["net", "db", "app", "web"], impact, { statuses: unitStatuses(journal) });
  expect(changed).toEqual(["net", "db", "app"]);
});

describe("one commit's records of two versions", () => {
  const operation = { kind: "revert" };
  const statuses = (side, journal, rest = {}) =>
    unitStatuses(side({ journal, earlierJournal: [], requests: [], ...rest }).journal);

  test("neither counts for the other, and the later withdraws the earlier", () => {
    const journal = [applied("a", 20), applied("b", 20), { ...applied("a", 30), operation }];
    expect([...statuses(ownFacts, journal).values()].map(({ why }) => why)).toEqual(["withdrawn", "withdrawn"]);
    expect([...statuses(revertFacts, journal)].map(([label, { kind }]) => [label, kind])).toEqual([["a", "applied"]]);
    expect(statuses(revertFacts, [...journal, clean("a", 40)]).get("a").why).toBe("withdrawn");
    expect(statuses(ownFacts, [applied("a", 20)], { revertedAt: 30 }).get("a").why).toBe("withdrawn");
  });

  test("a revert's plan does not clear a blocking step that the head failed", () => {
    const journal = [unplanned("a", "blocked"), { ...clean("a", 30), operation }];
    expect(statuses(ownFacts, journal).get("a").blocked).toBe(true);
  });
});
