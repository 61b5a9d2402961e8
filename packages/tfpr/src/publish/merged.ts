import { isOutstanding, leftRows } from "@tf-pr-ops/core/decide/moves/red-merges";
import { mergedOnRedComment } from "@tf-pr-ops/core/report/ledger-notices";
import { leftUnitOf } from "@tf-pr-ops/core/report/red-merges";
import { subjectMarker } from "@tf-pr-ops/core/stored/comment-markers";
import type { Job } from "../ports/job.ts";
import { ledgerAccess, readLedger } from "../state/ledger.ts";
import type { PullRequestState } from "../state/pull-request.ts";
import { postComment } from "./replies.ts";

const TOPIC = "merged";

/** Names what a merge has left unapplied. The job of the close and a run that ends after it may both get here. */
export async function reportRedMerge(
  job: Job,
  { pr, listed, requests }: PullRequestState,
  labels: readonly string[],
  baseRef: string,
  lacked: readonly string[],
): Promise<void> {
  if (listed.comments.some(({ body }) => subjectMarker.find(body)?.topic === TOPIC)) return;
  const gone = requests.all.flatMap(({ label, operation }) => (operation.kind === "destroy" ? label : []));
  const rows = leftRows((await readLedger(job)).rows).filter((row) => row.left.pr === pr && isOutstanding(row));
  const left = (await ledgerAccess(job)) === "write" ? rows.map((row) => leftUnitOf(row.left)) : undefined;
  await postComment(job, pr, { topic: TOPIC }, mergedOnRedComment(labels, baseRef, gone, lacked, left));
}
