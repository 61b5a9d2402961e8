import { reportsAlone } from "@tf-pr-ops/core/decide/left-out/standby";
import { recordOf } from "@tf-pr-ops/core/decide/records";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import type { JournalRecord } from "@tf-pr-ops/core/stored/journal";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import type { UnitResult } from "@tf-pr-ops/core/stored/results";
import type { Job } from "../../ports/job.ts";
import { readResults } from "../../state/artifacts.ts";

/** What a run's results add to the journal. A large run's checks hold them only once its last job has ended. */
export function recordsOfRun(
  job: Job,
  { request, targets, grouped }: Manifest,
  results: readonly UnitResult[],
): JournalRecord[] {
  const { mode } = policyFor(request);
  const byLabel = new Map(results.map((result) => [result.label, result]));
  return targets.flatMap((target) => {
    const result = byLabel.get(target.unit.label);
    // A group's report is posted after the gate.
    const report = reportsAlone({ grouped }, target) ? result?.report : { url: job.url, at: job.clock.now() };
    return (result && recordOf(mode, target, { ...result, report })) ?? [];
  });
}

/** The results of the waves before that of the job with these units. Whatever this job stamps comes after them. */
export async function earlierResults(
  job: Job,
  manifest: Manifest,
  [own = ""]: readonly string[],
): Promise<UnitResult[]> {
  const { wave = 0 } = manifest.jobs.find(({ units }) => units.includes(own)) ?? {};
  const results = await readResults(job, { ...manifest, jobs: manifest.jobs.filter((each) => each.wave < wave) });
  job.clock.observe(results);
  return results;
}
