import { recordOf } from "@tf-pr-ops/core/decide/records";
import { stopsRun } from "@tf-pr-ops/core/decide/scope";
import { type Standings, shiftingUpstreams } from "@tf-pr-ops/core/decide/standing";
import { checkName, journalChecks } from "@tf-pr-ops/core/report/checks";
import { SUMMARY_LIMIT } from "@tf-pr-ops/core/report/fit";
import { groupComment, groupStatus } from "@tf-pr-ops/core/report/group-comment";
import { problemsComment } from "@tf-pr-ops/core/report/notices";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { UnitResult } from "@tf-pr-ops/core/stored/results";
import { count } from "@tf-pr-ops/core/text/plural";
import { say } from "./conversation.ts";
import type { Job } from "./ports.ts";
import { reportContext } from "./report-context.ts";

function withLostResults(job: Job, { targets }: Manifest, results: readonly UnitResult[]): [Target, UnitResult][] {
  const byLabel = new Map(results.map((result) => [result.label, result]));
  const outcome = { kind: "failed", error: "Its job was cancelled or crashed, or its result was lost." } as const;
  return targets.map((target) => {
    const { label } = target.unit;
    return [
      target,
      byLabel.get(label) ?? { label, at: job.now(), outcome, steps: [], output: "", jobUrl: job.run.url },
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
  standings: Standings,
): Promise<string | undefined> {
  const context = reportContext(job, manifest);
  const { command, run, trigger } = context;
  const pairs = withLostResults(job, manifest, results);
  const all = pairs.map(([, result]) => result);
  const provisional = all
    .filter(
      ({ plan }) =>
        command !== "apply" &&
        plan &&
        (plan.mocked.length > 0 || shiftingUpstreams(plan.readsOutputsOf, standings).length > 0),
    )
    .map(({ label }) => label);

  const superseded = all.every(({ outcome }) => outcome.kind === "superseded");
  const report = superseded
    ? undefined
    : await say(job, pr, { topic: command }, groupComment(context, { results: all, provisional }));
  const records = pairs.flatMap(([target, result]) => recordOf(command, target, { ...result, report }) ?? []);
  const { failed, title } = groupStatus(context, all);
  const pages = journalChecks(
    { run, trigger },
    pr,
    records,
    report
      ? { conclusion: failed ? "failure" : "success", title, text: `[Read the report](${report.url}).` }
      : { conclusion: "neutral", title: "Not run: the pull request closed or moved on", text: "" },
  );
  for (const [index, page] of pages.entries()) {
    if (index === 0 && manifest.groupCheckId !== undefined) await job.checks.update(manifest.groupCheckId, page);
    else await job.checks.create(run.head, checkName(run, `${count(all.length, "unit")}, part ${index + 1}`), page);
  }
  await summarizeRun(job, manifest, results, provisional);
  return report?.url;
}
