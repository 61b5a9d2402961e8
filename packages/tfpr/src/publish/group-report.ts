import { unsureUpstreams } from "@tf-pr-ops/core/decide/chains";
import { recordOf } from "@tf-pr-ops/core/decide/records";
import { stopsRun } from "@tf-pr-ops/core/decide/scope";
import type { UnitStatuses } from "@tf-pr-ops/core/decide/unit-status";
import { changingUpstreams } from "@tf-pr-ops/core/decide/unit-status";
import { checkName, groupCheck } from "@tf-pr-ops/core/report/checks";
import { SUMMARY_LIMIT } from "@tf-pr-ops/core/report/fit";
import { groupComment, groupStatus } from "@tf-pr-ops/core/report/group-comment";
import { problemsComment } from "@tf-pr-ops/core/report/notices";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { UnitResult } from "@tf-pr-ops/core/stored/results";
import { count } from "@tf-pr-ops/core/text/plural";
import type { Job } from "../ports/job.ts";
import { appendToJournal } from "../state/journal.ts";
import { postComment } from "./replies.ts";
import { reportContext } from "./report-context.ts";

function withLostResults(job: Job, { targets }: Manifest, results: readonly UnitResult[]): [Target, UnitResult][] {
  const byLabel = new Map(results.map((result) => [result.label, result]));
  const outcome = { kind: "failed", error: "Its job was cancelled or crashed, or its result was lost." } as const;
  return targets.map((target) => {
    const { label } = target.unit;
    return [
      target,
      byLabel.get(label) ?? { label, at: job.clock.now(), outcome, steps: [], output: "", jobUrl: job.run.url },
    ];
  });
}

/** The job summary has room for every unit, which a comment may not. */
export function summarizeRun(
  job: Job,
  manifest: Manifest,
  results: readonly UnitResult[],
  provisional: readonly string[],
): Promise<void> {
  const { problems } = manifest.impact;
  if (stopsRun(manifest.request, manifest.impact)) return job.log.summarize(problemsComment("Plan", problems));
  const all = withLostResults(job, manifest, results).map(([, result]) => result);
  return job.log.summarize(groupComment(reportContext(job, manifest), { results: all, provisional }, SUMMARY_LIMIT));
}

/** Posts the one report of a large run, and stores its records in as few checks as hold them. Gives the report's URL. */
export async function publishGroup(
  job: Job,
  manifest: Manifest,
  pr: number,
  results: readonly UnitResult[],
  statuses: UnitStatuses,
): Promise<string | undefined> {
  const context = reportContext(job, manifest);
  const { mode, run, trigger } = context;
  const pairs = withLostResults(job, manifest, results);
  const all = pairs.map(([, result]) => result);
  const provisional = all
    .filter(
      ({ plan }) =>
        mode !== "apply" &&
        plan &&
        (plan.mocked.length > 0 || changingUpstreams(unsureUpstreams(plan), statuses).length > 0),
    )
    .map(({ label }) => label);

  const superseded = all.every(({ outcome }) => outcome.kind === "superseded");
  const report = superseded
    ? undefined
    : await postComment(job, pr, { topic: run.command }, groupComment(context, { results: all, provisional }));
  const records = pairs.flatMap(([target, result]) => recordOf(mode, target, { ...result, report }) ?? []);
  const { failed, title } = groupStatus(context, all);
  const shown = report
    ? ({ conclusion: failed ? "failure" : "success", title, text: `[Read the report](${report.url}).` } as const)
    : ({ conclusion: "neutral", title: "Not run: the pull request closed or moved on", text: "" } as const);
  await appendToJournal(job, {
    pr,
    head: run.head,
    records,
    checkId: manifest.groupCheckId,
    name: (page) => checkName(run, `${count(all.length, "unit")}, part ${page}`),
    content: (marker) => groupCheck({ run, trigger }, shown, marker),
  });
  await summarizeRun(job, manifest, results, provisional);
  return report?.url;
}
