import type { Impact } from "../stored/impact.ts";
import type { LedgerRows } from "../stored/ledger.ts";
import { holderOf, ledgerUnits } from "./ledger/lookup.ts";

/** An open pull request that has yet to apply a unit. Without `upstream`, it only holds the lock. */
export interface OpenWork {
  readonly pr: number;
  /** A unit that it has applied, and whose outputs this one reads. */
  readonly upstream?: string;
}

/** By label, what comes before any other fix of a unit's drift. `appliedBy` has the units that open pull requests applied. */
export function openWorkOn(
  rows: LedgerRows,
  impact: Impact,
  appliedBy: ReadonlyMap<string, number>,
): Map<string, OpenWork> {
  const changed = new Map(
    [...appliedBy].flatMap(([upstream, pr]) => {
      const id = impact.states[upstream] ?? "";
      const row = rows.get(id);
      // With locks off, any apply may have changed the outputs.
      return !row || row.outputsChanged?.pr === pr ? [[id, { pr, upstream }] as const] : [];
    }),
  );
  return new Map(
    [...ledgerUnits(impact).values()].flatMap(({ label, ids, reads }) => {
      const holder = holderOf(rows, ids, undefined);
      const applied = reads.flatMap((id) => changed.get(id) ?? []).find(({ pr }) => !holder || holder.pr === pr);
      const work = applied ?? (holder && { pr: holder.pr });
      return work ? [[label, work] as const] : [];
    }),
  );
}
