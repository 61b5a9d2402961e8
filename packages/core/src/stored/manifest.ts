import { z } from "zod";
import { strings } from "./fields.ts";
import { impactSchema } from "./impact.ts";
import { requestSchema } from "./request.ts";
import { unitRefSchema } from "./unit.ts";

const targetSchema = z.object({
  unit: unitRefSchema,
  reasons: strings,
  destroy: z.boolean(),
  checkId: z.number().optional(),
  /** The plan last reported for the unit, so that an identical one keeps its age. */
  earlier: z.object({ values: z.string(), since: z.number() }).optional(),
});
/** A unit that a run plans or applies. */
export type Target = z.infer<typeof targetSchema>;

/** What discovery hands to the later jobs of its run. */
export const manifestSchema = z.object({
  version: z.literal(1),
  request: requestSchema,
  /** The base branch's tip at discovery. */
  base: z.string(),
  impact: impactSchema,
  targets: z.array(targetSchema),
  /** The applied units that discovery knew of. */
  kept: strings,
  /** Whether units share jobs and one report. */
  grouped: z.boolean(),
  jobs: z.number(),
  groupCheckId: z.number().optional(),
});
export type Manifest = z.infer<typeof manifestSchema>;
