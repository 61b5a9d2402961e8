import { blindSpots } from "@tf-pr-ops/core/decide/chains";
import { recordOf } from "@tf-pr-ops/core/decide/records";
import { stopsRun } from "@tf-pr-ops/core/decide/scope";
import { awaitsReview } from "@tf-pr-ops/core/decide/second-look";
import type { UnitStatuses } from "@tf-pr-ops/core/decide/unit-status";
import { checkName, groupCheck } from "@tf-pr-ops/core/report/checks";
import { SUMMARY_LIMIT } from "@tf-pr-ops/core/report/fit";
import { type GroupReport, groupComment, groupStatus } from "@tf-pr-ops/core/report/group-comment";
import { problemsComment } from "@tf-pr-ops/core/report/notices";
import type { ReportContext } from "@tf-pr-ops/core/report/run-context";
import type { Conclusion } from "@tf-pr-ops/core/report/status";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { UnitResult } from "@tf-pr-ops/core/stored/results";
import { count } from "@tf-pr-ops/core/text/plural";
import type { Comment } from "../ports/github.ts";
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

/** One report's share of a run. */
interface Section extends GroupReport {
  readonly context: ReportContext;
  readonly topic: string;
}

/** An apply's second looks get a plan report of their own, which no later apply hides. */
function sectionsOf(
  context: ReportContext,
  { impact }: Manifest,
  all: readonly UnitResult[],
  statuses: UnitStatuses,
): Section[] {
  const section = (mode: ReportContext["mode"], topic: string, results: readonly UnitResult[]): Section => {
    const provisional = mode === "apply" ? [] : [...blindSpots(impact, results, statuses).keys()];
    return { context: { ...context, mode }, topic, results, provisional };
  };
  const [own, looks] = [all.filter(({ secondLook }) => !secondLook), all.filter(({ secondLook }) => secondLook)];
  return [
    ...(own.length > 0 || looks.length === 0 ? [section(context.mode, context.run.command, own)] : []),
    ...(looks.length > 0 ? [section("plan", "plan", looks)] : []),
  ];
}

/** The job summary has room for every unit, which a comment may not. */
function summarize(job: Job, sections: readonly Section[]): Promise<void> {
  const limit = Math.floor(SUMMARY_LIMIT / sections.length) - 2;
  return job.log.summarize(sections.map((section) => groupComment(section.context, section, limit)).join("\n\n"));
}

/** The only report of a run on a branch. */
export function summarizeRun(job: Job, manifest: Manifest, results: readonly UnitResult[]): Promise<void> {
  const { problems } = manifest.impact;
  if (stopsRun(manifest.request, manifest.impact)) return job.log.summarize(problemsComment("Plan", problems));
  const all = withLostResults(job, manifest, results).map(([, result]) => result);
  const context = reportContext(job, manifest);
  return summarize(job, [{ context, topic: context.run.command, results: all, provisional: [] }]);
}

/** Posts the report of a large run, and stores its records in as few checks as hold them. Gives the report's URL. */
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
  const sections = sectionsOf(context, manifest, all, statuses);

  const superseded = all.every(({ outcome }) => outcome.kind === "superseded");
  // Only plans are recorded with their report, and theirs is the last.
  let report: Comment | undefined;
  for (const section of superseded ? [] : sections)
    report = await postComment(job, pr, { topic: section.topic }, groupComment(section.context, section));
  const records = pairs.flatMap(([target, result]) => recordOf(mode, target, { ...result, report }) ?? []);
  const shown = report
    ? { ...statusOfAll(mode, sections), text: `[Read the report](${report.url}).` }
    : ({ conclusion: "neutral", title: "Not run: the pull request closed or moved on", text: "" } as const);
  await appendToJournal(job, {
    pr,
    head: run.head,
    records,
    checkId: manifest.groupCheckId,
    name: (page) => checkName(run, `${count(all.length, "unit")}, part ${page}`),
    content: (marker) => groupCheck({ run, trigger }, shown, marker),
  });
  await summarize(job, sections);
  return report?.url;
}

function statusOfAll(
  mode: ReportContext["mode"],
  sections: readonly Section[],
): { conclusion: Conclusion; title: string } {
  const statuses = sections.map(({ context, results }) => {
    const { conclusion, title } = groupStatus(context, results);
    return { conclusion, title: context.mode === mode ? title : `a second look at ${title}` };
  });
  const any = (wanted: Conclusion): boolean => statuses.some(({ conclusion }) => conclusion === wanted);
  const waits = any("neutral") || sections.some(({ results }) => results.some(awaitsReview));
  return {
    conclusion: any("failure") ? "failure" : waits ? "neutral" : "success",
    title: statuses.map(({ title }) => title).join("; "),
  };
}
