import { z } from "zod";
import { list, strings } from "./fields.ts";

const pathSchema = strings;
/** The keys and indexes that lead to an attribute. */
export type AttributePath = z.infer<typeof pathSchema>;

/** A row's digests without the attributes that wait for an upstream unit. */
export const waitingSchema = z.object({
  /** Those attributes, and the ones that the provider computes beside them. */
  open: list(pathSchema),
  /** Of an open text that holds a mock, how many characters at each end were reviewed as they are. */
  ends: list(z.object({ path: pathSchema, start: z.number(), end: z.number() })).optional(),
  digest: z.string(),
  asCreate: z.string().optional(),
  /** For a replace, the digest if the real values let the resource stay. */
  asUpdate: z.string().optional(),
  /** Set when nothing else changes, so that the real values may leave no row at all. */
  mayVanish: z.literal(true).optional(),
});

export type Waiting = z.infer<typeof waitingSchema>;

export const changeSchema = z.object({
  /** A resource's or an action's address, `output.NAME`, or `state`. */
  address: z.string(),
  /** `create`, `update`, `delete`, `replace`, `forget`, `import`, `move`, `invoke`, or `import,update`. For the state `re-encrypt`, `copy` or `abandon`. */
  action: z.string(),
  /** A digest of the changing attributes' values. */
  digest: z.string(),
  movedFrom: z.string().optional(),
  /** For a `copy`, the unit whose state is taken in place of the base branch's, and who moved it there. */
  via: z.object({ label: z.string(), pr: z.number() }).optional(),
  /** For an update or a replace, the paths of the attributes that change, such as `tags.team`. */
  attributes: strings.optional(),
  /** For a replace, the digest that creating the resource afresh would have. */
  asCreate: z.string().optional(),
  tainted: z.literal(true).optional(),
  /** Its `attributes` are those of `open` that the code sets, for people to read. */
  waiting: waitingSchema.extend({ attributes: strings.optional() }).optional(),
});
/** One row of a plan. It is free of attribute values, so that it may be stored and shown. */
export type Change = z.infer<typeof changeSchema>;

export const totalsSchema = z.object({ import: z.number(), add: z.number(), change: z.number(), destroy: z.number() });
/** What the tools count in their own summary line. */
export type Totals = z.infer<typeof totalsSchema>;

const countsSchema = totalsSchema.extend({ forget: z.number(), move: z.number(), outputs: z.number() });
export type ChangeCounts = z.infer<typeof countsSchema>;

export const planSummarySchema = z.object({
  /** Resources by address, then outputs by name. */
  changes: list(changeSchema),
  counts: countsSchema,
});
/** A plan with no `changes` is a no-op. */
export type PlanSummary = z.infer<typeof planSummarySchema>;

export function isOutput({ address }: Pick<Change, "address">): boolean {
  return address.startsWith("output.");
}
