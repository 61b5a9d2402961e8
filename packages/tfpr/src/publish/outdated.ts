import { createHash } from "node:crypto";
import { blindSpots } from "@tf-pr-ops/core/decide/chains";
import { leftOutUnits } from "@tf-pr-ops/core/decide/left-out/impact";
import { type Coverage, isOutdatedRow, supersedes } from "@tf-pr-ops/core/decide/outdated";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { modeOfResult } from "@tf-pr-ops/core/decide/second-look";
import type { UnitStatuses } from "@tf-pr-ops/core/decide/unit-status";
import { markProvisional } from "@tf-pr-ops/core/report/chains";
import { deadlockComment, lapsedComment } from "@tf-pr-ops/core/report/ledger-notices";
import { withLeftOutCount } from "@tf-pr-ops/core/report/left-out";
import { outdatedComment, removedComment, settingsComment } from "@tf-pr-ops/core/report/notices";
import { outdatedMarker, type Subject, subjectMarker } from "@tf-pr-ops/core/stored/comment-markers";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import type { UnitResult } from "@tf-pr-ops/core/stored/results";
import { runMarker } from "@tf-pr-ops/core/stored/run-marker";
import type { Check, Comment, CommentEdit } from "../ports/github.ts";
import type { Job } from "../ports/job.ts";
import type { PullRequestState } from "../state/pull-request.ts";
import { bestEffort } from "./best-effort.ts";

export interface FinishedRun {
  readonly manifest: Manifest;
  readonly results: readonly UnitResult[];
  /** As it was when the last job began. */
  readonly state: PullRequestState;
  readonly statuses: UnitStatuses;
  /** The units that a move stands against. */
  readonly twins: ReadonlyMap<string, Refusal>;
  /** The pull requests that wait for each other, if this is one of them. */
  readonly deadlock: readonly number[] | undefined;
  /** The URL of the report that covers the whole run, if there is one. */
  readonly sharedReport: string | undefined;
  /** Whether the pull request is still open at the run's commit. */
  readonly current: boolean;
}

type LiveComment = Comment & Subject;

/** Posts the run's notices, and marks what it replaced as outdated, in a few batched requests. */
export async function markOutdated(job: Job, after: FinishedRun): Promise<void> {
  const { manifest, results, state, statuses } = after;
  const overtaken = results.some(({ label, at }) => at < (statuses.get(label)?.at ?? 0));
  if (overtaken) return;
  const { patterns, environments } = manifest.request;
  const labelsIn = (some: readonly UnitResult[]): Set<string> => new Set(some.map(({ label }) => label));
  const coverageOf = (reported: readonly UnitResult[]): Coverage => ({
    mode: policyFor(manifest.request).mode,
    reported: labelsIn(reported.filter(({ outcome }) => outcome.kind !== "superseded")),
    // A second look that failed leaves the plan before it standing.
    plannedAgain: labelsIn(reported.filter(({ secondLook, outcome }) => secondLook && outcome.kind !== "failed")),
    whole: after.current && patterns.length === 0,
    grouped: after.sharedReport !== undefined && manifest.grouped && patterns.length === 0 && !environments,
  });
  // A summary only mentions a unit that an earlier apply landed, so that apply's report stays.
  const isReported = ({ report, outcome }: UnitResult): boolean =>
    report !== undefined || (after.sharedReport !== undefined && outcome.kind !== "already-applied");
  const live = state.listed.comments.flatMap((comment): LiveComment[] => {
    const subject = subjectMarker.find(comment.body);
    return subject && !outdatedMarker.find(comment.body) ? [{ ...comment, ...subject }] : [];
  });

  await bestEffort(job.log, "mark earlier comments as outdated", async () => {
    const outdated = [
      ...(await refreshNotices(job, after, live)),
      ...outdatedReports(job, after, live, coverageOf(results.filter(isReported))),
    ];
    await job.comments.edit([...correctedReports(after), ...(job.options.minimizeOutdated ? outdated : [])]);
  });
  await bestEffort(job.log, "mark earlier checks as outdated", () =>
    job.checks.close(
      outdatedRows(job, state.listed.checks, coverageOf(results)),
      "outdated",
      `Outdated: superseded by #${job.run.number}`,
    ),
  );
}

function outdate({ id, body }: Comment, replacementUrl: string): CommentEdit {
  return { id, body: outdatedComment(body, replacementUrl), minimize: true };
}

function outdatedReports(
  job: Job,
  { results, sharedReport }: FinishedRun,
  live: readonly LiveComment[],
  coverage: Coverage,
): CommentEdit[] {
  const urls = new Map(results.flatMap(({ label, report }) => (report ? [[label, report.url]] : [])));
  const own = new Set(urls.values());
  const isOwn = ({ key, url, label }: LiveComment): boolean =>
    own.has(url) || (key.startsWith(`${job.run.id}.`) && label !== undefined && !urls.has(label));
  return live
    .filter((comment) => !isOwn(comment) && supersedes(coverage, comment))
    .map((comment) => outdate(comment, urls.get(comment.label ?? "") ?? sharedReport ?? job.run.url));
}

/** Adds to the plans' comments what only the whole run shows. */
function correctedReports({ manifest, results, state, statuses }: FinishedRun): CommentEdit[] {
  const { mode } = policyFor(manifest.request);
  const plans = results.filter((result) => modeOfResult(mode, result) !== "apply");
  const provisional = blindSpots(manifest.impact, plans, statuses);
  const leftOut = manifest.impact.reached && leftOutUnits(manifest.impact).length;
  return results.flatMap(({ label, plan, report }) => {
    const spots = provisional.get(label);
    const comment = state.listed.comments.find(({ url }) => url === report?.url);
    if (!comment) return [];
    const marked = plan && spots ? markProvisional(comment.body, plan, spots) : comment.body;
    const body = leftOut === undefined ? marked : withLeftOutCount(marked, leftOut);
    return body === comment.body ? [] : [{ id: comment.id, body }];
  });
}

/** A notice is posted once, and again only when its text changes. */
async function refreshNotices(
  job: Job,
  {
    manifest: { request, impact, renames, lapsed = [] },
    state: { pr, requests },
    statuses,
    twins,
    current,
    deadlock,
  }: FinishedRun,
  live: readonly LiveComment[],
): Promise<CommentEdit[]> {
  if (!current || impact.problems.length > 0) return [];
  // The base branch lacks a stray and a unit that an earlier merge left, and a request has a comment of its own.
  const removed = impact.removed.filter(
    ({ unit, from }) => !from && !unit.leftBy && (statuses.get(unit.label)?.operation.kind ?? "update") === "update",
  );
  // An unlock may have come since discovery.
  const setAside = lapsed.filter(({ label }) => requests.all.some((each) => each.label === label));
  const notices = {
    // A revert knows nothing of the other requests.
    ...(!impact.revert && { lapsed: setAside.length > 0 && lapsedComment(setAside) }),
    removed: removed.length > 0 && removedComment(removed, request.baseRef, renames, twins),
    settings: impact.settingsChanges.length > 0 && settingsComment(impact),
    deadlock: deadlock !== undefined && deadlockComment(deadlock),
  };
  const edits: CommentEdit[] = [];
  for (const [topic, text] of Object.entries(notices)) {
    const earlier = live.filter((comment) => comment.topic === topic);
    const key = createHash("sha256").update(String(text)).digest("hex").slice(0, 16);
    let shown: Comment | undefined = earlier.at(-1)?.key === key ? earlier.at(-1) : undefined;
    if (text && !shown) {
      const body = `${text}\n\n${subjectMarker.write({ topic, key })}`;
      shown = await job.comments.post(pr, body);
      for (const other of topic === "deadlock" ? (deadlock ?? []) : [])
        if (other !== pr) await job.comments.post(other, body);
    }
    edits.push(
      ...earlier.filter((comment) => comment !== shown).map((comment) => outdate(comment, shown?.url ?? job.run.url)),
    );
  }
  return edits;
}

function outdatedRows({ run }: Job, checks: readonly Check[], coverage: Coverage): Check[] {
  const firstCheckId = checks.find(({ runId }) => runId === run.id)?.id ?? 0;
  return checks.filter(({ id, conclusion, outdated, summary }) => {
    const facts = outdated ? undefined : runMarker.find(summary);
    return (
      facts && isOutdatedRow(coverage, { id, facts, completed: conclusion !== undefined }, { id: run.id, firstCheckId })
    );
  });
}
