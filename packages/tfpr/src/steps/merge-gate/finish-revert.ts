import type { PullRequestRecords } from "@tf-pr-ops/core/decide/pull-request-records";
import { endOfRevert } from "@tf-pr-ops/core/decide/revert/finish";
import { revertedComment } from "@tf-pr-ops/core/report/revert";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import type { Job } from "../../ports/job.ts";
import type { PullRequestState } from "../../state/pull-request.ts";

/**
 * Ends a revert that has landed. It must come before its units leave the applied list: from then on only this comment
 * tells that the applies recorded at earlier commits no longer hold.
 */
export async function finishRevert(
  job: Job,
  { request, impact }: Manifest,
  state: PullRequestState,
  records: PullRequestRecords,
): Promise<void> {
  const end = endOfRevert(impact, state.facts, records);
  if (!end) return;
  await job.comments.post(state.pr, revertedComment({ ...end, baseRef: request.baseRef, at: job.clock.now() }));
  await state.requests.withdraw(end.requests);
}
