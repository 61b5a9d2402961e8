import type { DamagedRow } from "@tf-pr-ops/core/decide/ledger/lookup";

/** A damaged row may hold a lock, or be a newer release's, so no store writes over one. */
export function refuseDamaged(damaged: readonly DamagedRow[], changes: ReadonlyMap<string, unknown>): void {
  const row = damaged.find(({ id }) => id !== undefined && changes.has(id));
  if (!row) return;
  throw new Error(
    `The ledger's row at ${row.place} is damaged or from a newer release. Upgrade tf-pr-ops, or delete it.`,
  );
}
