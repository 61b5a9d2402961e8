import { blindSpots } from "@tf-pr-ops/core/decide/chains";
import { reportsAlone } from "@tf-pr-ops/core/decide/left-out/standby";
import { recordOf } from "@tf-pr-ops/core/decide/records";
import { stopsRun } from "@tf-pr-ops/core/decide/scope";
import { awaitsReview, modeOfResult } from "@tf-pr-ops/core/decide/second-look";
import type { UnitStatuses } from "@tf-pr-ops/core/decide/unit-status";
import { checkName, groupCheck } from "@tf-pr-ops/core/report/checks";
import { SUMMARY_LIMIT } from "@tf-pr-ops/core/report/fit";
import { type GroupReport, groupComment } from "@tf-pr-ops/core/report/group-comment";
import { groupStatus } from "@tf-pr-ops/core/report/group-status";
import type { Outlook } from "@tf-pr-ops/core/report/next-step";
import { problemsComment } from "@tf-pr-ops/core/report/notices";
import type { ReportContext } from "@tf-pr-ops/core/report/run-context";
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
function summarize(job: Job, context: ReportContext, report: GroupReport): Promise<void> {
  return job.log.summarize(groupComment(context, report, SUMMARY_LIMIT));
}

/** The only report of a run on a branch. */
export function summarizeRun(job: Job, manifest: Manifest, results: readonly UnitResult[]): Promise<void> {
  const { problems } = manifest.impact;
  if (stopsRun(manifest.request, manifest.impact)) return job.log.summarize(problemsComment("Plan", problems));
  const all = withLostResults(job, manifest, results).map(([, result]) => result);
  return summarize(job, reportContext(job, manifest), { results: all, provisional: [] });
}

export interface GroupFacts {
  readonly pr: number;
  readonly results: readonly UnitResult[];
  readonly statuses: UnitStatuses;
  readonly outlook: Outlook | undefined;
  /** Set for an apply that ran nothing, which gets a reply in place of a report. */
  readonly idle: boolean;
}

/** Posts the one report of a run, or of those of its units that have none of their own, and stores its records in as few checks as hold them. Gives the report's URL. */
export async function publishGroup(
  job: Job,
  manifest: Manifest,
  { pr, results, statuses, outlook, idle }: GroupFacts,
): Promise<string | undefined> {
  const context = reportContext(job, manifest);
  const { mode, run, trigger } = context;
  const pairs = withLostResults(job, manifest, results).filter(([target]) => !reportsAlone(manifest, target));
  const all = pairs.map(([, result]) => result);
  const plans = all.filter((result) => modeOfResult(mode, result) !== "apply");
  const provisional = [...blindSpots(manifest.impact, plans, statuses).keys()];
  const content = { results: all, provisional, outlook, shortOfWrites: manifest.shortOfWrites };

  const superseded = all.every(({ outcome }) => outcome.kind === "superseded");
  // A report with a second look counts as a plan, which no later apply hides.
  const topic = all.some(awaitsReview) ? "plan" : run.command;
  const report = superseded || idle ? undefined : await postComment(job, pr, { topic }, groupComment(context, content));
  const records = pairs.flatMap(([target, result]) => recordOf(mode, target, { ...result, report }) ?? []);
  const shown = superseded
    ? ({ conclusion: "neutral", title: "Not run: the pull request closed or moved on", text: "" } as const)
    : { ...groupStatus(context, all), text: report ? `[Read the report](${report.url}).` : "" };
  await appendToJournal(job, {
    pr,
    head: run.head,
    records,
    checkId: manifest.groupCheckId,
    name: (page) => checkName(run, `${count(all.length, "unit")}${page > 1 ? `, part ${page}` : ""}`),
    content: (marker) => groupCheck({ run, trigger }, shown, marker),
  });
  await summarize(job, context, content);
  return report?.url;
}
