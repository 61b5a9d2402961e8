import { createHash } from "node:crypto";
import { type Standings, shiftingUpstreams } from "@tf-pr-ops/core/decide/standing";
import { isOutdatedRow, type Sweep, supersedes } from "@tf-pr-ops/core/decide/sweep";
import { outdatedComment, removedComment, settingsComment } from "@tf-pr-ops/core/report/notices";
import { markProvisional } from "@tf-pr-ops/core/report/unit-comment";
import { outdatedMarker, type Subject, subjectMarker } from "@tf-pr-ops/core/stored/comment-markers";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import type { UnitResult } from "@tf-pr-ops/core/stored/results";
import { runMarker } from "@tf-pr-ops/core/stored/run-marker";
import { cosmetic } from "./errors.ts";
import type { Check, Comment, CommentEdit, Job } from "./ports.ts";

export interface Aftermath {
  readonly manifest: Manifest;
  readonly pr: number;
  readonly results: readonly UnitResult[];
  readonly standings: Standings;
  /** The checks and comments as they were when the last job began. */
  readonly checks: readonly Check[];
  readonly comments: readonly Comment[];
  /** The URL of the report that covers the whole run, if there is one. */
  readonly sharedReport: string | undefined;
  /** Whether the pull request is still open at the run's commit. */
  readonly current: boolean;
}

type LiveComment = Comment & Subject;

/** Posts the run's notices, and marks what it replaced as outdated, in a few batched requests. */
export async function tidy(job: Job, after: Aftermath): Promise<void> {
  const { manifest, results, standings } = after;
  const overtaken = results.some(({ label, at }) => at < (standings.get(label)?.at ?? 0));
  if (overtaken) return;
  const { command, patterns } = manifest.request;
  const sweepOf = (reported: readonly UnitResult[]): Sweep => ({
    topic: command,
    reported: new Set(reported.filter(({ outcome }) => outcome.kind !== "superseded").map(({ label }) => label)),
    whole: after.current && patterns.length === 0,
    grouped: manifest.grouped,
  });
  const live = after.comments.flatMap((comment): LiveComment[] => {
    const subject = subjectMarker.read(comment.body);
    return subject && !outdatedMarker.read(comment.body) ? [{ ...comment, ...subject }] : [];
  });

  await cosmetic(job.log, "mark earlier comments as outdated", async () => {
    const outdated = [
      ...(await refreshNotices(job, after, live)),
      ...outdatedReports(job, after, live, sweepOf(results.filter(({ report }) => report ?? after.sharedReport))),
    ];
    await job.comments.edit([...provisionalEdits(after), ...(job.options.minimizeOutdated ? outdated : [])]);
  });
  await cosmetic(job.log, "mark earlier checks as outdated", () =>
    job.checks.retire(
      outdatedRows(job, after.checks, sweepOf(results)),
      "neutral",
      `Outdated: superseded by #${job.run.number}`,
    ),
  );
}

function outdate({ id, body }: Comment, replacementUrl: string): CommentEdit {
  return { id, body: outdatedComment(body, replacementUrl), minimize: true };
}

function outdatedReports(
  job: Job,
  { results, sharedReport }: Aftermath,
  live: readonly LiveComment[],
  sweep: Sweep,
): CommentEdit[] {
  const urls = new Map(results.flatMap(({ label, report }) => (report ? [[label, report.url]] : [])));
  const own = new Set(urls.values());
  const isOwn = ({ key, url, label }: LiveComment): boolean =>
    own.has(url) || (key.startsWith(`${job.run.id}.`) && label !== undefined && !urls.has(label));
  return live
    .filter((comment) => !isOwn(comment) && supersedes(sweep, comment))
    .map((comment) => outdate(comment, urls.get(comment.label ?? "") ?? sharedReport ?? job.run.url));
}

function provisionalEdits({ manifest, results, comments, standings }: Aftermath): CommentEdit[] {
  if (manifest.request.command === "apply") return [];
  return results.flatMap(({ plan, report }) => {
    const upstreams = shiftingUpstreams(plan?.readsOutputsOf ?? [], standings);
    const comment = comments.find(({ url }) => url === report?.url);
    if (!comment || upstreams.length === 0) return [];
    const body = markProvisional(comment.body, upstreams);
    return body === comment.body ? [] : [{ id: comment.id, body }];
  });
}

/** A notice is posted once, and again only when its text changes. */
async function refreshNotices(
  job: Job,
  { manifest: { request, impact }, pr, current }: Aftermath,
  live: readonly LiveComment[],
): Promise<CommentEdit[]> {
  if (!current || impact.problems.length > 0) return [];
  const notices = {
    removed: impact.removed.length > 0 && removedComment(impact.removed, request.baseRef),
    settings: impact.settingsChanges.length > 0 && settingsComment(impact.settingsChanges),
  };
  const edits: CommentEdit[] = [];
  for (const [topic, text] of Object.entries(notices)) {
    const earlier = live.filter((comment) => comment.topic === topic);
    const key = createHash("sha256").update(String(text)).digest("hex").slice(0, 16);
    let standing: Comment | undefined = earlier.at(-1)?.key === key ? earlier.at(-1) : undefined;
    if (text && !standing) standing = await job.comments.post(pr, `${text}\n\n${subjectMarker.write({ topic, key })}`);
    edits.push(
      ...earlier
        .filter((comment) => comment !== standing)
        .map((comment) => outdate(comment, standing?.url ?? job.run.url)),
    );
  }
  return edits;
}

function outdatedRows({ run }: Job, checks: readonly Check[], sweep: Sweep): Check[] {
  const firstCheckId = checks.find(({ runId }) => runId === run.id)?.id ?? 0;
  return checks.filter(({ id, conclusion, title, summary }) => {
    const facts = title.startsWith("Outdated") ? undefined : runMarker.read(summary);
    return (
      facts && isOutdatedRow(sweep, { id, facts, completed: conclusion !== undefined }, { id: run.id, firstCheckId })
    );
  });
}
