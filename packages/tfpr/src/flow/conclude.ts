import { refuseStale } from "@tf-pr-ops/core/decide/admission";
import { pendingDestroys } from "@tf-pr-ops/core/decide/destroy";
import { appliedByLocks, mergeApplied, spareLocks } from "@tf-pr-ops/core/decide/locks";
import { type GateFacts, mergeGate, red, refusedVerdict, type Verdict } from "@tf-pr-ops/core/decide/merge-gate";
import { recordOf } from "@tf-pr-ops/core/decide/records";
import { movesGate, stopsRun } from "@tf-pr-ops/core/decide/scope";
import { standingsFrom } from "@tf-pr-ops/core/decide/standing";
import { code } from "@tf-pr-ops/core/report/markdown";
import { problemsComment } from "@tf-pr-ops/core/report/notices";
import { verbOf } from "@tf-pr-ops/core/report/status";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import { isForPullRequest, type PullRequestRequest, type Request } from "@tf-pr-ops/core/stored/request";
import type { UnitResult } from "@tf-pr-ops/core/stored/results";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { abandon, closeSpinners } from "./abandon.ts";
import { readManifest, readResults } from "./artifacts.ts";
import { behindNow } from "./behind.ts";
import { say } from "./conversation.ts";
import { cosmetic } from "./errors.ts";
import { closeGate, yieldGate } from "./gate-writer.ts";
import { publishGroup, summarizeRun } from "./group-report.ts";
import { AppliedList, journalIn } from "./history.ts";
import { locksOf, release } from "./locking.ts";
import type { Job } from "./ports.ts";
import { reportContext } from "./report-context.ts";
import { tidy } from "./tidy.ts";

/** The merge-gate step, which ends every run: the verdict first, then the reports, the locks and the tidying. */
export async function conclude(job: Job, request: Request): Promise<void> {
  try {
    const manifest = await readManifest(job);
    const results = await readResults(job, manifest);
    if (isForPullRequest(request)) await concludePullRequest(job, manifest, request, results);
    else await summarizeRun(job, manifest, results, []);
    const { problems } = manifest.impact;
    if (stopsRun(request, manifest.impact))
      throw new Error([...new Set(problems.map(({ message }) => message))].join("\n\n"));
  } catch (error) {
    const verdict = red(
      "The run could not be judged",
      `${code(messageOf(error).slice(0, 1_000))} Comment \`/plan\` once that is mended.`,
    );
    await cosmetic(job.log, "close the run's checks", () => abandon(job, request, verdict));
    throw error;
  }
}

async function concludePullRequest(
  job: Job,
  manifest: Manifest,
  request: PullRequestRequest,
  results: readonly UnitResult[],
): Promise<void> {
  const { impact, targets, kept } = manifest;
  const context = reportContext(job, manifest);
  const pr = await job.pulls.get(request.pr);
  const checks = await job.checks.list(request.head);
  const comments = await job.comments.list(pr.number);
  const list = new AppliedList(job.comments, pr.number, comments);
  const held = await locksOf(job.locks, pr.number);

  const byLabel = new Map(results.map((result) => [result.label, result]));
  const records = targets.flatMap((target) => {
    const result = byLabel.get(target.unit.label);
    // A group's report is posted below, after the gate.
    const report = manifest.grouped ? { url: job.url, at: job.now() } : result?.report;
    return (result && recordOf(context.command, target, { ...result, report })) ?? [];
  });
  const facts: GateFacts = {
    applying: request.command === "apply",
    baseRef: request.baseRef,
    impact,
    expected: targets.map(({ unit }) => unit.label),
    results,
    standings: standingsFrom([...journalIn(checks, pr.number), ...records]),
    applied: mergeApplied(appliedByLocks(held), list.units),
    held,
    kept,
  };
  const stale = refuseStale(request, pr);
  // After a change of base the commit is the same, and its gate belongs to the run for the new base.
  if (stale && pr.baseRef !== request.baseRef) await yieldGate(job, request.head, refusedVerdict("Superseded", stale));
  else if (movesGate(request)) await closeGate(job, request.head, await judge(job, manifest, facts));

  const current = stale === undefined;
  let sharedReport: string | undefined;
  if (manifest.grouped) sharedReport = await publishGroup(job, manifest, pr.number, results, facts.standings);
  if (stopsRun(request, impact) && current) {
    sharedReport = (
      await say(job, pr.number, { topic: context.command }, problemsComment(verbOf(context.command), impact.problems))
    ).url;
  }
  await cosmetic(job.log, "close unfinished checks", () =>
    closeSpinners(
      job,
      checks.filter(({ id }) => id !== manifest.groupCheckId),
    ),
  );

  if (facts.applied.length > list.units.length) await list.write(facts.applied);
  if (pr.state !== "open") {
    await release(job.locks, held);
  } else if (current && impact.problems.length === 0) {
    const touched = [...impact.units, ...pendingDestroys(impact, facts.standings)].map(({ unit }) => unit.label);
    await release(job.locks, spareLocks(held, new Set(touched), facts.applied));
  }
  await tidy(job, {
    manifest,
    pr: pr.number,
    results,
    standings: facts.standings,
    checks,
    comments,
    sharedReport,
    current,
  });
}

/** The base may have moved while the run waited or worked, which matters only to a verdict that would be green. */
async function judge(job: Job, manifest: Manifest, facts: GateFacts): Promise<Verdict> {
  const verdict = mergeGate(facts);
  if (!verdict.green) return verdict;
  return mergeGate({ ...facts, impact: { ...facts.impact, behind: await behindNow(job, manifest) } });
}
