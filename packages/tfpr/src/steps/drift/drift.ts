import { driftState, hasChanges } from "@tf-pr-ops/core/decide/drift";
import { stopsRun } from "@tf-pr-ops/core/decide/scope";
import { driftSummary } from "@tf-pr-ops/core/report/drift";
import { count } from "@tf-pr-ops/core/text/plural";
import type { Job } from "../../ports/job.ts";
import { updateDriftIssues } from "../../publish/drift-issues.ts";
import { logGroup } from "../../publish/log-group.ts";
import { runLink } from "../../publish/report-context.ts";
import { readManifest, readResults } from "../../state/artifacts.ts";
import { appliedByOpenPullRequests, sweepLocks } from "../../state/repository.ts";

/** The drift step: sweeps the locks of closed pull requests, and keeps the drift issues in step with the plans. */
export async function reportDrift(job: Job): Promise<void> {
  const released = await sweepLocks(job);
  const manifest = await readManifest(job);
  const { problems, settings } = manifest.impact;
  if (stopsRun(manifest.request, manifest.impact)) throw new Error(problems.map(({ message }) => message).join("\n\n"));
  if (!settings.drift.enabled)
    return job.log.info(`Drift detection is turned off. Released ${count(released, "lock")}.`);

  const results = new Map((await readResults(job, manifest)).map((result) => [result.label, result]));
  const appliedBy = [...results.values()].some(hasChanges) ? await appliedByOpenPullRequests(job) : new Map();
  const states = manifest.targets.map(({ unit }) => driftState(unit.label, results.get(unit.label), appliedBy));
  const summary = driftSummary(states, released);
  logGroup(job, "Drift", summary);
  await job.log.summarize(summary);
  await updateDriftIssues(job, states, runLink(job, manifest.request));

  const failed = states.filter(({ kind }) => kind === "failed").length;
  if (failed > 0)
    throw new Error(`The plan failed for ${count(failed, "unit")}, so their drift is not known. See the job summary.`);
}
