import { z } from "zod";

/** Rows of the ledger by their state's id, each with the number of applies that it had seen. Zeros are left out. */
export const serialsSchema = z.record(z.string(), z.number());
export type Serials = z.infer<typeof serialsSchema>;

export const earlierWorkSchema = z.object({
  pr: z.number(),
  /** `unmerged` was applied and is not on the base branch. `unapplied` is on the base branch and was not applied. */
  kind: z.enum(["unmerged", "unapplied"]),
  /** With `unapplied`: it did apply the state, and that apply was out of date by the merge. */
  outdated: z.literal(true).optional(),
  /** Set when the work is on this unit, whose outputs it reads, and not on its own state. */
  upstream: z.string().optional(),
});
/** Another pull request's work that keeps a state from matching the base branch. */
export type EarlierWork = z.infer<typeof earlierWorkSchema>;

export const holderSchema = z.object({ pr: z.number(), applied: z.boolean() });
/** The other pull request that holds a state, and whether it has begun to apply it. */
export type Holder = z.infer<typeof holderSchema>;

const unitClaimSchema = z.object({
  holder: holderSchema.optional(),
  /** Where its damaged row is. */
  damaged: z.string().optional(),
  earlierWork: earlierWorkSchema.optional(),
  /** For a unit that is new on its address, where a merged move took the state that was there. */
  movedTo: z.string().optional(),
  /** For a unit on standby, why it may not match the base branch. */
  doubt: z.string().optional(),
});

export const claimSchema = z.object({ serials: serialsSchema, units: z.record(z.string(), unitClaimSchema) });
/** What the ledger said just before some units were planned. `units` is by label. */
export type Claim = z.infer<typeof claimSchema>;
