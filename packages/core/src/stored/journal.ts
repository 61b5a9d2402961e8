import { z } from "zod";
import { changeSchema } from "./changes.ts";
import { markerCodec } from "./marker.ts";

/** As much of a row as the guard compares. */
export const reviewedChangeSchema = changeSchema.pick({ address: true, action: true, digest: true, movedFrom: true });

/** Digests of a whole plan: of its actions, of its values too, and of the upstream outputs that it was made on. */
export const fingerprintSchema = z.object({ actions: z.string(), values: z.string(), inputs: z.string() });
export type Fingerprint = z.infer<typeof fingerprintSchema>;

const entry = { label: z.string(), at: z.number() };
/** `destroy` is set on the plans of a removed unit, which stand for the request to destroy it. */
const planEntry = { ...entry, destroy: z.literal(true).optional() };

const planRecordSchema = z.object({
  ...planEntry,
  kind: z.literal("planned"),
  fingerprint: fingerprintSchema,
  size: z.number(),
  /** Left out when the list is too long to store. The fingerprint still decides. */
  changes: z.array(reviewedChangeSchema).optional(),
  changesOutputs: z.boolean(),
  mocked: z.boolean(),
  /** When this same plan was first reported, by GitHub's clock. */
  since: z.number(),
});
/** A plan that was reported for review. */
export type PlanRecord = z.infer<typeof planRecordSchema>;

const unplannedSchema = z.object({
  ...planEntry,
  kind: z.literal("unplanned"),
  why: z.enum(["failed", "blocked", "locked", "deferred", "withdrawn"]),
});
export type UnplannedReason = z.infer<typeof unplannedSchema>["why"];

const recordSchema = z.discriminatedUnion("kind", [
  planRecordSchema,
  unplannedSchema,
  z.object({ ...entry, kind: z.literal("applied"), changed: z.boolean() }),
  z.object({ ...entry, kind: z.literal("apply-failed") }),
]);
/** One fact about one unit at one commit. A commit's records, kept in its check runs, are its journal. */
export type JournalRecord = z.infer<typeof recordSchema>;

export const journalMarker = markerCodec("journal", 1, z.object({ pr: z.number(), records: z.array(recordSchema) }));
