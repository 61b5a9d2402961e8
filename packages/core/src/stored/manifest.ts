import { type ZodType, z } from "zod";
import type { Impact } from "../impact/impact.ts";
import type { RunSettings, Step } from "../units/settings.ts";
import type { UnitRef } from "../units/unit.ts";
import { requestSchema } from "./request.ts";

const strings = z.array(z.string()).readonly();
const place = { label: z.string(), dir: z.string() };

const unitSchema: ZodType<UnitRef> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("terragrunt"), ...place }),
  z.object({ kind: z.literal("plain"), ...place, workspace: z.string().optional(), varFiles: strings }),
]);

export const gateNameSchema = z.enum(["conftest", "checkov", "infracost"]);
const step = { name: z.string(), timeoutSeconds: z.number(), advisory: z.boolean() };
const stepsSchema: ZodType<Step[]> = z.array(
  z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("shell"), ...step, run: z.string() }),
    z.object({ kind: z.literal("gate"), ...step, gate: gateNameSchema }),
  ]),
);

const settingsSchema: ZodType<RunSettings> = z.object({
  engine: z.enum(["auto", "native", "terragrunt"]),
  steps: z.object({ pre_plan: stepsSchema, post_plan: stepsSchema, apply: stepsSchema }),
  plan: z.object({ maxJobs: z.number() }),
  apply: z.object({
    parallelism: z.number(),
    guard: z.enum(["values", "actions"]),
    force: z.enum(["write", "admin", "never"]),
    freshApproval: z.boolean(),
    branches: strings,
  }),
  drift: z.object({ enabled: z.boolean(), exclude: strings }),
});

const impactSchema: ZodType<Impact> = z.object({
  units: z.array(z.object({ unit: unitSchema, reasons: strings, after: strings })),
  removed: z.array(
    z.object({
      unit: unitSchema,
      excluded: z.boolean(),
      renamedTo: z.string().optional(),
      preventDestroy: z.boolean(),
      neededBy: strings,
      after: strings,
    }),
  ),
  unattributed: strings,
  problems: z.array(
    z.object({
      summary: z.string(),
      message: z.string(),
      label: z.string().optional(),
      inModule: z.boolean().optional(),
    }),
  ),
  behind: z.array(z.object({ label: z.string(), paths: strings })),
  orphaned: strings,
  allLabels: strings,
  settings: settingsSchema,
  settingsChanges: z.array(z.object({ key: z.string(), inEffect: z.boolean() })),
});

const targetSchema = z.object({
  unit: unitSchema,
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
