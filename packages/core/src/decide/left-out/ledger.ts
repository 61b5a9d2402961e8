import type { Impact } from "../../stored/impact.ts";
import type { LedgerRows } from "../../stored/ledger.ts";
import type { LedgerDraft } from "../ledger/draft.ts";
import { type LedgerUnit, ledgerUnits, rowsAt } from "../ledger/lookup.ts";
import { type Author, notePlan } from "../ledger/transitions.ts";
import { narrowedTo, wholeImpact } from "./impact.ts";

/** A fresh impact of another pull request, less the units that are the same and of which it has no plan in the ledger. */
export function asLastRun(impact: Impact, rows: LedgerRows, pr: number): Impact {
  const kept = impact.units.filter(
    ({ same, state }) => !same || rows.get(state.id)?.plans.some((plan) => plan.pr === pr),
  );
  return narrowedTo(impact, new Set(kept.map(({ unit }) => unit.label)));
}

/**
 * The ledger says nothing of a unit that is left out, unless the base branch has moved under it: two edits that each
 * leave it the same may not do so together. A merge past the red gate then leaves it as unapplied. Gives those units.
 */
export function noteUnitsBehind(draft: LedgerDraft, author: Author, impact: Impact): LedgerUnit[] {
  if (impact.behind.length === 0) return [];
  const units = ledgerUnits({ ...wholeImpact(impact), removed: [] });
  const behind = impact.behind.flatMap(({ label }) => units.get(label) ?? []);
  for (const unit of behind) {
    const isNoted = rowsAt(draft.rows, unit.ids).some(({ plans }) =>
      plans.some(({ pr, commit }) => pr === author.pr && commit === author.commit),
    );
    if (!isNoted) notePlan(draft, author, unit, { settled: false, waits: false });
  }
  return behind;
}
