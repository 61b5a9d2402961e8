import { refuseStale } from "@tf-pr-ops/core/decide/admission";
import type { ApplyOrder } from "@tf-pr-ops/core/decide/apply-order";
import { orderApply, reportTimes, unitsToLock } from "@tf-pr-ops/core/decide/apply-order";
import { refuseStaleApproval } from "@tf-pr-ops/core/decide/approval";
import { applyGraph, pendingDestroys, refuseDestroyOrder } from "@tf-pr-ops/core/decide/destroy";
import { mergeApplied } from "@tf-pr-ops/core/decide/locks";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { labelsOf } from "@tf-pr-ops/core/decide/targets";
import type { Graph } from "@tf-pr-ops/core/graph/dag";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import type { PullRequestRequest } from "@tf-pr-ops/core/stored/request";
import type { Job } from "../../ports/job.ts";
import { PullRequestState } from "../../state/pull-request.ts";
import { latestApproval, refuseUnreviewed } from "../shared/approval.ts";
import { behindBaseNow } from "../shared/behind-base.ts";

export interface Cleared {
  readonly kind: "cleared";
  readonly graph: Graph;
  readonly order: ApplyOrder;
  readonly state: PullRequestState;
  /** Takes back off the applied list the units that never came to an apply. */
  narrowAppliedList(attempted: ReadonlySet<string>): Promise<void>;
}

export type ApplyPreflight = Cleared | { readonly kind: "refused"; readonly refusal: Refusal };

/** Checks again, after the wait in the queue, all that an apply needs, and records the units before any is touched. */
export async function preflight(
  job: Job,
  manifest: Manifest,
  request: PullRequestRequest,
  targets: readonly string[],
): Promise<ApplyPreflight> {
  const { pr, head } = request;
  const { impact } = manifest;
  const refused = (refusal: Refusal): ApplyPreflight => ({ kind: "refused", refusal });
  const unfit = refuseStale(request, await job.pulls.get(pr)) ?? (await refuseUnreviewed(job, pr));
  if (unfit) return refused(unfit);

  const state = await PullRequestState.load(job, { pr, head });
  const { statuses } = state;
  const pending = pendingDestroys(impact, statuses);
  const destroys = impact.removed.filter(
    (removed) => pending.includes(removed) || targets.includes(removed.unit.label),
  );
  const scope = { graph: applyGraph(impact, destroys), targets, statuses, force: request.force };
  const { graph } = scope;

  // The base is read after the locks are held, so that no merge can slip in between.
  if (policyFor(request).locks === "take") await state.lockFree(unitsToLock(scope));
  if ((await behindBaseNow(job, manifest)).length > 0)
    return refused({ kind: "behind-base", baseRef: request.baseRef });

  const { applied, held } = state;
  const heldBack = new Map(labelsOf(destroys).map((label) => [label, refuseDestroyOrder(label, impact, statuses)]));
  const owners = new Map(
    state.othersLocks.filter(({ label }) => graph.has(label)).map((lock) => [lock.label, lock.pr]),
  );
  const order = orderApply({ ...scope, applied, held, owners, heldBack, commandAt: request.askedAt });

  if (impact.settings.apply.freshApproval) {
    const stale = refuseStaleApproval(await latestApproval(job.pulls, pr), reportTimes(order.run, statuses));
    if (stale) return refused(stale);
  }

  const at = job.now();
  const listWith = (labels: ReadonlySet<string>): Promise<void> =>
    state.setApplied(
      mergeApplied(
        applied,
        [...labels].map((label) => ({ label, at })),
      ),
    );
  const narrowAppliedList = async (attempted: ReadonlySet<string>): Promise<void> => {
    if (attempted.size < order.run.size) await listWith(attempted);
  };
  if (order.run.size > 0) {
    await listWith(order.run);
    // A push from here on finds the list. A push before it may have missed the list, so it must stop the apply.
    const moved = refuseStale(request, await job.pulls.get(pr));
    if (moved) {
      await narrowAppliedList(new Set());
      return refused(moved);
    }
  }
  return { kind: "cleared", graph, order, state, narrowAppliedList };
}
