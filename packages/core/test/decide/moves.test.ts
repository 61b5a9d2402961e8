import { driftState, strayStates } from "@tf-pr-ops/core/decide/drift";
import { LedgerDraft } from "@tf-pr-ops/core/decide/ledger/draft";
import { mergeGate } from "@tf-pr-ops/core/decide/merge-gate";
import { withStandingMoves } from "@tf-pr-ops/core/decide/moves/impact";
import { asClaimed, noteOldStates } from "@tf-pr-ops/core/decide/moves/ledger";
import { refuseCopy } from "@tf-pr-ops/core/decide/moves/plans";
import { refuseBeside, relativesOf } from "@tf-pr-ops/core/decide/moves/relatives";
import { unmergedCopies } from "@tf-pr-ops/core/decide/moves/twins";
import { chooseTargets } from "@tf-pr-ops/core/decide/scope";
import { moveProgress, newestOf, textOfCopy } from "@tf-pr-ops/core/plan/state-copy";
import { driftSummary } from "@tf-pr-ops/core/report/drift";
import { describeRefusal } from "@tf-pr-ops/core/report/refusals";
import { stateRef } from "@tf-pr-ops/core/stored/state";
import { expect, test } from "vitest";
import { clean, idOf, impactOf, ledgerOf, pin, planned, recordsOf, removed, result, row, unitRef } from "./facts.ts";

const based = (entry, address) => ({
  ...entry,
  base: { unit: entry.unit, state: stateRef(address), lostReads: false },
});
const plain = impactOf({ "new/a": [], "new/b": [], "prod/c": [], rekeyed: [], app: ["new/a"] });
const impact = {
  ...plain,
  units: [...plain.units.slice(0, 3), based(plain.units[3], "old key"), based(plain.units[4], "app")],
  removed: [
    removed("old/a", { renamedTo: "new/a" }),
    removed("old/b", { renamedTo: "new/b" }),
    removed("lone"),
    removed("read", { neededBy: ["app"] }),
  ],
  settings: { ...plain.settings, environments: [{ name: "prod", units: ["prod/**"], approvers: [], after: [] }] },
};
const asked = (label, operation) => ({ label, state: idOf(label), operation, at: 5 });
const MOVE = asked("new/a", { kind: "move", old: "old/a", askedAt: 5 });

function standing(facts, from = impact) {
  const reshaped = withStandingMoves(from, recordsOf(from, [], facts));
  return [reshaped, recordsOf(reshaped, [], facts)];
}

test.each([
  ["move", "old/a", undefined, [], ["move new/a", "update app"]],
  ["move", "old/*", undefined, [], ["move new/a", "move new/b", "update app"]],
  ["move", "lone", "new/b", [], ["move new/b"]],
  ["move", "rekeyed", undefined, [], ["move rekeyed"]],
  ["move", "lone", undefined, [], "`/move -p lone --to new/a`"],
  ["move", "lone", "app", [], "`app` cannot take the state"],
  ["move", "old/*", "new/a", [], "once for each"],
  ["move", "lone", "prod/c", [], "no job has the rights of two"],
  ["move", "read", "new/b", [], "`app` still depends on"],
  ["move", "app", undefined, [], "at the same state address"],
  ["move", "old/a", "new/b", [MOVE], "/unlock -p new/a"],
  ["move", "old/a", undefined, [asked("old/a", { kind: "destroy" })], "/unlock -p old/a"],
  ["destroy", "old/a", undefined, [MOVE], "/unlock -p new/a"],
  ["abandon", "read", undefined, [], ["abandon read"]],
  ["abandon", "rekeyed", undefined, [], ["abandon rekeyed"]],
  ["abandon", "old/a", undefined, [MOVE], ["abandon new/a", "update app"]],
])("/%s -p %s, to %s (%#)", (command, pattern, to, requests, expected) => {
  const request = { command, patterns: [pattern], to, pr: 1, trigger: { kind: "comment" } };
  const choice = chooseTargets(request, ...standing({ requests }));
  if (typeof expected === "string") expect(describeRefusal(choice.refusal).advice).toContain(expected);
  else expect(choice.chosen.map(({ unit, operation }) => `${operation.kind} ${unit.label}`)).toEqual(expected);
});

test("a request that was edited to cross environments moves nothing", () => {
  const [reshaped, records] = standing({ requests: [asked("prod/c", { kind: "move", old: "lone", askedAt: 5 })] });
  expect([reshaped, records.requested.size]).toEqual([impact, 0]);
});

test("a list that claims a copy permits none", () => {
  const [{ units }] = standing({ applied: [pin("new/a", 1, { copyOf: idOf("old/a") })] });
  expect(refuseCopy(units[0], { kind: "landed" })).toBeUndefined();
  expect(refuseCopy(units[0], { kind: "pending", digest: "d" })).toMatchObject({ kind: "state-moved", label: "old/a" });
});

test.each([
  [{ renamedTo: "b" }, { kind: "blocked", by: "renamed", labels: ["a"] }],
  [{}, { kind: "settled", removed: ["a"] }],
])("the gate after a removal with %j", (fields, verdict) => {
  const change = impactOf({ b: [] }, { removed: [removed("a", fields)] });
  const facts = { ...recordsOf(change, [clean("b")]), impact: change, expected: [], results: [], pinned: [] };
  expect(mergeGate(facts)).toMatchObject(verdict);
});

test("the drift run is quiet about a state that was abandoned, or moved on twice", () => {
  const left = { unapplied: 1 };
  const { rows } = ledgerOf(
    row("first", left),
    row("second", { ...left, copyOf: idOf("first") }),
    row("third", { copyOf: idOf("second") }),
    row("abandoned", { ...left, abandonedBy: 2 }),
    row("forgotten", left),
  );
  expect(strayStates(rows, impactOf({ third: [] }), new Set()).map(({ row }) => row.label)).toEqual(["forgotten"]);
});

const state = (lineage, ids, { serial = 1, input = "v1" } = {}) => ({
  version: 4,
  lineage,
  serial,
  resources: ids.map((id) => ({ mode: "managed", type: "t", name: id, instances: [{ attributes: { id, input } }] })),
});
const copyOf = (state, original) => JSON.parse(textOfCopy({ text: JSON.stringify(state), state, original }));
const old = state("old", ["x"], { serial: 4 });
const copy = copyOf(old);
const ahead = state(copy.lineage, ["x"], { input: "v2", serial: 5 });
const changed = state("old", ["x"], { input: "v3" });
const sibling = state(copy.lineage, ["x"], { input: "v4", serial: 9 });
const handedOn = state(copyOf(ahead, old).lineage, ["y"], { serial: 6 });

test.each([
  ["one that has changed", old, [ahead], ahead],
  ["a copy of that, whose resources were all replaced", old, [handedOn, ahead], handedOn],
  ["one that was never written", old, [state("new", [])], old],
  ["one whose original was deleted", state("old", []), [ahead], ahead],
  ["one that was moved back", { ...copyOf(ahead), serial: 8 }, [ahead], { ...copyOf(ahead), serial: 8 }],
  ["one whose original has changed too", changed, [ahead], undefined],
  ["two that have gone apart", old, [state(copy.lineage, ["x", "y"]), state(copy.lineage, ["x", "z"])], undefined],
  ["the same, with the same resources", old, [ahead, sibling], undefined],
  ["two that are alike", old, [ahead, { ...ahead, serial: 7 }], ahead],
])("the newest of a state and its copies: %s", (_name, original, copies, expected) => {
  const others = copies.map((state) => ({ state }));
  expect(newestOf({ state: original }, others)?.state).toEqual(expected);
});

test.each([
  ["an empty state", old, state("new", []), "pending"],
  ["a copy whose job was killed", old, copy, "landed"],
  ["a copy whose resources were all replaced", old, state(copy.lineage, ["y"]), "landed"],
  ["a copy by hand that has grown", old, state("new", ["x", "y"], { serial: 5 }), "landed"],
  ["a copy by hand that is older", old, state("old", ["x"], { input: "v0" }), "occupied"],
  ["a copy of what has changed since", state("old", ["x"], { input: "v2" }), copy, "source-changed"],
  ["the untouched source of this copy", ahead, old, "pending"],
  ["the same, when the copy has not changed either", copy, old, "pending"],
  ["a source that has changed since", ahead, changed, "occupied"],
  ["the source of its source", copyOf(ahead), old, "occupied"],
  ["the original, from a copy that was handed on", handedOn, old, "pending"],
  ["the copy in between, from the same", handedOn, ahead, "pending"],
  ["that copy, when it has changed since", handedOn, state(copy.lineage, ["x", "z"]), "occupied"],
  ["a copy that was handed on, from the original", old, handedOn, "landed"],
  ["a stranger", old, state("new", ["y"]), "occupied"],
  ["outputs alone", old, { ...state("new", []), outputs: { a: { value: 1 } } }, "occupied"],
  ["anything, from nothing", state("old", []), state("new", []), "source-empty"],
])("a move onto %s", (_name, source, destination, expected) => {
  const progress = moveProgress(source, destination);
  expect(progress.why ?? progress.kind).toBe(expected);
});

test.each([
  ["another copy that has gone its own way", sibling, "occupied"],
  ["another copy that is alike", { ...ahead, serial: 7 }, "landed"],
  ["a leftover that is alike, and older than the original", { ...ahead, lineage: "left", serial: 0 }, "occupied"],
  ["its own copy", handedOn, "landed"],
])("a move from an unmerged copy onto %s", (_name, destination, expected) => {
  const progress = moveProgress(ahead, destination, old);
  expect(progress.why ?? progress.kind).toBe(expected);
});

const [DESTROY, ABANDON, UPDATE] = ["destroy", "abandon", "update"].map((kind) => ({ kind }));
const CREATED = { kind: "destroy", created: true };

test.each([
  ["destroying the original", DESTROY, old, ahead, false, "moved-away"],
  ["destroying the copy", DESTROY, ahead, old, false, "move-shared"],
  [
    "destroying a copy whose resource has another address",
    DESTROY,
    state(copy.lineage, ["y"]),
    old,
    false,
    "move-shared",
  ],
  ["destroying a copy of a copy that has grown", DESTROY, state("third", ["x", "y"]), old, false, "moved-away"],
  [
    "destroying beside a stranger with one match",
    DESTROY,
    state("a", ["x", "y"]),
    state("b", ["x", "z"]),
    false,
    undefined,
  ],
  ["destroying the copy of a state that was emptied", DESTROY, ahead, state("old", []), false, undefined],
  ["destroying a copy that was handed on", DESTROY, ahead, handedOn, false, "moved-away"],
  ["reverting the copy as if it were created", CREATED, ahead, old, false, "copied-state"],
  ["abandoning a copy that is ahead", ABANDON, ahead, old, true, "move-outdated"],
  ["abandoning a copy that is the same", ABANDON, copy, old, true, undefined],
  ["abandoning a copy that cannot move back", ABANDON, ahead, changed, true, undefined],
  ["going on with the original", UPDATE, old, ahead, false, "move-outdated"],
  ["the same, with the copy abandoned", UPDATE, old, ahead, true, "move-outdated"],
  ["going on with an original that has changed", UPDATE, changed, ahead, false, "move-outdated"],
  ["the same, with that copy abandoned", UPDATE, changed, ahead, true, undefined],
  ["going on with the copy", UPDATE, ahead, old, false, undefined],
])("%s", (_name, operation, own, other, abandoned, expected) => {
  const relative = { unit: unitRef("other"), version: "base", abandoned };
  expect(refuseBeside({ unit: unitRef("own"), operation }, own, relative, other)?.kind).toBe(expected);
});

test("a destroy is compared with each unit of its environment that takes up a state, look-alike or not", () => {
  const relatives = relativesOf({ unit: unitRef("lone"), operation: DESTROY }, { impact, targets: [] });
  expect(relatives.map(({ unit }) => unit.label)).toEqual(["new/a", "new/b", "rekeyed"]);
});

test("the ledger stops both ends of a chain of moves, and a unit whose copy was never merged", () => {
  const kinds = (change, ...rows) =>
    [...recordsOf(change, [], { ledger: ledgerOf(...rows) }).twins].map(([label, { kind }]) => `${label} ${kind}`);
  const chain = [row("b", { copyOf: idOf("a") }), row("c", { copyOf: idOf("b") })];
  expect(kinds(impactOf({ a: [] }, { removed: [removed("c")] }), ...chain)).toEqual([
    "a move-outdated",
    "c move-shared",
  ]);
  expect(kinds(impactOf({ c: [] }, { removed: [removed("a")] }), ...chain)).toEqual(["a moved-away"]);
  const unmerged = { ...chain[0], apply: { pr: 2, commit: "c", ended: "applied", reads: [] } };
  expect(kinds(impactOf({ a: [] }), unmerged)).toEqual(["a move-outdated"]);
  expect(kinds(impactOf({ a: [] }), { ...unmerged, abandonedBy: 3 })).toEqual([]);
});

test("a move that waits is refused beside a unit on an earlier copy of the same state", () => {
  const change = impactOf({ b: [], c: [] }, { removed: [removed("a")] });
  const facts = {
    requests: [asked("c", { kind: "move", old: "a", askedAt: 5 })],
    ledger: ledgerOf(row("b", { copyOf: idOf("a") })),
  };
  expect(standing(facts, change)[1].twins.get("c")).toEqual({ kind: "shares-resources", label: "c", other: "b" });
});

test("a move back turns the ledger's tie only once it has landed, and keeps the chain", () => {
  const operation = { kind: "move", old: "c", askedAt: 5 };
  const undo = impactOf({ b: [] }, { removed: [removed("c")] });
  const [moving, { units }] = standing({ requests: [asked("b", operation)] }, undo);
  const draft = new LedgerDraft(ledgerOf(row("b", { copyOf: idOf("a") }), row("c", { copyOf: idOf("b") })));
  expect(asClaimed(draft.rows, units.get("b")).copyOf).toBeUndefined();
  const after = (kind) => {
    const results = [result("b", { kind }, { plan: { summary: { changes: [{ action: "copy" }] } } })];
    noteOldStates(draft, 1, { impact: moving, targets: [{ unit: unitRef("b"), operation }] }, results);
    return ["b", "c"].map((label) => draft.rows.get(idOf(label)).copyOf);
  };
  expect(after("planned")).toEqual(["a", "b"].map(idOf));
  expect(after("applied")).toEqual(["c", "a"].map(idOf));
});

const unmerged = (pr, reads = []) => ({ apply: { pr, commit: "c", ended: "applied", reads: reads.map(idOf) } });

test("a move is refused past a copy that the ledger knows of, and that discovery could not read", () => {
  const change = impactOf({ c: [] }, { removed: [removed("a")] });
  const twinOf = (fields) =>
    standing(
      {
        requests: [asked("c", { kind: "move", old: "a", askedAt: 5 })],
        ledger: ledgerOf(row("b", { copyOf: idOf("a"), ...unmerged(2), ...fields })),
      },
      change,
    )[1].twins.get("c");
  expect(twinOf({})).toEqual({ kind: "move-copy-unreadable", label: "a", copy: "b", pr: 2 });
  expect(twinOf({ abandonedBy: 3 })).toBeUndefined();
});

test.each([
  ["b", /#2 moved its state to `b`.*`\/move -p b --to a`/],
  ["a", /#2 moved its state to another address.*`\/move -p a`/],
])("the drift run does not call a unit clean on a state that was moved away, as %s", (label, detail) => {
  const { rows } = ledgerOf({ ...row("b", { copyOf: idOf("a"), ...unmerged(2) }), label });
  const empty = result("a", { kind: "planned" }, { plan: { summary: { changes: [] } } });
  const found = driftState("a", empty, { copy: unmergedCopies(rows, impactOf({ a: [] })).get("a") });
  expect(driftSummary([found], 0)).toContain("1 not checked, 0 clean");
  expect(driftSummary([found], 0)).toMatch(detail);
});

test.each([
  ["a unit of the branch", { app: [] }, [], row("app", unmerged(2, ["x"])), "`/plan --add app`"],
  ["a unit that no branch has", {}, [], row("app", unmerged(2, ["x"])), "`/destroy -p app` too"],
  ["a removed unit", {}, [removed("app", { after: ["x"] })], row("app"), "`/destroy -p app` too"],
  ["an abandoned unit", {}, [], row("app", { ...unmerged(2, ["x"]), abandonedBy: 3 }), undefined],
  ["a unit that was put back", { app: [] }, [], row("app", unmerged(3)), undefined],
])("the gate of a destroy that is read by %s", (_name, present, others, reader, advice) => {
  const change = { ...impactOf(present), units: [], removed: [removed("x"), ...others] };
  const facts = { requests: [asked("x", DESTROY)], ledger: ledgerOf(reader) };
  const records = recordsOf(change, [planned("x", undefined, { operation: DESTROY })], facts);
  const verdict = mergeGate({ ...records, impact: change, expected: [], results: [], pinned: [] });
  if (advice) expect(describeRefusal(verdict.refusal).advice).toContain(advice);
  else expect(verdict.by).toBe("unapplied");
});
