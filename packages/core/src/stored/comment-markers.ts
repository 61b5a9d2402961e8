import { z } from "zod";
import { markerCodec } from "./marker.ts";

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

const appliedUnitSchema = z.object({
  label: z.string(),
  /** When the latest apply that could change the unit began. */
  at: z.number(),
  /** Set once a writer has unlocked the unit by name, and so takes over what it left live. */
  released: z.boolean().optional(),
});
export type AppliedUnit = z.infer<typeof appliedUnitSchema>;

/** The units that a pull request has applied. Writers can edit comments, so this list only ever widens a plan. */
export const appliedMarker = markerCodec("applied", 1, z.object({ units: z.array(appliedUnitSchema) }));

/** Closes a drift issue. `labels` holds one unit unless the issue stands for all. */
export const driftMarker = markerCodec("drift", 1, z.object({ all: z.boolean(), labels: z.array(z.string()) }));
