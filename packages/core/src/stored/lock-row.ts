import { createHash } from "node:crypto";
import { z } from "zod";
import type { LedgerRow } from "./ledger.ts";
import { stateOfLabel } from "./state.ts";

const rowSchema = z.object({
  version: z.literal(1),
  label: z.string(),
  pr: z.number(),
  /** Whether the owner has begun to apply the unit. */
  applied: z.boolean(),
  /** When the owner took it. */
  since: z.iso.datetime(),
});
export type Lock = Omit<z.infer<typeof rowSchema>, "version" | "since"> & { readonly since: number };
export type LockRow = z.infer<typeof rowSchema> & { readonly partitionKey: string; readonly rowKey: string };

/** A key may not hold `/`, and a repository's id outlives a rename. */
export function lockKey(repositoryId: string, label: string): { partitionKey: string; rowKey: string } {
  return { partitionKey: repositoryId, rowKey: createHash("sha256").update(label).digest("hex") };
}

export function toLockRow(repositoryId: string, lock: Lock): LockRow {
  return {
    ...lockKey(repositoryId, lock.label),
    ...rowSchema.parse({ ...lock, version: 1, since: new Date(lock.since).toISOString() }),
  };
}

/** A version 1 row as the ledger shows it. Undefined when it is damaged, which the caller must not take for no row. */
export function upgradeLockRow(entity: unknown): LedgerRow | undefined {
  const { data } = rowSchema.safeParse(entity);
  if (!data) return undefined;
  const { label, pr, applied } = data;
  const row = { ...stateOfLabel(label), label, lock: pr, plans: [], serial: 0 };
  return applied ? { ...row, apply: { pr, ended: "applied", reads: [] } } : row;
}

export function fromLockRow(row: { readonly rowKey?: string | undefined }): Lock {
  const { data } = rowSchema.safeParse(row);
  if (data) {
    const { version: _, ...lock } = data;
    return { ...lock, since: Date.parse(lock.since) };
  }
  throw new Error(
    `The lock row ${row.rowKey} is damaged or from a newer release. Upgrade tf-pr-ops, or delete the row.`,
  );
}
