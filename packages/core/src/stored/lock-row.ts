import { createHash } from "node:crypto";
import { z } from "zod";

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
