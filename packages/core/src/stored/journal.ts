import { z } from "zod";
import { changeSchema, waitingSchema } from "./changes.ts";
import { serialsSchema } from "./claim.ts";
import { strings } from "./fields.ts";
import { markerCodec } from "./marker.ts";
import { operationSchema } from "./operation.ts";
import { refusalSchema } from "./refusal.ts";
import { stateRefSchema } from "./state.ts";

/** As much of a row as the guard compares. */
export const reviewedChangeSchema = changeSchema
  .pick({
    address: true,
    action: true,
    digest: true,
    movedFrom: true,
    asCreate: true,
  })
  .extend({ waiting: waitingSchema.optional() });

/** Digests of a whole plan: of its actions, of its values too, and of the upstream outputs that it was made on. */
export const fingerprintSchema = z.object({ actions: z.string(), values: z.string(), inputs: z.string() });
export type Fingerprint = z.infer<typeof fingerprintSchema>;

/** What the tool, each provider and each remote module resolved to, by name. */
export const codeSchema = z.record(z.string(), z.string());

const entry = { label: z.string(), at: z.number() };
/** Absent for an update. */
const operation = operationSchema.optional();
/** Version 2 had `destroy` in place of `operation`. */
const planEntry = { ...entry, operation, destroy: z.literal(true).optional() };
/** What a plan or an apply is evidence of. Version 1 has none of these. */
const evidence = {
  /** The unit's state and those that it reads, as the ledger had them just before. */
  seen: serialsSchema.optional(),
  /** The state that `init` chose. */
  state: stateRefSchema.optional(),
  /** Its configuration left it out, so nothing ran. */
  excluded: z.literal(true).optional(),
  /** The flags that made it cover only part of the unit. */
  narrowedBy: strings.optional(),
};

const planRecordSchema = z.object({
  ...planEntry,
  ...evidence,
  kind: z.literal("planned"),
  fingerprint: fingerprintSchema,
  code: codeSchema.optional(),
  size: z.number(),
  /** Left out when the list is too long to store. The fingerprint still decides. */
  changes: z.array(reviewedChangeSchema).optional(),
  changesOutputs: z.boolean(),
  mocked: z.boolean(),
  /** Whether a hook follows its apply. */
  afterHook: z.literal(true).optional(),
  /** When this same plan was first reported, by GitHub's clock. */
  since: z.number(),
});
/** A plan that was reported for review. */
export type PlanRecord = z.infer<typeof planRecordSchema>;

const unplannedSchema = z.object({
  ...planEntry,
  kind: z.literal("unplanned"),
  why: z.enum(["failed", "blocked", "locked", "deferred", "withdrawn"]),
  /** Set when it failed by a rule of ours, and not in the tool. */
  refusal: refusalSchema.optional(),
});
export type UnplannedReason = z.infer<typeof unplannedSchema>["why"];

const recordSchema = z.discriminatedUnion("kind", [
  planRecordSchema,
  unplannedSchema,
  z.object({ ...entry, ...evidence, kind: z.literal("applied"), operation, changed: z.boolean() }),
  z.object({
    ...entry,
    kind: z.literal("apply-failed"),
    /** Short digests of the rows of a plan too long to list. Records with one `at` hold one list between them. */
    rows: strings.optional(),
    /** Of a replace, with the addresses that are done, so that the next apply leaves them alone. */
    operation,
    replaced: strings.optional(),
  }),
  /** A writer has unlocked the unit by name, and so takes over what this commit leaves live and unmanaged. */
  z.object({ ...entry, kind: z.literal("released") }),
]);
/** One fact about one unit at one commit. A commit's records, kept in its check runs, are its journal. */
export type JournalRecord = z.infer<typeof recordSchema>;

/**
 * Version 3 adds what waits for an upstream. Its earlier readers would judge such a plan on its actions alone.
 * Version 5 adds the refusals of those that read an outdated state.
 */
export const journalMarker = markerCodec("journal", 5, z.object({ pr: z.number(), records: z.array(recordSchema) }));
