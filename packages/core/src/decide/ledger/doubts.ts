import type { Claim } from "../../stored/claim.ts";
import type { LedgerRow } from "../../stored/ledger.ts";
import { damageOf, type LedgerUnit, type LedgerView, rowsAt, unappliedWork } from "./lookup.ts";
import { unfollowedRows } from "./outputs.ts";

export interface Asker {
  readonly pr: number;
  /**
   * Whether it waits for another pull request that has applied a state and still holds it. If not, that one answers for
   * the state and for its readers, as it does for a unit that this pull request does not reach.
   */
  readonly waitsForHolders: boolean;
}

/** Why what is live of a unit may not be what the base branch says. Of a state that the ledger never saw, nothing is. */
export function doubtAbout(ledger: LedgerView, unit: LedgerUnit, { pr, waitsForHolders }: Asker): string | undefined {
  const { rows, damaged } = ledger;
  if (damageOf(ledger, unit) !== undefined || damaged.some(({ id }) => id === undefined))
    return "a row of the ledger cannot be read";
  const counts = ({ lock, running }: LedgerRow, other: number | undefined): boolean =>
    waitsForHolders || other === pr || other === undefined || (lock !== other && running?.pr !== other);

  for (const row of rowsAt(rows, unit.ids)) {
    const { unapplied, running, apply } = row;
    if (unapplied !== undefined)
      return unappliedWork(unapplied, apply).outdated
        ? `#${unapplied} applied it, and that was out of date by its merge`
        : `#${unapplied} was merged without applying it`;
    if (running && counts(row, running.pr)) return `#${running.pr} has begun to apply it`;
    if (apply && !apply.closed && counts(row, apply.pr)) return `#${apply.pr} applied it, and that is not merged`;
  }
  for (const row of rowsAt(rows, unit.reads)) {
    const { running, label } = row;
    // The list of applied units names the outputs that this pull request's own apply may change.
    if (running?.changesOutputs && running.pr !== pr && counts(row, running.pr))
      return `#${running.pr} has begun to change the outputs of ${label}`;
  }
  const changed = unfollowedRows(rows, unit).find((row) => counts(row, row.outputsChanged?.pr));
  return changed && `outputs of ${changed.label} have changed since it was last up to date`;
}

/** The claim with the ledger's doubts about these units. */
export function withDoubts(claim: Claim, ledger: LedgerView, units: readonly LedgerUnit[], asker: Asker): Claim {
  const doubted = units.flatMap((unit) => {
    const doubt = doubtAbout(ledger, unit, asker);
    return doubt === undefined ? [] : [[unit.label, { ...claim.units[unit.label], doubt }] as const];
  });
  return { ...claim, units: { ...claim.units, ...Object.fromEntries(doubted) } };
}
