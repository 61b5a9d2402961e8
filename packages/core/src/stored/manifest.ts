import { z } from "zod";
import type { JsonFormat, Migration } from "./artifact.ts";
import { claimSchema } from "./claim.ts";
import { list, strings } from "./fields.ts";
import { impactSchema } from "./impact.ts";
import { operationSchema } from "./operation.ts";
import { refusalSchema } from "./refusal.ts";
import { requestSchema } from "./request.ts";
import { stateOfLabel } from "./state.ts";
import { unitRefSchema } from "./unit.ts";

const targetSchema = z.object({
  unit: unitRefSchema,
  reasons: strings,
  operation: operationSchema,
  /** The addresses of a replace that an apply which failed has replaced already. */
  replaced: strings.optional(),
  checkId: z.number().optional(),
  /** Set on a unit that an apply was not asked for, and only gives a second look. */
  planOnly: z.literal(true).optional(),
  /** Set on a unit on standby: the units of the run whose plans tell whether it is needed. */
  watches: strings.optional(),
  /** Set on one that shares a summary with the others on standby, if it is planned. */
  inSummary: z.literal(true).optional(),
  /** The plan last reported for the unit, so that an identical one keeps its age. `madeOn` is for its state and code. */
  earlier: z.object({ values: z.string(), madeOn: z.string().optional(), since: z.number() }).optional(),
  /** The states that this pull request has applied under the unit's label. */
  applied: list(z.object({ states: strings, address: z.string().optional() })).optional(),
});
/** A unit that a run plans or applies. */
export type Target = z.infer<typeof targetSchema>;

const jobSchema = z.object({
  /** Its `shard` in the workflow, and the number of its results artifact. */
  id: z.number(),
  /** The jobs of one wave run side by side, after those of the wave before. */
  wave: z.number(),
  mode: z.enum(["plan", "apply"]),
  /** The name of its units' entry under `environments`. Absent when they are in none. */
  environment: z.string().optional(),
  /** The labels of its targets, and of its units on standby. */
  units: strings,
});
/** A plan or apply job of a run. */
export type UnitJob = z.infer<typeof jobSchema>;

const lapsedSchema = z.object({
  label: z.string(),
  operation: operationSchema,
  why: z.enum(["unit-gone", "no-old-state", "unit-back", "not-removed"]),
});
/** A request that has not landed, and to which the run's commit gives nothing to do. */
export type LapsedRequest = z.infer<typeof lapsedSchema>;

const manifestSchema = z.object({
  version: z.literal(7),
  request: requestSchema,
  /** The base branch's tip at discovery. */
  base: z.string(),
  impact: impactSchema,
  targets: list(targetSchema),
  /** Units that are left out unless their job finds that it must plan them. They have no check and no lock. */
  standby: list(targetSchema).optional(),
  /** The applied units that discovery knew of. */
  pinned: strings,
  /** The requests that wait for units which are no target. A target that reads such a unit is planned on them. */
  requested: list(z.object({ label: z.string(), operation: operationSchema })).optional(),
  /** The targets that discovery knows to be refused, whatever their plan would say. */
  refused: z.record(z.string(), refusalSchema).optional(),
  lapsed: list(lapsedSchema).optional(),
  /** The removed units that look renamed, and wait for `/move`, `/destroy` or `/abandon`. */
  renames: list(z.object({ label: z.string(), to: z.string() })).optional(),
  /** Whether the units share one report. */
  grouped: z.boolean(),
  /** Set when they do only because GitHub's hourly limits leave no room for a report each. */
  shortOfWrites: z.literal(true).optional(),
  /** Set when the run's checks opened as waiting for another run. */
  waited: z.literal(true).optional(),
  /** Why no apply is accepted on the pull request's base branch. */
  baseRefusal: refusalSchema.optional(),
  jobs: list(jobSchema),
  /** The units that an apply leaves for the next one, since they need a later wave than the workflow has. */
  postponed: strings.optional(),
  groupCheckId: z.number().optional(),
  /** Later than every record that discovery saw. */
  at: z.number(),
  /** Set when discovery could reach the ledger. Otherwise each plan job makes its own. */
  claim: claimSchema.optional(),
  /** Set when it could, to whether the caller lets this run write there. */
  writesLedger: z.boolean().optional(),
});
/** What discovery hands to the later jobs of its run. */
export type Manifest = z.infer<typeof manifestSchema>;

/** Version 1 knew units by label alone. It counted its jobs, and each took an equal slice of the sorted labels. */
const fromVersion1: Migration = ({ kept, jobs, targets, impact: { orphaned: _, ...impact }, ...rest }) => {
  const old: { unit: { label: string }; destroy: boolean }[] = targets;
  const labels = old.map(({ unit }) => unit.label).sort();
  const withState = (entry: { unit: { label: string } }): object => ({
    ...entry,
    state: stateOfLabel(entry.unit.label),
    reads: [],
  });
  const boundary = (id: number): number => Math.floor((id * labels.length) / jobs);
  return {
    ...rest,
    version: 2,
    at: 0,
    pinned: kept,
    impact: {
      ...impact,
      units: impact.units.map(withState),
      removed: impact.removed.map(withState),
      states: Object.fromEntries(impact.allLabels.map((label: string) => [label, stateOfLabel(label).id])),
      settings: { ...impact.settings, locks: { mode: "plan" } },
    },
    targets: old.map(({ destroy, ...target }) => ({ ...target, operation: { kind: destroy ? "destroy" : "update" } })),
    jobs: Array.from({ length: jobs }, (_, id) => ({
      id,
      wave: 0,
      environment: rest.request.command === "apply" ? "apply" : "plan",
      units: labels.slice(boundary(id), boundary(id + 1)),
    })),
  };
};

/** Version 2 had no settings by project. Its readers would drop them, and so plan on another state. */
const fromVersion2: Migration = (stored) => ({ ...stored, version: 3 });

/** Version 3 had no environments, and called a job's mode its environment. */
const fromVersion3: Migration = ({ jobs, ...rest }) => ({
  ...rest,
  version: 4,
  jobs: jobs.map(({ environment, ...job }: { environment: string }) => ({ ...job, mode: environment })),
});

/** Version 4 knew of no unmerged copy of a removed unit's state. Its readers would let that unit be destroyed. */
const fromVersion4: Migration = (stored) => ({ ...stored, version: 5 });

/** Version 5 had no `leftBy`. Its readers would look for such a unit on the base branch. */
const fromVersion5: Migration = (stored) => ({ ...stored, version: 6 });

/** Version 6 had no `outsideReads`. Its readers would apply a unit on outdated outputs. */
const fromVersion6: Migration = (stored) => ({ ...stored, version: 7 });

export const manifestFormat: JsonFormat<Manifest> = {
  schema: manifestSchema,
  migrations: [fromVersion1, fromVersion2, fromVersion3, fromVersion4, fromVersion5, fromVersion6],
};
