import { z } from "zod";
import { strings } from "./fields.ts";
import { markerCodec } from "./marker.ts";
import { operationSchema } from "./operation.ts";

const subjectSchema = z.object({
  /** A command, or the topic of a notice. */
  topic: z.string(),
  /** Absent on a comment that covers many units. */
  label: z.string().optional(),
  /** Names this one comment, so that a post whose answer was lost is not made twice. */
  key: z.string(),
});
export type Subject = z.infer<typeof subjectSchema>;

/** Closes every comment. It only says what the comment is about, and permits nothing. */
export const subjectMarker = markerCodec("comment", 1, subjectSchema);

export const outdatedMarker = markerCodec("outdated", 1, z.object({ by: z.string() }));

// Version 1 also had `released`, which anyone who can edit the comment could set. It is read as not set.
const appliedUnitSchema = z.object({
  label: z.string(),
  /** When the latest apply that could change the unit began. */
  at: z.number(),
  /** The id of the state that discovery found, and then of the one that `init` chose if that is another. */
  states: strings.default([]),
  address: z.string().optional(),
  /** Set from when that apply began until it is known to have succeeded. */
  unfinished: z.literal(true).optional(),
  /** Set once a check records that it failed. It changes only what the gate advises. */
  failed: z.literal(true).optional(),
  /** The id of the state that an apply has begun to copy to it. */
  copyOf: z.string().optional(),
  /** Set while all that this pull request has done is to abandon it. */
  untouched: z.literal(true).optional(),
  /** Under `plan.scope: changed`, the outputs that any of its applies here may have changed. Absent, or `*`, for all. */
  outputs: strings.optional(),
  /** The commit that this apply took the unit from. */
  commit: z.string().optional(),
  /** The commit at which a request was last applied to it, and whose journal tells whether that succeeded. */
  requestAt: z.string().optional(),
  /** What version 2 called `requestAt`. */
  destroyAt: z.string().optional(),
});
export type AppliedUnit = z.infer<typeof appliedUnitSchema>;

/** The units that a pull request has applied. Writers can edit comments, so this list only ever widens a plan. */
export const appliedMarker = markerCodec("applied", 4, z.object({ units: z.array(appliedUnitSchema) }));

const requestedSchema = z.object({ label: z.string(), state: z.string(), operation: operationSchema });
export type RequestedUnit = z.infer<typeof requestedSchema>;

/**
 * What a command asked for. It outlives pushes, and permits nothing: its time is GitHub's, of the comment's last edit.
 * Readers of version 1 take every request for one to destroy.
 */
export const requestMarker = markerCodec("request", 2, z.object({ units: z.array(requestedSchema) }));

/** When a revert had landed, by the logical clock. It only withdraws what was recorded before. */
export const revertedMarker = markerCodec("reverted", 1, z.object({ at: z.number() }));

/** Closes a drift issue. `labels` holds one unit unless the issue stands for all. */
export const driftMarker = markerCodec("drift", 1, z.object({ all: z.boolean(), labels: z.array(z.string()) }));
