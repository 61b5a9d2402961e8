import { orderApply } from "@tf-pr-ops/core/decide/apply-order";
import { fingerprintOf, guard, rowDigests } from "@tf-pr-ops/core/decide/guard";
import { unitStatuses } from "@tf-pr-ops/core/decide/unit-status";
import { describe, expect, test } from "vitest";
import { applied, change, clean, impactOf, ledgerOf, pin, planned, recordsOf, row, unplanned } from "./facts.ts";

describe("the reviewed-plan guard", () => {
  const [x, y] = [change("x"), change("y", "create")];
  const otherValue = change("x", "update", "d2");
  const replace = { ...change("r", "replace"), asCreate: "new" };
  const waits = (row, more = {}) => ({ ...row, waiting: { open: [["id"]], digest: "k1", ...more } });
  const failed = { kind: "apply-failed", label: "a", at: 20 };
  test.each([
    ["the same plan in another order", [planned("a", [x, y])], [y, x], {}, "match"],
    ["another value", [planned("a", [x])], [otherValue], {}, { altered: [otherValue] }],
    ["another value under guard: actions", [planned("a", [x])], [otherValue], { mode: "actions" }, "match"],
    [
      "another action",
      [planned("a", [x])],
      [change("x", "replace")],
      { mode: "actions" },
      { dropped: [x], added: [{ action: "replace" }] },
    ],
    [
      "another origin of a move",
      [planned("a", [{ ...x, movedFrom: "p" }])],
      [{ ...x, movedFrom: "q" }],
      { mode: "actions" },
      { kind: "changed" },
    ],
    ["less than was reviewed", [planned("a", [x, y])], [x], {}, { dropped: [y] }],
    ["what a failed apply left", [planned("a", [x, y]), failed], [x], {}, "remainder"],
    ["more, after a failed apply", [planned("a", [x]), failed], [x, y], {}, { added: [y] }],
    ["anything, once applied", [planned("a", [x]), applied("a")], [x], {}, { added: [x] }],
    [
      "another value where a mock was read",
      [planned("a", [x], { mocked: true })],
      [otherValue],
      { inputs: "real" },
      { altered: [otherValue] },
    ],
    [
      "other inputs under guard: actions",
      [planned("a", [x])],
      [otherValue],
      { inputs: "new", mode: "actions" },
      "provisional",
    ],
    ["what waited, filled in", [planned("a", [waits(x), y])], [waits(otherValue), y], {}, "provisional"],
    [
      "another known value beside it",
      [planned("a", [waits(x)])],
      [waits(otherValue, { digest: "k2" })],
      {},
      { altered: [{ address: x.address }] },
    ],
    [
      "another value in a row that did not wait",
      [planned("a", [waits(y), x])],
      [waits(y), otherValue],
      {},
      { altered: [otherValue] },
    ],
    ["a new row beside one that waited", [planned("a", [waits(x)])], [waits(otherValue), y], {}, { added: [y] }],
    ["the loss of a row that only waited", [planned("a", [waits(x, { mayVanish: true }), y])], [y], {}, "provisional"],
    [
      "the loss of a row that had a known change",
      [planned("a", [waits(x), y])],
      [y],
      {},
      { dropped: [{ address: x.address }] },
    ],
    [
      "an update in place of a replace that waited",
      [planned("a", [waits(replace, { asUpdate: "k2" })])],
      [waits(change("r"), { digest: "k2" })],
      {},
      "provisional",
    ],
    [
      "a replace in place of an update that waited",
      [planned("a", [waits(change("r"))])],
      [waits(replace)],
      {},
      { added: [{ action: "replace" }] },
    ],
    [
      "the second half of a replace that waited",
      [planned("a", [waits(replace, { asCreate: "k2" }), y]), failed],
      [waits(change("r", "create"), { digest: "k2" })],
      {},
      "provisional",
    ],
    [
      "a difference too large to list",
      [planned("a", [x], { changes: undefined }), failed],
      [y],
      {},
      { kind: "changed", added: [] },
    ],
    [
      "what is left of a plan too large to list",
      [
        planned("a", [x, y], { changes: undefined }),
        { ...failed, rows: rowDigests(x) },
        { ...failed, rows: rowDigests(y) },
      ],
      [x],
      {},
      "remainder",
    ],
    ["upstream outputs that do not reach the plan", [planned("a", [x])], [x], { inputs: "new" }, "match"],
    ["what an apply with no record left", [planned("a", [x, y])], [x], { begunAt: 20 }, "remainder"],
    [
      "another provider version",
      [planned("a", [x], { code: { p: "1" } })],
      [x],
      { code: { p: "2" } },
      { kind: "other-code" },
    ],
    [
      "another provider version under guard: actions",
      [planned("a", [x], { code: { p: "1" } })],
      [x],
      { code: { p: "2" }, mode: "actions" },
      "match",
    ],
    [
      "another state",
      [planned("a", [x], { state: { id: "1" } })],
      [x],
      { state: { id: "2" }, mode: "actions" },
      { kind: "other-code" },
    ],
    [
      "the second half of a replace",
      [planned("a", [replace]), failed],
      [change("r", "create", "new")],
      {},
      "remainder",
    ],
    [
      "a replace that was left tainted",
      [planned("a", [replace]), failed],
      [{ ...replace, digest: "d3", tainted: true }],
      {},
      "remainder",
    ],
    [
      "another replace of a sound resource",
      [planned("a", [replace]), failed],
      [{ ...replace, digest: "d3" }],
      {},
      { kind: "changed" },
    ],
    ["no plan", [], [x], {}, { why: "no-plan" }],
    ["a withdrawn plan", [planned("a", [x]), unplanned("a", "withdrawn", 20)], [x], {}, { why: "withdrawn" }],
    ["a plan reported after the command", [planned("a", [x])], [x], { commandAt: 5 }, { why: "reported-later" }],
    ["no plan, with --force", [], [x], { force: true }, "forced"],
  ])("on %s", (_name, journal, changes, { inputs = "", code, state, ...facts }, expected) => {
    const fresh = { summary: { changes }, code, state, fingerprint: fingerprintOf(changes, inputs) };
    const verdict = guard({
      status: unitStatuses(journal).get("a"),
      fresh,
      mode: "values",
      leavingOpen: () => changes,
      ...facts,
    });
    expect(verdict).toMatchObject(
      typeof expected === "string"
        ? { kind: "pass", basis: { kind: expected } }
        : { kind: "refuse", objection: expected },
    );
  });
});

describe("an apply of up, down (which follows up) and solo", () => {
  const graph = new Map(Object.entries({ up: [], down: ["up"], solo: [] }));
  const quiet = [clean("up"), clean("down"), clean("solo")];
  test.each([
    ["skips units with no changes", quiet, {}, "unchanged unchanged unchanged"],
    ["runs an empty plan downstream of a change", [...quiet, planned("up")], {}, "run run unchanged"],
    ["runs everything under --force", quiet, { force: true }, "run run run"],
    [
      "counts applied units as done",
      [...quiet, applied("up"), applied("down", 21), planned("solo")],
      {},
      "already-applied already-applied run",
    ],
    ["runs the dependent of a unit applied by itself", [...quiet, applied("up")], {}, "already-applied run unchanged"],
    ["runs what an unfinished apply may have changed", quiet, { applied: [pin("up", 15)] }, "run run unchanged"],
    [
      "refuses a unit that another pull request has applied since",
      quiet,
      { ledger: ledgerOf(row("solo", { serial: 1, changed: { pr: 2, serial: 1, before: 0 } })) },
      "unchanged unchanged plan-changed",
    ],
    [
      "refuses a unit whose upstream is pending",
      [...quiet, planned("up")],
      { targets: ["down"], force: true },
      "refused",
    ],
    ["skips what follows an unplanned unit", [clean("down"), clean("solo")], {}, "plan-changed skipped unchanged"],
    [
      "runs a deferred unit, for its plan",
      [planned("up"), unplanned("down", "deferred"), clean("solo")],
      {},
      "run run unchanged",
    ],
    [
      "leaves a locked unit and what feeds it",
      [...quiet, planned("up")],
      { ledger: ledgerOf(row("down", { lock: 2 })), force: true },
      "refused locked run",
    ],
    [
      "never forces past a failed gate",
      [...quiet, unplanned("solo", "blocked"), unplanned("solo", "withdrawn", 20)],
      { force: true },
      "run run refused",
    ],
  ])("%s", (_name, journal, { targets = [...graph.keys()], ...facts }, expected) => {
    const { run, decided } = orderApply({
      graph,
      targets,
      ...recordsOf(impactOf(Object.fromEntries(graph)), journal, facts),
      heldBack: new Map(),
      force: facts.force,
    });
    expect(targets.map((label) => (run.has(label) ? "run" : decided.get(label).kind)).join(" ")).toBe(expected);
  });
});

test.each(["failed", "locked"])("an apply after a plan that %s says so, and not that the plan changed", (why) => {
  const records = recordsOf(impactOf({ a: [] }), [unplanned("a", why)]);
  const { decided } = orderApply({ ...records, graph: new Map([["a", []]]), targets: ["a"], heldBack: new Map() });
  expect(decided.get("a")).toEqual({ kind: "refused", refusal: { kind: "unplanned", why } });
});
