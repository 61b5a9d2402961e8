import { strayStates } from "@tf-pr-ops/core/decide/drift";
import { LedgerDraft } from "@tf-pr-ops/core/decide/ledger/draft";
import { claimOf } from "@tf-pr-ops/core/decide/ledger/lookup";
import { closePullRequest } from "@tf-pr-ops/core/decide/ledger/transitions";
import { mergeGate } from "@tf-pr-ops/core/decide/merge-gate";
import { withStandingMoves } from "@tf-pr-ops/core/decide/moves/impact";
import { asClaimed, noteOldStates } from "@tf-pr-ops/core/decide/moves/ledger";
import { driftAdvice } from "@tf-pr-ops/core/report/drift-advice";
import { removedComment } from "@tf-pr-ops/core/report/notices";
import { describeVerdict } from "@tf-pr-ops/core/report/verdicts";
import { describe, expect, test } from "vitest";
import { idOf, impactOf, ledgerOf, recordsOf, removed, result, row, unitRef } from "./facts.ts";

const asked = (label, operation) => ({ label, state: idOf(label), operation, at: 5 });

describe("a removed unit that an unmerged pull request has moved", () => {
  const copy = row("orders", { copyOf: idOf("db"), apply: { pr: 2, commit: "c", ended: "applied", reads: [] } });
  const twinsOf = (graph, requests = []) =>
    recordsOf(impactOf(graph, { removed: [removed("db")] }), [], { ledger: ledgerOf(copy), requests }).twins;

  test("holds back every new unit, until one takes the copy or the removed one is abandoned", () => {
    const twins = twinsOf({ sales: [], mail: [] });
    expect([...twins.keys()]).toEqual(["sales", "mail"]);
    const notice = removedComment([removed("db")], "main", [], twins);
    expect(notice).toMatch(/`\/move -p db --to mail`.*`\/abandon -p db`/);
    expect(notice).not.toContain("does not block");
    expect(twinsOf({ sales: [] }, [asked("db", { kind: "abandon" })]).size).toBe(0);
    expect(twinsOf({ orders: [], mail: [] }).has("mail")).toBe(false);
  });

  test("blocks nothing by itself, and is not to be destroyed by hand", () => {
    const impact = impactOf({}, { removed: [removed("db", { copiedTo: { label: "orders", pr: 2, nameable: true } })] });
    const records = recordsOf(impact, [], { ledger: ledgerOf(copy) });
    const verdict = mergeGate({ ...records, impact, expected: [], results: [], pinned: [] });
    expect(describeVerdict(verdict).title).toBe("1 unit removed; see the PR comment");
  });

  test.each([
    [{ db: [] }, "undo it: comment `/move -p orders --to db`"],
    [{ sales: [] }, "merge a pull request that adds it"],
  ])("has a copy, for which the drift issue of %j says: %s", (graph, advice) => {
    const findings = strayStates(ledgerOf(copy).rows, impactOf(graph), new Set());
    expect(driftAdvice(findings, { isShared: false }).join()).toContain(advice);
  });
});

describe("the address that a merged move has left", () => {
  const plans = (settled = true) => [{ pr: 7, commit: "c", reads: [], settled }];
  const left = () => ledgerOf(row("db", { movedTo: "legacy" }), row("legacy", { copyOf: idOf("db") }));
  const operation = { kind: "move", old: "next", askedAt: 5 };

  test.each([
    ["a move that landed", {}, {}, "legacy"],
    ["a move that did not", {}, { plans: plans(false) }, undefined],
    ["a copy that was given up", { movedTo: "legacy" }, { abandonedBy: 7 }, undefined],
    ["an original that was given up, and may never have been copied", { abandonedBy: 7 }, {}, undefined],
  ])("is marked or not after %s", (_name, original, copy, expected) => {
    const draft = new LedgerDraft(
      ledgerOf(
        row("db", { plans: plans(), ...original }),
        row("legacy", { plans: plans(), copyOf: idOf("db"), ...copy }),
      ),
    );
    closePullRequest(draft, { number: 7, state: "merged", head: "c" });
    expect(["db", "legacy"].map((label) => draft.rows.get(idOf(label)).movedTo)).toEqual([expected, undefined]);
  });

  test.each([
    ["a new unit", { db: [], legacy: [] }, [], "legacy", undefined],
    ["the moved unit on its way back", { db: [] }, [removed("legacy")], undefined, "move-outdated"],
  ])("is the job's to look at, or the ledger's to refuse, for %s", (_name, graph, gone, movedTo, refusal) => {
    const { units, twins } = recordsOf(impactOf(graph, { removed: gone }), [], { ledger: left() });
    const claim = claimOf(left(), [units.get("db")], { pr: 1, heedLocks: true });
    expect([claim.units.db?.movedTo, twins.get("db")?.kind]).toEqual([movedTo, refusal]);
  });

  test.each([
    ["planned", [undefined, undefined, undefined]],
    ["applied", [undefined, idOf("next"), undefined]],
  ])("is no kin of its copy once another unit's move there is %s", (kind, expected) => {
    const change = impactOf({ db: [], legacy: [] }, { removed: [removed("next")] });
    const impact = withStandingMoves(change, recordsOf(change, [], { requests: [asked("db", operation)] }));
    const draft = new LedgerDraft(left());
    expect(asClaimed(draft.rows, recordsOf(impact, []).units.get("db")).copyOf).toBeUndefined();
    const results = [result("db", { kind }, { plan: { summary: { changes: [{ action: "copy" }] } } })];
    noteOldStates(draft, 1, { impact, targets: [{ unit: unitRef("db"), operation }] }, results);
    const [db, legacy] = ["db", "legacy"].map((label) => draft.rows.get(idOf(label)));
    expect([db.movedTo, db.copyOf, legacy.copyOf]).toEqual(expected);
  });

  test.each([
    ["refused", ["legacy", idOf("db")]],
    ["planned", [undefined, undefined]],
  ])("is forgotten only if a new unit there is not refused: %s", (kind, expected) => {
    const draft = new LedgerDraft(left());
    const results = [result("db", { kind }, { plan: { summary: { changes: [] } } })];
    noteOldStates(draft, 1, { impact: impactOf({ db: [], legacy: [] }), targets: [] }, results);
    expect([draft.rows.get(idOf("db")).movedTo, draft.rows.get(idOf("legacy")).copyOf]).toEqual(expected);
  });
});
