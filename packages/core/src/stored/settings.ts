import { z } from "zod";
import { list, strings } from "./fields.ts";

export const stageSchema = z.enum(["pre_plan", "post_plan", "apply"]);
export type Stage = z.infer<typeof stageSchema>;

export const GATES = ["conftest", "checkov", "infracost"] as const;
export const gateNameSchema = z.enum(GATES);
export type GateName = z.infer<typeof gateNameSchema>;

const stepFields = { name: z.string(), timeoutSeconds: z.number(), advisory: z.boolean() };
const stepSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("shell"), ...stepFields, run: z.string() }),
  z.object({ kind: z.literal("gate"), ...stepFields, gate: gateNameSchema }),
]);
/** An entry under `steps` in `projects.yml`. */
export type Step = z.infer<typeof stepSchema>;

export const environmentSchema = z.object({
  name: z.string(),
  /** Globs for labels. */
  units: strings,
  /** The GitHub environment of its plan and drift jobs. */
  plan: z.string(),
  /** That of its apply jobs. */
  apply: z.string(),
  runner: z.string().optional(),
  /** Logins and `ORG/TEAM`s, without an `@`. */
  approvers: strings,
  /** The names of the environments that are applied first. */
  after: strings,
});
/** An entry under `environments` in `projects.yml`. */
export type Environment = z.infer<typeof environmentSchema>;

export const settingsSchema = z.object({
  engine: z.enum(["auto", "native", "terragrunt"]),
  steps: z.record(stageSchema, list(stepSchema)),
  plan: z.object({ maxJobs: z.number(), scope: z.enum(["impacted", "changed"]).optional() }),
  apply: z.object({
    parallelism: z.number(),
    guard: z.enum(["values", "actions"]),
    force: z.enum(["write", "admin", "never"]),
    freshApproval: z.boolean(),
    /** Globs for the base branches whose pull requests may be applied, besides the default branch. */
    branches: strings,
  }),
  locks: z.object({ mode: z.enum(["plan", "apply"]) }),
  report: z.object({ style: z.enum(["units", "summary"]) }).optional(),
  drift: z.object({ enabled: z.boolean(), exclude: strings }),
  /** Variables that units get under these very spellings. */
  extraEnv: strings.optional(),
  /** Never the pull request's own. The first match counts. */
  environments: list(environmentSchema).optional(),
  /** The error that keeps them from being read. Then no unit's environment is known. */
  environmentsFault: z.string().optional(),
});
/** The parts of `projects.yml` that govern a run, with defaults filled in. */
export type RunSettings = z.infer<typeof settingsSchema>;
export type EngineChoice = RunSettings["engine"];
