import { z } from "zod";
import { serialsSchema } from "./claim.ts";
import { list, strings } from "./fields.ts";
import { outputNamesSchema } from "./impact.ts";
import { stateRefSchema } from "./state.ts";

/** A pull request's latest change to something, as a `serial` of its row. */
const changeSchema = z.object({
  pr: z.number(),
  serial: z.number(),
  /** The latest change by any other pull request. */
  before: z.number(),
});
export type LastChange = z.infer<typeof changeSchema>;

const applySchema = z.object({
  pr: z.number(),
  /** Absent when a version 1 row told of the apply. */
  commit: z.string().optional(),
  ended: z.enum(["applied", "destroyed", "failed"]),
  /** The ids of the states whose outputs it read. */
  reads: strings,
  /** Set once the base branch is known to match it, or someone has taken it over by hand. */
  closed: z.enum(["merged", "matched", "released"]).optional(),
});
export type LastApply = z.infer<typeof applySchema>;

const departureSchema = z.object({
  /** What the base branch called the unit that had this state. */
  label: z.string(),
  /** A commit of the base branch that has that unit. Absent in the table, where discovery could not look it up. */
  commit: z.string().optional(),
  /** The unit that is to take its place, with the id of its state. */
  to: z.object({ label: z.string(), id: z.string() }).optional(),
});
/** A pull request has no unit for a state, and has yet to move, destroy or abandon it. */
export type Departure = z.infer<typeof departureSchema>;

const mergedDepartureSchema = departureSchema.extend({ pr: z.number() });
export type MergedDeparture = z.infer<typeof mergedDepartureSchema>;

const planSchema = z.object({
  pr: z.number(),
  commit: z.string(),
  /** The ids of the states whose outputs it reads. */
  reads: strings,
  outputsRead: outputNamesSchema.optional(),
  /** What that commit calls the unit. The row's label may be another pull request's. */
  label: z.string().optional(),
  /** Whether the state was found to match that commit. */
  settled: z.boolean(),
  /** What a merge at that commit adds to the row's `follows`. */
  follows: serialsSchema.optional(),
  /** The pull request whose lock it is waiting for. */
  waitsFor: z.number().optional(),
  /** What a merge would put into the row's `left`. */
  leaves: departureSchema.optional(),
});
/** An open pull request that covers a state. */
export type OpenPlan = z.infer<typeof planSchema>;

const rowSchema = stateRefSchema.extend({
  /** What its last user called it. */
  label: z.string(),
  /** Set when `init` showed this address, and discovery knows the same state by another. */
  alias: z.literal(true).optional(),
  /** The pull request that holds it. */
  lock: z.number().optional(),
  plans: list(planSchema),
  /** An apply that may be changing it now. */
  running: z
    .object({ pr: z.number(), run: z.number(), commit: z.string(), reads: strings, changesOutputs: z.boolean() })
    .optional(),
  apply: applySchema.optional(),
  /** A pull request that was merged while this state did not match it. */
  unapplied: z.number().optional(),
  /** Set by such a merge if it took the state's unit away. It stays until one that has settled the state is merged. */
  left: mergedDepartureSchema.optional(),
  /** The id of the state that `/move` has begun to copy here. Both hold the same resources. */
  copyOf: z.string().optional(),
  /** The unit to which a merged move took this state. Whatever is still at this address is outdated. */
  movedTo: z.string().optional(),
  /** The pull request that has left its resources running, on purpose, since its last apply. */
  abandonedBy: z.number().optional(),
  /** Counts the applies. A plan remembers it, so no clock decides whether the plan is still current. */
  serial: z.number(),
  changed: changeSchema.optional(),
  outputsChanged: changeSchema.optional(),
  /** For each output, the serial of the last apply that may have changed it. `*` stands for any. */
  outputSerials: serialsSchema.optional(),
  /** For states that it reads, a serial of theirs at which the base branch's version was found up to date. */
  follows: serialsSchema.optional(),
});
/** What the repository remembers about one state. It holds nothing secret. */
export type LedgerRow = z.infer<typeof rowSchema>;

/** The rows by their state's id. */
export type LedgerRows = ReadonlyMap<string, LedgerRow>;

/**
 * Version 2 had no `outputsRead`, which reads as not knowing them. Version 3 had no `outputSerials` or `follows`.
 * Version 4 had no `leaves` or `left`, and its writers would drop them.
 */
const storedRowSchema = rowSchema.extend({ version: z.literal([2, 3, 4, 5]) });

/** One line of JSON. */
export function encodeRow(row: LedgerRow): string {
  return JSON.stringify(storedRowSchema.parse({ ...row, version: 5 }));
}

/** Undefined when the row is damaged or from a newer release, which the caller must not take for no row. */
export function decodeRow(json: string): LedgerRow | undefined {
  try {
    const { version: _, ...row } = storedRowSchema.parse(JSON.parse(json));
    return row;
  } catch {
    return undefined;
  }
}
