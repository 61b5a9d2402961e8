// A merged move leaves an outdated state at the old address, which a later unit may take. The ledger marks that address.
// Whether the state has been deleted since, only a job can see.
import type { LedgerRow } from "../../stored/ledger.ts";
import type { LedgerDraft } from "../ledger/draft.ts";
import type { LedgerUnit } from "../ledger/lookup.ts";

/** Marks the originals of the moves that a merge has made final. An address that it has a unit on is in use again. */
export function markOutdatedStates(draft: LedgerDraft, merged: number, head: string): void {
  const isSettled = ({ plans }: LedgerRow): boolean =>
    plans.some(({ pr, commit, settled }) => pr === merged && commit === head && settled);
  const kept = [...draft.rows.values()].filter((row) => isSettled(row) && row.abandonedBy === undefined);
  const copies = new Map(kept.map(({ copyOf, label }) => [copyOf, label]));
  const ids = new Set(kept.map(({ id }) => id));
  draft.editAll(({ id }) => ids.has(id) && { movedTo: copies.get(id) });
}

/** The state at a unit's address is gone, or is replaced. Its copies take its place, and are no kin of what comes there. */
export function forgetState(draft: LedgerDraft, { states }: LedgerUnit): void {
  const earlier = new Map(states.map(({ id }) => [id, draft.rows.get(id)?.copyOf]));
  draft.editAll(({ id, copyOf = "" }) =>
    earlier.has(id)
      ? { copyOf: undefined, movedTo: undefined }
      : earlier.has(copyOf) && { copyOf: earlier.get(copyOf) },
  );
}
