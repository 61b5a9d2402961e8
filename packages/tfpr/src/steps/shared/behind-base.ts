import { labelsOf } from "@tf-pr-ops/core/decide/targets";
import type { BehindBase, Impact } from "@tf-pr-ops/core/stored/impact";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Job } from "../../ports/job.ts";

/** What the base branch has changed under the run's units by now. It throws when that cannot be told. */
export async function behindBaseNow(
  job: Pick<Job, "pulls" | "repository">,
  manifest: Manifest,
): Promise<readonly BehindBase[]> {
  return (await impactNow(job, manifest)).behind;
}

/** The run's impact against the base branch as it is now. */
export async function impactNow(
  job: Pick<Job, "pulls" | "repository">,
  { request, base, impact, pinned }: Manifest,
): Promise<Impact> {
  const tip = await job.pulls.branchTip(request.baseRef);
  if (tip === base) return impact;
  try {
    if (impact.revert) {
      // A revert runs the base branch's files, so what counts is whether those have changed since discovery.
      const moved = await job.repository.unitsThatDiffer(base, tip, labelsOf([...impact.units, ...impact.removed]));
      const { settings } = await job.repository.assess(tip, tip, []);
      return { ...impact, settings, behind: moved.map((label) => ({ label, paths: [] })) };
    }
    return await job.repository.assess(
      tip,
      request.head,
      // Some units are impacted only because a comment asked for them.
      [...pinned, ...labelsOf(impact.units)].map((label) => ({ label, states: [] })),
    );
  } catch (error) {
    throw new Error(
      `${request.baseRef} has moved, and this job cannot compare with it. Run the command again.\n${messageOf(error)}`,
    );
  }
}
