import { z } from "zod";
import type { LedgerRow } from "./ledger.ts";
import { stateOfLabel } from "./state.ts";

/** Version 1 of the ledger: one row of the Azure table for each locked label. It is read, and never written. */
const rowSchema = z.object({
  version: z.literal(1),
  label: z.string(),
  pr: z.number(),
  /** Whether the owner has begun to apply the unit. */
  applied: z.boolean(),
  /** When the owner took it. */
  since: z.iso.datetime(),
});

/** A version 1 row as the ledger shows it. Undefined when it is damaged, which the caller must not take for no row. */
export function upgradeLockRow(entity: unknown): LedgerRow | undefined {
  const { data } = rowSchema.safeParse(entity);
  if (!data) return undefined;
  const { label, pr, applied } = data;
  const row = { ...stateOfLabel(label), label, lock: pr, plans: [], serial: 0 };
  return applied ? { ...row, apply: { pr, ended: "applied", reads: [] } } : row;
}
