import { z } from "zod";
import { list, strings } from "./fields.ts";
import { settingsSchema } from "./settings.ts";
import { unitRefSchema } from "./unit.ts";

const impactedUnitSchema = z.object({
  unit: unitRefSchema,
  /** Chains such as `modules/tags/main.tf → modules/app → live/prod/app`. */
  reasons: strings,
  /** The impacted units that must be applied first, also those reached through units that are not impacted. */
  after: strings,
});
export type ImpactedUnit = z.infer<typeof impactedUnitSchema>;

const removedUnitSchema = z.object({
  /** As the merge base has it. */
  unit: unitRefSchema,
  /** Set when the directory is still there and only `projects.yml` dropped it. */
  excluded: z.boolean(),
  renamedTo: z.string().optional(),
  preventDestroy: z.boolean(),
  /** Units of the head that still depend on it, or that use its state. */
  neededBy: strings,
  /** Other removed units that it depends on. */
  after: strings,
});
export type RemovedUnit = z.infer<typeof removedUnitSchema>;

const problemSchema = z.object({
  summary: z.string(),
  /** Complete: place, source line and fix. */
  message: z.string(),
  label: z.string().optional(),
  /** Set for a fault in a module's file, which cannot hide another unit or an edge. */
  inModule: z.boolean().optional(),
});
/** A fault in the configuration. */
export type Problem = z.infer<typeof problemSchema>;

const behindBaseSchema = z.object({ label: z.string(), paths: strings });
/** Files that the base branch has changed since the merge base, and that matter to a unit. */
export type BehindBase = z.infer<typeof behindBaseSchema>;

export const impactSchema = z.object({
  /** Dependencies first, then by label. */
  units: list(impactedUnitSchema),
  removed: list(removedUnitSchema),
  /** Labels that the pull request has applied and that name no unit of the head. */
  orphaned: strings,
  unattributed: strings,
  problems: list(problemSchema),
  behind: list(behindBaseSchema),
  /** Every unit of the head, for telling a typo from a unit that is not impacted. */
  allLabels: strings,
  settings: settingsSchema,
  /** Top-level keys of `projects.yml` that the change edits, and whether the edit counts before the merge. */
  settingsChanges: list(z.object({ key: z.string(), inEffect: z.boolean() })),
});
export type Impact = z.infer<typeof impactSchema>;
