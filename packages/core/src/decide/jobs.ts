import type { Manifest, Target, UnitJob } from "../stored/manifest.ts";

/** GitHub's limit on a matrix. */
const MOST_JOBS = 256;

/**
 * Assigns a run's units to its jobs. Plans run side by side, and neighbours by label share a job, since they tend to
 * share providers and upstream outputs. An apply is ordered, so its units share one job.
 */
export function assignJobs(
  mode: UnitJob["mode"],
  labels: readonly string[],
  maxJobs: number,
): Pick<Manifest, "grouped" | "jobs"> {
  const most = Math.min(maxJobs, MOST_JOBS);
  const length = Math.min(labels.length, mode === "apply" ? 1 : most);
  const sorted = labels.toSorted();
  const boundary = (id: number): number => Math.floor((id * sorted.length) / length);
  const unitsOf = (id: number): string[] => sorted.slice(boundary(id), boundary(id + 1));
  return {
    grouped: labels.length > most,
    jobs: Array.from({ length }, (_, id) => ({ id, wave: 0, mode, units: unitsOf(id) })),
  };
}

/** One job's targets, in the run's order. It throws for a job that the manifest did not give this mode. */
export function targetsOf({ jobs, targets }: Manifest, { id, mode }: Pick<UnitJob, "id" | "mode">): Target[] {
  const job = jobs.find((each) => each.id === id && each.mode === mode);
  if (!job) throw new Error(`This run has no ${mode} job ${id}. Start the run again.`);
  const labels = new Set(job.units);
  return targets.filter(({ unit }) => labels.has(unit.label));
}
