import { mergeGate } from "@tf-pr-ops/core/decide/merge-gate";
import { queueGate } from "@tf-pr-ops/core/decide/merge-queue";
import { isGreen } from "@tf-pr-ops/core/decide/verdict";
import { describeVerdict } from "@tf-pr-ops/core/report/verdicts";
import { expect, test } from "vitest";
import {
  applied,
  change,
  clean,
  idOf,
  impactOf,
  ledgerOf,
  pin,
  planned,
  recordsOf,
  removed,
  result,
  row,
  unplanned,
} from "./facts.ts";

const OVERTAKEN = "1 unit changed by another PR's apply: comment /plan";
const TWO = { a: [], b: ["a"] };
const CLEAN = [clean("a"), clean("b")];

function verdict(graph, journal, { impact: changes, applied = [], ledger, requests = [], ...facts }) {
  const impact = impactOf(graph, changes);
  const defaults = { applying: false, baseRef: "main", expected: [], results: [], pinned: [] };
  const decided = mergeGate({
    ...defaults,
    ...recordsOf(impact, journal, { applied, ledger, requests }),
    impact,
    ...facts,
  });
  return { green: isGreen(decided), ...describeVerdict(decided) };
}

test.each([
  ["No Terraform changes", {}, [], {}],
  ["No changes in 2 units", TWO, CLEAN, {}],
  ["1 unit applied, 1 with no changes", TWO, [clean("a"), applied("b")], {}],
  ["2 units applied", TWO, [applied("a"), applied("b", 21)], {}],
  ["1 unit removed; destroy by hand, see the PR comment", {}, [], { impact: { removed: [removed("r")] } }],
  [
    "1 unit destroyed",
    {},
    [planned("r", undefined, { destroy: true }), applied("r")],
    { impact: { removed: [removed("r")] }, applied: [pin("r", 15)] },
  ],
  [
    "No changes in 1 unit",
    { a: [] },
    [planned("a", [], { seen: { [idOf("a")]: 1 } })],
    { ledger: ledgerOf(row("a", { changed: { pr: 1, serial: 2, before: 1 } })) },
  ],
  [
    "No changes in 1 unit",
    { renamed: [] },
    [clean("renamed")],
    { applied: [pin("old", 1, { states: [idOf("renamed")] })] },
  ],
  ["1 unit excluded and not checked: a", { a: [] }, [planned("a", [], { excluded: true })], {}],
])("green: %s", (title, graph, journal, facts) => {
  expect(verdict(graph, journal, facts)).toMatchObject({ green: true, title });
});

const inApply = (outcome) => ({ applying: true, expected: ["a"], results: [result("a", outcome)] });
const onlyState = (label, action) => planned(label, [change("state", action)]);
const many = Array.from({ length: 30 }, (_, index) => `shared/file-${index}.tf`);

test.each([
  ["2 units with unapplied changes: comment /apply", TWO, [planned("a"), planned("b")], {}],
  [
    "1 unit with unapplied changes: comment /apply",
    {},
    [planned("r", undefined, { destroy: true })],
    { impact: { removed: [removed("r")] } },
  ],
  ["2 states still to move: comment /apply", TWO, [onlyState("a", "copy"), onlyState("b", "copy")], {}],
  ["1 state still to abandon: comment /apply", { a: [] }, [onlyState("a", "abandon")], {}],
  ["2 states still to move or abandon: comment /apply", TWO, [onlyState("a", "copy"), onlyState("b", "abandon")], {}],
  ["2 units without a current plan: comment /plan", TWO, [], {}],
  ["1 unit without a current plan: comment /plan", TWO, [...CLEAN, applied("a")], {}],
  ["1 unit without a current plan: comment /plan", TWO, [...CLEAN, unplanned("b", "withdrawn", 20)], {}],
  ["Plan failed for 2 units", TWO, [unplanned("a", "failed"), unplanned("b", "blocked")], {}],
  ["Unit locked by another PR", TWO, [planned("a"), unplanned("b", "locked")], {}],
  ["Unit locked by another PR (2 units)", TWO, [unplanned("a", "locked"), unplanned("b", "locked")], {}],
  ["1 unit deferred: comment /apply", TWO, [applied("a"), unplanned("b", "deferred", 25)], {}],
  ["No result for 1 unit: the run did not finish", TWO, CLEAN, { expected: ["a"] }],
  ["Apply failed for 1 unit", TWO, CLEAN, inApply({ kind: "apply-failed" })],
  ["Apply failed for 1 unit", TWO, CLEAN, inApply({ kind: "blocked" })],
  [
    "Apply blocked: the plan changed since review",
    TWO,
    CLEAN,
    inApply({ kind: "plan-changed", objection: { kind: "changed" } }),
  ],
  [
    "2 units with unapplied changes: comment /apply",
    { b: [] },
    [planned("b"), planned("a", undefined, { destroy: true })],
    {
      impact: { removed: [removed("a")] },
      ...inApply({ kind: "refused", refusal: { kind: "destroys-last", labels: ["b"] } }),
    },
  ],
  ["Apply blocked: the pull request is closed", TWO, CLEAN, inApply({ kind: "refused", refusal: { kind: "closed" } })],
  [
    "Apply blocked: branch is behind its base",
    TWO,
    [planned("a")],
    { impact: { behind: [{ label: "a", paths: ["p"] }] } },
  ],
  ["Merge blocked: branch is behind its base", TWO, CLEAN, { impact: { behind: [{ label: "a", paths: ["p"] }] } }],
  ["1 Terraform path(s) changed outside the planned units: x.tf", {}, [], { impact: { unattributed: ["x.tf"] } }],
  ["30 Terraform path(s) changed outside the planned units", TWO, CLEAN, { impact: { unattributed: many } }],
  ["Configuration error: a cycle", {}, [], { impact: { problems: [{ summary: "a cycle" }] } }],
  ["1 applied unit left out of this run: comment /plan", {}, [], { applied: [pin("x", 1)] }],
  ["1 unit applied by this PR but no longer in it", {}, [], { applied: [pin("x", 1)], pinned: ["x"] }],
  [OVERTAKEN, TWO, CLEAN, { ledger: ledgerOf(row("b", { changed: { pr: 2, serial: 1, before: 0 } })) }],
  [OVERTAKEN, TWO, CLEAN, { ledger: ledgerOf(row("b", { changed: { pr: 1, serial: 2, before: 1 } })) }],
  [OVERTAKEN, TWO, CLEAN, { ledger: ledgerOf(row("a", { outputsChanged: { pr: 2, serial: 1, before: 0 } })) }],
  [
    "Plan refused: a remaining unit depends on it",
    {},
    [],
    {
      impact: { removed: [removed("r", { neededBy: ["a"] })] },
      requests: [{ label: "r", operation: { kind: "destroy" }, at: 1 }],
    },
  ],
])("red: %s", (title, graph, journal, facts) => {
  expect(verdict(graph, journal, facts)).toMatchObject({ green: false, title, advice: expect.stringMatching(/\w/) });
});

test.each([
  ...["second-look", "overtaken", "hook-pending", "deferred", "unlocked", "postponed", "applied-but-excluded"].map(
    (by) => ({ kind: "blocked", by }),
  ),
  { kind: "other-apply", pr: 2 },
  { kind: "orphaned", offers: [] },
  { kind: "unattributed", paths: ["x.tf"] },
])("the advice on one unit is in the singular: %j", (finding) => {
  const [first] = describeVerdict({ ...finding, labels: ["a"] }).advice.split("If you have dealt");
  expect(first).not.toMatch(/\b(they|them|their|plans)\b/i);
});

test("a removal keeps its title, and names /destroy below it", () => {
  expect(verdict({}, [], { impact: { removed: [removed("r")] } }).advice).toContain("`/destroy`");
});

test("an old run's results give way to newer records", () => {
  const stale = { expected: ["a"], results: [result("a", { kind: "planned" })] };
  expect(verdict({ a: [] }, [clean("a", 30), planned("a", undefined, { at: 40 })], stale).green).toBe(false);
  expect(verdict({ a: [] }, [clean("a", 40)], inApply({ kind: "apply-failed" })).green).toBe(true);
});

test.each([
  [true, {}, {}],
  [false, { gateIsGreen: false }, {}],
  [false, { differing: ["a"] }, {}],
  [false, {}, { unattributed: ["x.tf"] }],
  [false, {}, { problems: [{ summary: "a cycle" }] }],
])("a merge queue's gate is green: %s, with %j %j", (green, facts, impact) => {
  expect(isGreen(queueGate({ impact: impactOf(TWO, impact), gateIsGreen: true, differing: [], ...facts }))).toBe(green);
});

test.each([
  [true, "1 unit without a current plan: comment /plan"],
  [false, "1 unit applied, 1 with no changes"],
])("a reader with no order, after an apply whose plan changed outputs: %s", (changesOutputs, title) => {
  const units = impactOf({ a: [], b: [] }).units.map((unit) => ({ ...unit, reads: [idOf("b")] }));
  const journal = [clean("a"), planned("b", undefined, { changesOutputs }), applied("b")];
  expect(verdict({ a: [], b: [] }, journal, { impact: { units } }).title).toBe(title);
});

test.each([
  ["was created", {}, [], ["/destroy", "/abandon", "/unlock"]],
  ["failed to apply", { unfinished: true, failed: true }, [], ["/destroy", "/abandon", "/unlock"]],
  ["was killed in its apply", { unfinished: true }, [], ["/unlock"]],
  ["is a copy", { copyOf: idOf("old") }, [], ["/abandon", "/unlock"]],
  ["has a removed unit's label", { states: [idOf("other")] }, [removed("x")], ["/unlock"]],
])("for a dropped unit that %s, the gate offers only what is accepted", (_case, entry, gone, commands) => {
  const { advice } = verdict({}, [], { impact: { removed: gone }, applied: [pin("x", 1, entry)], pinned: ["x"] });
  expect(advice.match(/\/\w+(?= -p x)/g)).toEqual(commands);
});

test("an apply that another pull request has not ended is named, since no new plan gets past it", () => {
  const running = { pr: 2, commit: "c", run: 1, reads: [], changesOutputs: true };
  const units = impactOf({ a: [] }).units.map((unit) => ({ ...unit, reads: [idOf("b")] }));
  const ledger = ledgerOf(row("b", { running }));
  const { title, advice } = verdict({ a: [] }, [clean("a")], { impact: { units }, ledger });
  expect([title, advice]).toEqual([OVERTAKEN, expect.stringContaining("comment `/unlock` on #2")]);
});
