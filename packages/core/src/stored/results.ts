import { z } from "zod";
import { approverWaitSchema } from "./approvers.ts";
import type { JsonFormat, Migration } from "./artifact.ts";
import { changeSchema, planSummarySchema, totalsSchema } from "./changes.ts";
import { earlierWorkSchema, serialsSchema } from "./claim.ts";
import { list, strings } from "./fields.ts";
import { codeSchema, fingerprintSchema } from "./journal.ts";
import { refusalSchema } from "./refusal.ts";
import { stateRefSchema } from "./state.ts";
import { stepResultSchema } from "./step-result.ts";

const changes = list(changeSchema);

const planSchema = z.object({
  summary: planSummarySchema,
  fingerprint: fingerprintSchema,
  engine: z.object({ name: z.string(), reason: z.string().optional(), tool: z.string() }),
  warnings: strings,
  mocked: strings,
  readsOutputsOf: strings,
  /** Those of them whose own plans gave all that it read, for sure. */
  plannedOn: strings.optional(),
  /** Those of them that have an output which it read only once they are applied. */
  awaits: strings.optional(),
  /** Why such outputs could not be given to the tool as unknown values. */
  noUnknowns: z.string().optional(),
  /** The state that `init` chose. */
  state: stateRefSchema.optional(),
  code: codeSchema.optional(),
  /** The flags that made it cover only part of the unit. */
  narrowedBy: strings.optional(),
  afterHook: z.literal(true).optional(),
});
export type PlanFacts = z.infer<typeof planSchema>;

const objectionSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("unreviewed"), why: z.enum(["no-plan", "withdrawn", "reported-later", "overtaken"]) }),
  z.object({
    kind: z.literal("other-code"),
    differences: list(z.object({ name: z.string(), reviewed: z.string().optional(), fresh: z.string().optional() })),
  }),
  z.object({ kind: z.literal("changed"), dropped: changes, added: changes, altered: changes }),
]);
/** Why the reviewed-plan guard objects. */
export type Objection = z.infer<typeof objectionSchema>;

const basisSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["match", "provisional", "remainder"]) }),
  z.object({ kind: z.literal("forced"), overrode: objectionSchema.optional() }),
]);
/** On what ground the guard let a plan through. */
export type Basis = z.infer<typeof basisSchema>;

/** The outputs that an apply changed, though its plan did not say so. Only looked for where a reader is left out. */
const otherOutputs = strings.optional();

const outcomeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("planned") }),
  z.object({ kind: z.literal("excluded") }),
  z.object({ kind: z.literal("deferred"), waitsFor: strings, noUnknowns: z.string().optional() }),
  z.object({ kind: z.literal("locked"), owner: z.number(), applied: z.boolean().optional() }),
  /** A blocking step failed. */
  z.object({ kind: z.literal("blocked") }),
  z.object({
    kind: z.literal("failed"),
    error: z.string(),
    /** The upstream units whose outputs it lacks, and in which this pull request has nothing left to apply. */
    lacks: strings.optional(),
  }),
  /** The pull request closed or moved on while the job waited. */
  z.object({ kind: z.literal("superseded"), refusal: refusalSchema }),
  z.object({ kind: z.literal("applied"), basis: basisSchema, counts: totalsSchema.optional(), otherOutputs }),
  z.object({
    kind: z.literal("apply-failed"),
    basis: basisSchema,
    error: z.string(),
    /** Set when the reviewed plan was too long to list. */
    unlisted: z.literal(true).optional(),
    otherOutputs,
  }),
  /** Planned again at apply time, with nothing to do. */
  z.object({ kind: z.literal("confirmed"), basis: basisSchema }),
  z.object({ kind: z.literal("unchanged") }),
  z.object({ kind: z.literal("already-applied") }),
  z.object({ kind: z.literal("plan-changed"), objection: objectionSchema }),
  /** `unchanged` is set when it has nothing to apply by its review, and was only to be planned again. */
  z.object({ kind: z.literal("awaiting-approver"), wait: approverWaitSchema, unchanged: z.boolean() }),
  z.object({ kind: z.literal("refused"), refusal: refusalSchema }),
  z.object({
    kind: z.literal("skipped"),
    because: z.string().optional(),
    /** The unit whose result could not be recorded, which stops the rest. */
    unrecorded: z.string().optional(),
  }),
]);
export type Outcome = z.infer<typeof outcomeSchema>;

const secondLookSchema = z.object({
  /** The units upstream whose own new plans wait for a review. Empty when all its upstream has landed. */
  waitsFor: strings,
  /** How its plan differs from the one that was reviewed, if the guard compared them. */
  objection: objectionSchema.optional(),
});
/** Why an apply run planned a unit for review. */
export type SecondLook = z.infer<typeof secondLookSchema>;

const unitResultSchema = z.object({
  label: z.string(),
  at: z.number(),
  outcome: outcomeSchema,
  plan: planSchema.optional(),
  secondLook: secondLookSchema.optional(),
  seen: serialsSchema.optional(),
  earlierWork: earlierWorkSchema.optional(),
  steps: z.array(stepResultSchema).readonly(),
  /** What the plan, or the apply if it ran, printed. Redacted, like every text here. */
  output: z.string(),
  jobUrl: z.string(),
  /** The comment that shows this result; `at` is by GitHub's clock. */
  report: z.object({ url: z.string(), at: z.number() }).optional(),
});
export type UnitResult = z.infer<typeof unitResultSchema>;

const resultsSchema = z.object({ version: z.literal(5), results: z.array(unitResultSchema) });
/** What one plan or apply job hands to the last job of its run. */
export type Results = z.infer<typeof resultsSchema>;

const fromVersion1: Migration = ({ results }) => ({
  version: 2,
  results: results.map(({ outcome, ...result }: { outcome: { refusal?: object } }) => ({
    ...result,
    outcome: outcome.refusal ? { ...outcome, refusal: { kind: "worded", ...outcome.refusal } } : outcome,
  })),
});

/** Version 2 had no second looks. Its readers would take one for an apply. */
const fromVersion2: Migration = (stored) => ({ ...stored, version: 3 });

/** Version 3 knew only of the outputs that a plan changes. */
const fromVersion3: Migration = (stored) => ({ ...stored, version: 4 });

/** Version 4 refused no reader of an outdated state. */
const fromVersion4: Migration = (stored) => ({ ...stored, version: 5 });

export const resultsFormat: JsonFormat<Results> = {
  schema: resultsSchema,
  migrations: [fromVersion1, fromVersion2, fromVersion3, fromVersion4],
};
