import { z } from "zod";
import { list, strings } from "./fields.ts";
import { appliedAtSchema } from "./operation.ts";
import { refusalSchema } from "./refusal.ts";
import { environmentSchema, settingsSchema } from "./settings.ts";
import { stateRefSchema } from "./state.ts";
import { unitRefSchema } from "./unit.ts";

const stateFields = {
  /** Symbolic where a part needs a command or a credential, and made from the label where no address can be told. */
  state: stateRefSchema,
  /** The state ids of the units that it depends on directly or whose outputs it reads, impacted or not. */
  reads: strings,
};

const leavingSchema = z.enum(["move", "moved", "abandon", "abandoned"]);
/** What a request does, or has done, with the state that a unit leaves. */
export type Leaving = z.infer<typeof leavingSchema>;

const stateCopySchema = z.object({ unit: unitRefSchema, state: stateRefSchema, from: appliedAtSchema });
/** The unit to which an unmerged pull request has moved a state, as the commit that applied it has it. */
export type StateCopy = z.infer<typeof stateCopySchema>;

const baseUnitSchema = z.object({
  unit: unitRefSchema,
  state: stateRefSchema,
  /** It read outputs or a sops file that the head no longer reads, or reads with other content or another address. */
  lostReads: z.boolean(),
  leaving: leavingSchema.optional(),
  /** Set for a move back, where this is the unit that has the copy, as that commit has it. */
  from: appliedAtSchema.optional(),
  copies: list(stateCopySchema).optional(),
});
/** An impacted unit as the merge base has it. */
export type BaseUnit = z.infer<typeof baseUnitSchema>;

/** The outputs that a unit reads, by the id of their state. Of a state that it reads and that is not listed, any. */
export const outputNamesSchema = z.record(z.string(), strings);
export type OutputNames = z.infer<typeof outputNamesSchema>;

const stateSourceSchema = z.object({
  label: z.string(),
  /** Those that its module declares. Absent when that is not in the repository. */
  outputs: strings.optional(),
  /** Those of them that the merge base lacks. */
  added: strings.optional(),
});
/** A unit whose state another may read through `terraform_remote_state`. */
export type StateSource = z.infer<typeof stateSourceSchema>;

const impactedUnitSchema = z.object({
  unit: unitRefSchema,
  ...stateFields,
  /** Absent for a new unit, and for one that was broken or surely had no lasting state. */
  base: baseUnitSchema.optional(),
  /** Chains such as `modules/tags/main.tf → modules/app → live/prod/app`. */
  reasons: strings,
  /** The impacted units that must be applied first, also those reached through units that are not impacted. */
  after: strings,
  /** Those of them whose outputs its `dependency` blocks read, and whose plans it is therefore planned on. */
  plansOn: strings.optional(),
  outputsRead: outputNamesSchema.optional(),
  stateSources: list(stateSourceSchema).optional(),
  /** The states that it reads through `terraform_remote_state`, and that no unit of its tree has. */
  outsideReads: list(stateRefSchema).optional(),
  /** Under `plan.scope: changed`: given the same upstream outputs, all that reaches its tool is as at the merge base. */
  same: z.literal(true).optional(),
  /** Set when it is back on the state that a merge past a red gate took it from. */
  returns: z.literal(true).optional(),
});
export type ImpactedUnit = z.infer<typeof impactedUnitSchema>;

const removedUnitSchema = z.object({
  /** As the merge base has it. */
  unit: unitRefSchema,
  ...stateFields,
  /** Set when the directory is still there and only `projects.yml` dropped it. */
  excluded: z.boolean(),
  /** A new unit that looks like it, but is not known to have its state. */
  renamedTo: z.string().optional(),
  preventDestroy: z.boolean(),
  /** Units of the head that still depend on it, or that use its state. */
  neededBy: strings,
  /** Other removed units that it depends on. */
  after: strings,
  /** Set for a stray, which the merge base lacks too. It is listed only while its destroy is asked for. */
  from: appliedAtSchema.optional(),
  /** Set for a unit that the pull request created, and that its revert destroys. It has `from` too. */
  created: z.literal(true).optional(),
  /** The unit whose state it is known to hold a copy of. */
  copyOf: z.string().optional(),
  /** The unit that `pr`, which is not merged, has copied its state to. `nameable` is whether a command can name that. */
  copiedTo: z.object({ label: z.string(), pr: z.number(), nameable: z.boolean() }).optional(),
  /** For a stray, the base branch's units whose state its commit may have taken over. */
  mayBeCopyOf: list(unitRefSchema).optional(),
  /** The strays that depend on it. */
  strayDependents: strings.optional(),
  /** For a stray, the units of the head that read it in the commit that applied it. */
  readers: strings.optional(),
  copies: list(stateCopySchema).optional(),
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
/** Files that the base branch has changed since the merge base, and that matter to a unit or to one upstream of it. */
export type BehindBase = z.infer<typeof behindBaseSchema>;

const revertSchema = z.object({
  /** The labels in the requests that stood at discovery. */
  asked: strings,
  /** For each unit that the pull request has applied, those of the revert that its own version reads. */
  liveReads: z.record(z.string(), strings),
  /** The head's version of each restored unit, whose secrets its plan shows as old values. */
  replaced: z.record(z.string(), unitRefSchema),
  /** The units that the pull request removes, or once removed. A created unit's state may be a copy of one of theirs. */
  mayBeCopied: list(unitRefSchema),
  /** Why it cannot go on. It then covers no unit. */
  refusal: refusalSchema.optional(),
});

export const impactSchema = z.object({
  /** Dependencies first, then by label. */
  units: list(impactedUnitSchema),
  /** Set under `plan.scope: changed`: every impacted unit, in the same order. Those that `units` lacks are left out. */
  reached: list(impactedUnitSchema).optional(),
  removed: list(removedUnitSchema),
  unattributed: strings,
  problems: list(problemSchema),
  behind: list(behindBaseSchema),
  /** Every unit of the head, for telling a typo from a unit that is not impacted. */
  allLabels: strings,
  /** The state id of every unit of the head, by its label. */
  states: z.record(z.string(), z.string()),
  /** The commit or digest at which each remote catalog was taken. The run's jobs take the same. */
  catalogs: z.record(z.string(), z.string()).optional(),
  /** For a whole tree: the directories of the stacks whose file comes from a remote catalog. */
  remoteStacks: strings.optional(),
  settings: settingsSchema,
  /** Top-level keys of `projects.yml` that the change edits, and whether the edit counts before the merge. */
  settingsChanges: list(z.object({ key: z.string(), inEffect: z.boolean() })),
  /** The head's `environments`, if the change edits them. They govern nothing before the merge. */
  proposedEnvironments: list(environmentSchema).optional(),
  /** Set while a revert stands. `units` are then as the base branch has them, and `removed` are those to destroy. */
  revert: revertSchema.optional(),
});
export type Impact = z.infer<typeof impactSchema>;
