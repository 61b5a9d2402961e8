import { canWrite } from "@tf-pr-ops/core/decide/admission";
import { refuseUnapproved } from "@tf-pr-ops/core/decide/approval";
import { APPROVAL_NAME, approvalCheck } from "@tf-pr-ops/core/report/checks";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import type { PullRequests } from "../../ports/github.ts";
import type { Job } from "../../ports/job.ts";

export async function refuseUnreviewed(
  { pulls, options }: Pick<Job, "pulls" | "options">,
  pr: number,
): Promise<Refusal | undefined> {
  return refuseUnapproved(await pulls.reviewDecision(pr), options.allowUnreviewed);
}

export async function showApproval(
  job: Pick<Job, "pulls" | "options" | "checks" | "url">,
  pr: number,
  head: string,
): Promise<void> {
  await job.checks.create(head, APPROVAL_NAME, approvalCheck(await refuseUnreviewed(job, pr), job.url));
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
