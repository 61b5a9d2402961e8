import { canWrite } from "@tf-pr-ops/core/decide/admission";
import { refuseUnapproved } from "@tf-pr-ops/core/decide/approval";
import { APPROVAL_NAME, approvalCheck } from "@tf-pr-ops/core/report/checks";
import { type ApproverNeed, approversMarker } from "@tf-pr-ops/core/stored/approvers";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import type { PullRequests } from "../../ports/github.ts";
import type { Job } from "../../ports/job.ts";
import { needsIn } from "../../state/approver-needs.ts";
import { unmetNeeds } from "./approvers.ts";

export async function refuseUnreviewed(
  { pulls, options }: Pick<Job, "pulls" | "options">,
  pr: number,
): Promise<Refusal | undefined> {
  return refuseUnapproved(await pulls.reviewDecision(pr), options.allowUnreviewed);
}

/**
 * Writes the approval row. A run that has discovered its units gives their `found` needs, which the row stores: an
 * empty list only when `replacing` another. A review's run takes the stored ones and stores none,
 * so that it cannot bury newer ones.
 */
export async function showApproval(
  job: Pick<Job, "pulls" | "options" | "checks" | "url">,
  pr: number,
  head: string,
  found?: readonly ApproverNeed[],
  { replacing = false } = {},
): Promise<void> {
  const waits = await unmetNeeds(job.pulls, pr, found ?? needsIn(await job.checks.list(head), pr));
  const marker = found && (found.length > 0 || replacing) ? approversMarker.write({ pr, needs: found }) : undefined;
  const refusal = await refuseUnreviewed(job, pr);
  await job.checks.create(head, APPROVAL_NAME, approvalCheck({ refusal, waits, marker }, job.url));
}

/** Anyone can approve in a public repository, so only a writer's approval counts. */
export async function latestApproval(
  pulls: Pick<PullRequests, "approvals" | "permission">,
  pr: number,
): Promise<number | undefined> {
  for (const { login, at } of (await pulls.approvals(pr)).toSorted((a, b) => b.at - a.at)) {
    if (canWrite(await pulls.permission(login))) return at;
  }
  return undefined;
}
