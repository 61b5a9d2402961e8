import { createHash } from "node:crypto";
import { z } from "zod";

export interface Lock {
  readonly label: string;
  readonly pr: number;
  /** Whether the owner has begun to apply the unit. */
  readonly applied: boolean;
  /** When the owner took it. */
  readonly since: number;
}

const rowSchema = z.object({
  version: z.literal(1),
  label: z.string(),
  pr: z.number(),
  applied: z.boolean(),
  since: z.iso.datetime(),
});
export type LockRow = z.infer<typeof rowSchema> & { readonly partitionKey: string; readonly rowKey: string };

/** A key may not hold `/`, and a repository's id outlives a rename. */
export function lockKey(repositoryId: string, label: string): { partitionKey: string; rowKey: string } {
  return { partitionKey: repositoryId, rowKey: createHash("sha256").update(label).digest("hex") };
}

export function toLockRow(repositoryId: string, { label, pr, applied, since }: Lock): LockRow {
  return { ...lockKey(repositoryId, label), version: 1, label, pr, applied, since: new Date(since).toISOString() };
}

export function fromLockRow(row: { readonly rowKey?: string | undefined }): Lock {
  const { data } = rowSchema.safeParse(row);
  if (data) return { label: data.label, pr: data.pr, applied: data.applied, since: Date.parse(data.since) };
  throw new Error(
    `The lock row ${row.rowKey} is damaged or from a newer release. Upgrade tf-pr-ops, or delete the row.`,
  );
}
