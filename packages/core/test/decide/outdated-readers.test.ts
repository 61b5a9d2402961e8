import { driftActions, driftState, noteCleanPlans } from "@tf-pr-ops/core/decide/drift";
import { LedgerDraft } from "@tf-pr-ops/core/decide/ledger/draft";
import { releaseWork } from "@tf-pr-ops/core/decide/ledger/transitions";
import { withStandingMoves } from "@tf-pr-ops/core/decide/moves/impact";
import { readersOfOutdated } from "@tf-pr-ops/core/decide/moves/readers";
import { openWorkOn } from "@tf-pr-ops/core/decide/open-work";
import { driftIssue, driftSummary } from "@tf-pr-ops/core/report/drift";
import { describeRefusal } from "@tf-pr-ops/core/report/refusals";
import { stateRef } from "@tf-pr-ops/core/stored/state";
import { describe, expect, test } from "vitest";
import { change, idOf, impactOf, ledgerOf, recordsOf, removed, result, row, unitRef, unplanned } from "./facts.ts";

const apply = (closed) => ({ pr: 2, commit: "c", ended: "applied", reads: [], closed });
const adviceOf = (refusal) => describeRefusal(refusal).advice;
const plan = (label, ...changes) => result(label, { kind: "planned" }, { plan: { summary: { changes, counts: {} } } });
const issueOf = (state) => driftIssue(driftActions([state], [])[0], { head: "abc", number: 1, url: "run" }).body;

describe("a reader of an address that no unit has", () => {
  /** The unit `web` reads `address`, beside the units `labels`. */
  function reading(address, ...labels) {
    const impact = impactOf(Object.fromEntries(["web", ...labels].map((label) => [label, []])));
    impact.units[0].outsideReads = [stateRef(address)];
    return impact;
  }
  const old = (rest) => row("net", { label: "network", movedTo: "network", apply: apply("merged"), ...rest });
  const copy = (label, original, closed = "merged") => row(label, { copyOf: idOf(original), apply: apply(closed) });
  const refusalOf = (impact, ...rows) => recordsOf(impact, [], { ledger: ledgerOf(...rows) }).twins.get("web");

  test.each([
    ["a merged move", [old(), copy("network", "net")], "network", { to: "network" }],
    ["two merged moves", [old(), copy("network", "net"), copy("vpc", "network")], "vpc", { to: "vpc" }],
    ["a move to a unit that is destroyed", [old()], "other", { to: "network", gone: true }],
    ["a revert", [row("net"), copy("vpc", "net", "matched")], "vpc", { to: "vpc" }],
    ["a second rename", [copy("net", "first", "released"), copy("vpc", "first")], "vpc", { to: "vpc" }],
  ])("is refused after %s, and told who has that state", (_name, rows, label, expected) => {
    const { kind, to, gone } = refusalOf(reading("net", label), ...rows);
    expect({ kind, to, gone }).toEqual({ kind: "reads-left-address", ...expected });
  });

  test.each([
    ["the ledger does not know", ["network"], []],
    ["a new unit has", ["net", "network"], [old(), copy("network", "net")]],
    ["holds an unmerged copy, which is the newer state", ["vpc"], [{ ...copy("net", "vpc"), apply: apply() }]],
    ["was abandoned", ["vpc"], [row("net", { abandonedBy: 2 }), copy("vpc", "net")]],
  ])("may read one that %s", (_name, labels, rows) => {
    expect(refusalOf(reading("net", ...labels), ...rows)).toBeUndefined();
  });

  test("is refused if it names the address only in part", () => {
    const rows = [row("s3 state-1/net", { movedTo: "network" })];
    expect(refusalOf(reading("s3 state-${...}/net"), ...rows)).toMatchObject({ address: "s3 state-1/net" });
    expect(refusalOf(reading("s3 state-${...}/dns"), ...rows)).toBeUndefined();
  });

  test("is free once a writer says that the address holds another state", () => {
    const [impact, rows] = [reading("net", "network"), [old(), copy("network", "net")]];
    expect(adviceOf(refusalOf(impact, ...rows))).toContain("`/unlock -p network` on #2");
    const draft = new LedgerDraft(ledgerOf(...rows));
    releaseWork(draft, 2, ({ label }) => label === "network");
    expect(refusalOf(impact, ...draft.rows.values())).toBeUndefined();
  });

  test("is refused without a ledger by its own pull request's move, and not by an abandon", () => {
    const impact = reading("old-key", "net");
    const base = { unit: unitRef("net"), state: stateRef("old-key") };
    const leaving = (how) => ({
      ...impact,
      units: [impact.units[0], { ...impact.units[1], base: { ...base, leaving: how } }],
    });
    expect(["move", "moved", "abandon"].map((how) => refusalOf(leaving(how))?.to)).toEqual(["net", "net", undefined]);
  });

  test("gets a drift issue although its plan is empty", () => {
    const read = readersOfOutdated(ledgerOf(old(), copy("network", "net")).rows, reading("net", "network")).get("web");
    const state = driftState("web", plan("web"), { read });
    expect(driftSummary([state], 0)).toMatch(/1 drifted.* 0 clean.*moved to `network`/s);
    expect(issueOf(state)).toContain("at the state of `network`");
    expect(issueOf(state)).not.toContain("--add");
  });
});

describe("a reader of a unit whose state an unmerged pull request has moved", () => {
  const chain = (rest) => impactOf({ db: [], app: ["db"], web: ["app"] }, rest);
  const copy = (rest) => ledgerOf(row("orders", { copyOf: idOf("db"), apply: apply(), ...rest }));
  const changed = { outputSerials: { id: 1 } };
  const open = { plans: [{ pr: 2, commit: "c", reads: [], settled: true }] };
  const stray = removed("orders", { from: { pr: 2, commit: "c" }, copyOf: "db" });
  const asked = (label, operation) => [{ label, state: idOf(label), operation, at: 5 }];

  test("is refused with that unit's way out, also if the pull request does not cover that unit", () => {
    const impact = chain();
    const { twins } = recordsOf({ ...impact, units: impact.units.slice(1) }, [], { ledger: copy() });
    expect(adviceOf(twins.get("app"))).toContain("Comment `/move -p orders --to db`");
    expect(twins.has("web")).toBe(false);
  });

  test("is planned along with the move back", () => {
    const impact = chain({ removed: [stray] });
    impact.units[0].base = { unit: unitRef("db"), state: stateRef("db") };
    const facts = { ledger: copy(changed), requests: asked("db", { kind: "move", old: "orders", askedAt: 5 }) };
    expect(recordsOf(withStandingMoves(impact, recordsOf(impact, [], facts)), [], facts).twins.size).toBe(0);
  });

  test("is not let through by an abandon of the copy that was refused", () => {
    const facts = { ledger: copy(changed), requests: asked("orders", { kind: "abandon" }) };
    const refusal = { kind: "move-outdated", label: "db", to: "orders" };
    const refused = { ...unplanned("orders", "failed"), operation: { kind: "abandon" }, refusal };
    const causeOf = (...journal) => recordsOf(chain({ removed: [stray] }), journal, facts).twins.get("app")?.cause;
    expect([causeOf(), causeOf(refused)]).toEqual([undefined, refusal]);
  });

  test("can be destroyed", () => {
    const impact = impactOf({ db: [] }, { removed: [removed("app", { reads: [idOf("db")] })] });
    const facts = { ledger: copy(changed), requests: asked("app", { kind: "destroy" }) };
    expect(recordsOf(impact, [], facts).twins.has("app")).toBe(false);
  });

  test.each([
    ["while the move is open", open, {}, "Comment `/plan` once #2 has merged"],
    ["in a revert", {}, { revert: { asked: [] } }, "Comment `/unlock`"],
  ])("is refused %s only if an output that it reads has changed", (_name, mover, rest, advice) => {
    const impact = chain(rest);
    impact.units[1].outputsRead = { [idOf("db")]: ["id"] };
    const refusalAfter = (outputSerials) =>
      recordsOf(impact, [], { ledger: copy({ ...mover, outputSerials }) }).twins.get("app");
    expect([refusalAfter(undefined), refusalAfter({ zone: 1 })]).toEqual([undefined, undefined]);
    expect(adviceOf(refusalAfter({ id: 1 }))).toContain(advice);
  });

  test("is not taken to match the default branch for an empty plan", () => {
    const draft = new LedgerDraft(
      ledgerOf(...copy().rows.values(), row("app", { apply: apply() }), row("web", { apply: apply() })),
    );
    noteCleanPlans(draft, chain(), [plan("app"), plan("web")], new Set());
    expect(["app", "web"].map((label) => draft.rows.get(idOf(label)).apply.closed)).toEqual([undefined, "matched"]);
  });

  test("is not checked by the drift run", () => {
    const read = readersOfOutdated(copy().rows, chain()).get("app");
    const state = driftState("app", plan("app", change("x.y")), { read });
    expect(driftSummary([state], 0)).toMatch(/0 drifted.*1 not checked.*reads `db`.*undo that move/s);
    expect(driftActions([state], [{ number: 4, all: false, labels: ["app"] }])).toEqual([]);
  });
});

describe("the drift of a unit that an open pull request has yet to apply", () => {
  const impact = impactOf({ net: [], app: ["net"] });
  const appliedBy = new Map([["net", 2]]);
  const net = (outputsChanged) => row("net", { apply: apply(), outputsChanged });

  test.each([
    ["changed its upstream's outputs", [net({ pr: 2 }), row("app", { lock: 2 })], /applied `net`.*Finish #2/s, false],
    ["applied its upstream, with locks off", [], /applied `net`.*Finish #2/s, false],
    ["only holds its lock", [net(), row("app", { lock: 3 })], /#3 holds its lock.*Finish #3/s, false],
    ["left its upstream's outputs alone", [net()], /To put back/, true],
  ])("has advice that works if that one %s", (_name, rows, advice, adds) => {
    const openWork = openWorkOn(ledgerOf(...rows).rows, impact, appliedBy).get("app");
    const body = issueOf(driftState("app", plan("app", change("x.y")), { openWork }));
    expect([advice.test(body), body.includes("--add")]).toEqual([true, adds]);
  });
});

test.each([
  [[change("x.y", "create")], "| not checked | it waits for outputs of `net`: fix that drift first |"],
  [[], "| plan failed | it needs outputs that are missing in `net` |"],
])("a drift run says why it could not plan a unit on its upstream's outputs", (changes, detail) => {
  const results = new Map([["net", plan("net", ...changes)]]);
  const state = driftState("app", result("app", { kind: "deferred", waitsFor: ["net"] }), { results });
  expect(driftSummary([state], 0)).toContain(detail);
});
