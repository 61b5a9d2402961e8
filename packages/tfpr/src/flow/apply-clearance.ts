import { behindRefusal, refuseStale } from "@tf-pr-ops/core/decide/admission";
import { type ApplyOrder, orderApply, reportTimes, unitsToLock } from "@tf-pr-ops/core/decide/apply-order";
import { refuseStaleApproval } from "@tf-pr-ops/core/decide/approval";
import { applyGraph, pendingDestroys, refuseDestroyOrder } from "@tf-pr-ops/core/decide/destroy";
import { appliedByLocks, mergeApplied } from "@tf-pr-ops/core/decide/locks";
import { takesLocks } from "@tf-pr-ops/core/decide/scope";
import { type Standings, standingsFrom } from "@tf-pr-ops/core/decide/standing";
import type { Graph } from "@tf-pr-ops/core/graph/dag";
import type { AppliedUnit } from "@tf-pr-ops/core/stored/comment-markers";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import type { PullRequestRequest } from "@tf-pr-ops/core/stored/request";
import type { Refusal } from "@tf-pr-ops/core/stored/results";
import { latestApproval, refuseUnreviewed } from "./approval.ts";
import { behindNow } from "./behind.ts";
import { AppliedList, journalIn } from "./history.ts";
import { claim } from "./locking.ts";
import type { Job, StoredLock } from "./ports.ts";

export interface Cleared {
  readonly kind: "cleared";
  readonly graph: Graph;
  readonly order: ApplyOrder;
  readonly standings: Standings;
  /** Takes back off the applied list the units that never came to an apply. */
  narrowAppliedList(attempted: ReadonlySet<string>): Promise<void>;
}

export type Clearance = Cleared | { readonly kind: "refused"; readonly refusal: Refusal };

/** Checks again, after the wait in the queue, all that an apply needs, and records the units before any is touched. */
export async function clearApply(job: Job, manifest: Manifest, request: PullRequestRequest): Promise<Clearance> {
  const { pr, head } = request;
  const { impact } = manifest;
  const refused = (refusal: Refusal): Clearance => ({ kind: "refused", refusal });
  const unfit = refuseStale(request, await job.pulls.get(pr)) ?? (await refuseUnreviewed(job, pr));
  if (unfit) return refused(unfit);

  const targets = manifest.targets.map(({ unit }) => unit.label);
  const standings = standingsFrom(journalIn(await job.checks.list(head), pr));
  const pending = pendingDestroys(impact, standings);
  const destroys = impact.removed.filter(
    (removed) => pending.includes(removed) || targets.includes(removed.unit.label),
  );
  const scope = { graph: applyGraph(impact, destroys), targets, standings, force: request.force };
  const { graph } = scope;

  // The base is read after the locks are held, so that no merge can slip in between.
  const locks = await lockAll(job, request, unitsToLock(scope));
  if ((await behindNow(job, manifest)).length > 0) return refused(behindRefusal(request.baseRef));

  const list = await AppliedList.read(job.comments, pr);
  const held = locks.filter((lock) => lock.pr === pr);
  const applied = mergeApplied(appliedByLocks(held), list.units);
  const heldBack = new Map(destroys.map(({ unit }) => [unit.label, refuseDestroyOrder(unit.label, impact, standings)]));
  const owners = new Map(
    locks.filter((lock) => lock.pr !== pr && graph.has(lock.label)).map((lock) => [lock.label, lock.pr]),
  );
  const order = orderApply({ ...scope, applied, held, owners, heldBack, commandAt: request.askedAt });

  if (impact.settings.apply.freshApproval) {
    const stale = refuseStaleApproval(await latestApproval(job.pulls, pr), reportTimes(order.run, standings));
    if (stale) return refused(stale);
  }

  const at = job.now();
  const listWith = (labels: ReadonlySet<string>): AppliedUnit[] =>
    mergeApplied(
      applied,
      [...labels].map((label) => ({ label, at })),
    );
  const narrowAppliedList = async (attempted: ReadonlySet<string>): Promise<void> => {
    if (attempted.size < order.run.size) await list.write(listWith(attempted));
  };
  if (order.run.size > 0) {
    await list.write(listWith(order.run));
    // A push from here on finds the list. A push before it may have missed the list, so it must stop the apply.
    const moved = refuseStale(request, await job.pulls.get(pr));
    if (moved) {
      await narrowAppliedList(new Set());
      return refused(moved);
    }
  }
  return { kind: "cleared", graph, order, standings, narrowAppliedList };
}

/** Takes the free locks among `labels`, and gives every lock of the repository. Only a plan reclaims one. */
async function lockAll(job: Job, request: PullRequestRequest, labels: readonly string[]): Promise<StoredLock[]> {
  if (!job.locks) return [];
  const locks = await job.locks.list();
  const taken = new Set(locks.map(({ label }) => label));
  const free = takesLocks(request) ? labels.filter((label) => !taken.has(label)) : [];
  for (const label of free)
    await claim(job.locks, { label, pr: request.pr, now: job.now(), isAbandoned: async () => false });
  return free.length > 0 ? job.locks.list() : locks;
}
