import { isForPullRequest } from "@tf-pr-ops/core/stored/request";
import type { Job } from "../../ports/job.ts";
import { replyingToFailure } from "../../publish/replies.ts";
import { readManifest } from "../../state/artifacts.ts";
import { claimApply } from "../shared/apply-claim.ts";

/**
 * The claim step, which writes the git ledger for an apply job: that one runs the repository's code, so it may not.
 * A refusal is left to it, since it asks the same questions and reports the answers.
 */
export async function claim(job: Job): Promise<void> {
  const manifest = await readManifest(job);
  const { request } = manifest;
  if (!isForPullRequest(request)) throw new Error("An apply needs a pull request.");
  await replyingToFailure(job, request, request.command, () => claimApply(job, manifest, request));
}
