import type { PullRequestRecords } from "@tf-pr-ops/core/decide/pull-request-records";
import { revertFacts } from "@tf-pr-ops/core/decide/revert/records";
import { labelsOf } from "@tf-pr-ops/core/decide/targets";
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
  { applied }: PullRequestRecords,
): Promise<void> {
  const [restored, destroyed] = [labelsOf(impact.units), labelsOf(impact.removed)];
  const labels = new Set([...restored, ...destroyed, ...(impact.revert?.asked ?? [])]);
  const standing = revertFacts(state.facts).requests.filter(({ label }) => labels.has(label));
  if (standing.length === 0 && applied.length >= state.appliedList.units.length) return;
  const stillLive = applied.map(({ label }) => label);
  const { baseRef } = request;
  const wasApplied = (label: string): boolean => Object.hasOwn(impact.revert?.liveReads ?? {}, label);
  const reverted = { restored: restored.filter(wasApplied), destroyed, stillLive, baseRef, at: job.clock.now() };
  await job.comments.post(state.pr, revertedComment(reverted));
  await state.requests.withdraw(new Set(standing.map(({ label }) => label)));
}
