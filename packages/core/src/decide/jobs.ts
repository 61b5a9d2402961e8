import { descendants, type Graph, restrict } from "../graph/dag.ts";
import type { Impact } from "../stored/impact.ts";
import type { Manifest, Target, UnitJob } from "../stored/manifest.ts";
import type { Request } from "../stored/request.ts";
import { append } from "../text/maps.ts";
import { type EnvironmentSettings, environmentOf } from "../units/environments.ts";
import { sharesByChain } from "./chain-shares.ts";
import { applyGraph, pendingDestroys } from "./destroy.ts";
import { watchedTargets } from "./left-out/standby.ts";
import { type PullRequestRecords, upToDateUnits } from "./pull-request-records.ts";
import { policyFor } from "./run-policy.ts";
import { labelsOf } from "./targets.ts";
import { WAVES, wavesOf } from "./waves.ts";

/** GitHub's limit on a matrix. */
const MOST_JOBS = 256;

export interface RunFacts {
  readonly request: Request;
  readonly impact: Impact;
  readonly records: PullRequestRecords;
}

type Share = Pick<UnitJob, "wave" | "environment" | "units">;
/** Sorted labels by the name of their environment, or by undefined for none. */
type Groups = ReadonlyMap<string | undefined, readonly string[]>;

/** Assigns a run's units to its jobs, so that no job holds units of two environments. It keeps the targets with a job. */
export function assignJobs(
  all: readonly Target[],
  facts: RunFacts,
): Pick<Manifest, "targets" | "standby" | "grouped" | "jobs" | "postponed"> {
  const [chosen, standby] = [all.filter(({ watches }) => !watches), all.filter(({ watches }) => watches)];
  const watched = watchedTargets(standby);
  const { settings } = facts.impact;
  const mode: UnitJob["mode"] = policyFor(facts.request).mode === "apply" ? "apply" : "plan";
  const most = Math.min(settings.plan.maxJobs, MOST_JOBS);
  const groups = byEnvironment(labelsOf(chosen), settings);
  const shares =
    mode === "apply"
      ? applyShares(groups, facts)
      : withRiders(planShares(groups, chainsOf(facts.impact, watched), most), watched, settings);
  const jobs = shares.filter(({ wave }) => wave < WAVES).map((share, id) => ({ id, mode, ...share }));
  const assigned = new Set(jobs.flatMap(({ units }) => units));
  const postponed = shares.filter(({ wave }) => wave >= WAVES).flatMap(({ units }) => units);
  const targets = chosen.filter(({ unit }) => assigned.has(unit.label));
  const mostReports = settings.report?.style === "summary" ? 0 : most;
  // Those on standby only for the ledger's sake are seldom needed, and so do not cost the others their own reports.
  const readers = [...watched.values()].filter(({ length }) => length > 0).length;
  const reporting = (target: Target): Target => {
    const reports = targets.length + (watched.get(target.unit.label)?.length ? readers : standby.length);
    return reports > mostReports ? { ...target, inSummary: true } : target;
  };
  return {
    targets,
    ...(standby.length > 0 && { standby: standby.map(reporting) }),
    grouped: targets.length > mostReports,
    jobs,
    postponed: postponed.length > 0 ? postponed : undefined,
  };
}

function byEnvironment(labels: readonly string[], settings: EnvironmentSettings): Groups {
  const groups = new Map<string | undefined, string[]>();
  for (const label of labels.toSorted()) append(groups, environmentOf(label, settings)?.name, label);
  return groups;
}

/** The plans that each target's job must make first. The targets that one unit on standby watches count as a chain. */
function chainsOf({ units }: Impact, watched: Graph): Graph {
  const chains = new Map(
    units.map(({ unit, plansOn = [] }) => [unit.label, plansOn.flatMap((label) => watched.get(label) ?? label)]),
  );
  const places = new Map(units.map(({ unit }, place) => [unit.label, place]));
  for (const labels of watched.values()) {
    const [last, ...others] = labels.toSorted((a, b) => (places.get(b) ?? 0) - (places.get(a) ?? 0));
    if (last !== undefined) chains.set(last, [...new Set([...(chains.get(last) ?? []), ...others])]);
  }
  return chains;
}

/** A unit on standby costs no job, unless its environment has none: most often it is never planned. */
function withRiders(shares: readonly Share[], watched: Graph, settings: EnvironmentSettings): Share[] {
  const filled = shares.map((share) => ({ ...share, units: [...share.units] }));
  const homes = new Map(filled.flatMap((share) => share.units.map((label) => [label, share] as const)));
  for (const [label, [upstream = ""]] of watched) {
    const environment = environmentOf(label, settings)?.name;
    const home = homes.get(upstream) ?? filled.find((share) => share.environment === environment);
    if (home) home.units.push(label);
    else filled.push({ wave: 0, environment, units: [label] });
  }
  return filled;
}

/** Plans run side by side, each chain in a job of its own while there are enough. */
function planShares(groups: Groups, chains: Graph, most: number): Share[] {
  const shares = [...groups].map(([environment, labels]) => ({ environment, labels, jobs: 1 }));
  // Each environment needs one job. Each further one goes to the environment whose jobs are fullest.
  for (let given = shares.length; given < most; given++) {
    const [fullest] = shares.toSorted((a, b) => b.labels.length / b.jobs - a.labels.length / a.jobs);
    if (fullest && fullest.jobs < fullest.labels.length) fullest.jobs += 1;
  }
  return shares.flatMap(({ environment, labels, jobs }) => {
    const within = restrict(chains, new Set(labels));
    const graph = new Map(labels.map((label) => [label, within.get(label) ?? []]));
    return sharesByChain(graph, jobs).map((share) => ({ wave: 0, environment, units: share }));
  });
}

/**
 * An apply is ordered, so an environment has one job in each of its waves. What has landed takes no wave, so each apply
 * gets further than the last, and an environment with nothing to do gets no job for its reviewers to approve.
 */
function applyShares(groups: Groups, { request, impact, records }: RunFacts): Share[] {
  if ([...groups.keys()].every((name) => name === undefined))
    return [...groups.values()].map((units) => ({ wave: 0, units }));

  const labels = [...groups.values()].flat();
  const graph = applyGraph(impact, pendingDestroys(impact, records));
  const upToDate = upToDateUnits(graph, records);
  const open = labels.filter((label) => request.force || !upToDate.has(label));
  const due = new Set([...open, ...descendants(graph, open)]);
  const waves = wavesOf(restrict(graph, new Set(labels.filter((label) => due.has(label)))), impact);

  const shares = [...groups].flatMap(([environment, members]) => {
    const first = members.reduce((least, label) => Math.min(least, waves.get(label) ?? least), Infinity);
    const byWave = new Map<number, string[]>();
    for (const label of members)
      if (waves.has(label) || first < WAVES) append(byWave, waves.get(label) ?? first, label);
    return [...byWave].map(([wave, units]) => ({ wave, environment, units }));
  });
  return shares.sort((a, b) => a.wave - b.wave);
}

/** It throws for a job that the manifest did not give this mode. */
export function jobIn({ jobs }: Manifest, { id, mode }: Pick<UnitJob, "id" | "mode">): UnitJob {
  const job = jobs.find((each) => each.id === id && each.mode === mode);
  if (!job) throw new Error(`This run has no ${mode} job ${id}. Start the run again.`);
  return job;
}

/** One job's targets, in the run's order. */
export function targetsOf(manifest: Manifest, job: Pick<UnitJob, "id" | "mode">): Target[] {
  const labels = new Set(jobIn(manifest, job).units);
  return manifest.targets.filter(({ unit }) => labels.has(unit.label));
}

/**
 * The order of a plan job's units. A unit waits for these plans anyway, and its report reads better below theirs. Whether
 * one on standby is needed can turn on any plan upstream of it.
 */
export function planOrder(own: readonly Target[], { impact, standby }: Pick<Manifest, "impact" | "standby">): Graph {
  const units = new Map(impact.units.map((entry) => [entry.unit.label, entry]));
  return new Map(
    own.map(({ unit: { label }, watches = [] }) => {
      const { after = [], plansOn = [] } = units.get(label) ?? {};
      return [label, standby ? [...after, ...watches] : plansOn];
    }),
  );
}

/** An entry of a workflow's matrix. Without an environment or a runner, the workflow's defaults hold. */
export interface MatrixEntry {
  readonly shard: number;
  /** The GitHub environment. */
  readonly environment?: string | undefined;
  readonly runner?: string | undefined;
}

export function matrixEntry({ id, mode, environment }: UnitJob, settings: EnvironmentSettings): MatrixEntry {
  const entry = settings.environments?.find(({ name }) => name === environment);
  return { shard: id, environment: entry?.[mode], runner: entry?.runner };
}
