import type { BehindBase } from "@tf-pr-ops/core/stored/impact";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Job } from "../../ports/job.ts";

/** What the base branch has changed under the run's units by now. It throws when that cannot be told. */
export async function behindBaseNow(
  job: Pick<Job, "pulls" | "repository">,
  { request, base, impact, pinned }: Manifest,
): Promise<readonly BehindBase[]> {
  const tip = await job.pulls.branchTip(request.baseRef);
  if (tip === base) return impact.behind;
  try {
    return (
      await job.repository.assess(
        tip,
        request.head,
        pinned.map((label) => ({ label, states: [] })),
      )
    ).behind;
  } catch (error) {
    throw new Error(
      `${request.baseRef} has moved, and this job cannot compare with it. Run the command again.\n${messageOf(error)}`,
    );
  }
}
