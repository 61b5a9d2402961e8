import { type DriftState, driftActions, driftState, hasChanges } from "@tf-pr-ops/core/decide/drift";
import { stopsRun } from "@tf-pr-ops/core/decide/scope";
import { closedDriftIssue, driftIssue, driftSummary } from "@tf-pr-ops/core/report/drift";
import { driftMarker } from "@tf-pr-ops/core/stored/comment-markers";
import type { RunLink } from "@tf-pr-ops/core/stored/run-marker";
import { count } from "@tf-pr-ops/core/text/plural";
import { readManifest, readResults } from "./artifacts.ts";
import { AppliedList } from "./history.ts";
import { abandonedHolders, release } from "./locking.ts";
import type { Job, StoredLock } from "./ports.ts";
import { runLink } from "./report-context.ts";
import { logGroup } from "./unit-plan.ts";

/** The drift step: sweeps the locks of closed pull requests, and keeps the drift issues in step with the plans. */
export async function reportDrift(job: Job): Promise<void> {
  const { kept, released } = await sweepLocks(job);
  const manifest = await readManifest(job);
  const { problems, settings } = manifest.impact;
  if (stopsRun(manifest.request, manifest.impact)) throw new Error(problems.map(({ message }) => message).join("\n\n"));
  if (!settings.drift.enabled)
    return job.log.info(`Drift detection is turned off. Released ${count(released, "lock")}.`);

  const results = new Map((await readResults(job, manifest)).map((result) => [result.label, result]));
  const appliedBy = [...results.values()].some(hasChanges) ? await appliedByOpenPullRequests(job, kept) : new Map();
  const states = manifest.targets.map(({ unit }) => driftState(unit.label, results.get(unit.label), appliedBy));
  const summary = driftSummary(states, released);
  logGroup(job, "Drift", summary);
  await job.log.summarize(summary);
  await updateIssues(job, states, runLink(job, manifest.request));

  const failed = states.filter(({ kind }) => kind === "failed").length;
  if (failed > 0)
    throw new Error(`The plan failed for ${count(failed, "unit")}, so their drift is not known. See the job summary.`);
}

async function sweepLocks({ locks, pulls }: Job): Promise<{ kept: StoredLock[]; released: number }> {
  const isAbandoned = abandonedHolders(pulls);
  const kept: StoredLock[] = [];
  const stale: StoredLock[] = [];
  for (const lock of (await locks?.list()) ?? []) ((await isAbandoned(lock.pr)) ? stale : kept).push(lock);
  return { kept, released: (await release(locks, stale)).length };
}

/** The comments know what the lock rows cannot: applies with locks off, and units unlocked since. */
async function appliedByOpenPullRequests(
  { pulls, comments }: Job,
  locks: readonly StoredLock[],
): Promise<Map<string, number>> {
  const appliedBy = new Map<string, number>();
  for (const pr of await pulls.listOpen()) {
    for (const label of (await AppliedList.read(comments, pr)).labels) appliedBy.set(label, pr);
  }
  for (const { label, pr, applied } of locks) if (applied) appliedBy.set(label, pr);
  return appliedBy;
}

async function updateIssues({ issues }: Job, states: readonly DriftState[], run: RunLink): Promise<void> {
  const open = (await issues.listOpen()).flatMap(({ number, body }) => {
    const marker = driftMarker.read(body);
    return marker ? [{ number, body, ...marker }] : [];
  });
  for (const action of driftActions(states, open)) {
    if (action.kind === "close") {
      const body = open.find(({ number }) => number === action.number)?.body ?? "";
      await issues.close(action.number, closedDriftIssue(body, action.why, run));
      continue;
    }
    const { title, body } = driftIssue(action, run);
    await (action.number === undefined ? issues.open(title, body) : issues.refresh(action.number, title, body));
  }
}
