import type { RequestedUnit } from "../stored/comment-markers.ts";
import type { Impact } from "../stored/impact.ts";
import type { Manifest, Target } from "../stored/manifest.ts";
import { isSameOperation, type Operation, UPDATE } from "../stored/operation.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { PullRequestRecords } from "./pull-request-records.ts";
import { remainingOperation } from "./replace.ts";
import type { StandingRequest } from "./standing-requests.ts";

/** What the next plan of a unit of the head is for. A request is carried out once. */
export function pendingOperation(label: string, { requested }: Pick<PullRequestRecords, "requested">): Operation {
  const request = requested.get(label);
  return request && !request.landed ? request.operation : UPDATE;
}

/** For the manifest: what is asked of the units that a run does not cover. Undefined for none. */
export function pendingOperations(
  targets: readonly Target[],
  { requested }: PullRequestRecords,
): Manifest["requested"] {
  const covered = new Set(targets.map(({ unit }) => unit.label));
  const others = [...requested].filter(([label, { landed }]) => !landed && !covered.has(label));
  return others.length > 0
    ? others.map(([label, request]) => ({ label, operation: remainingOperation(request) }))
    : undefined;
}

/** The targets that no comment asks for yet: those of this command, and those that only a plan tells of. */
export function newRequests(targets: readonly Target[], { requested, units }: PullRequestRecords): RequestedUnit[] {
  return targets.flatMap(({ unit: { label }, operation }) => {
    const state = units.get(label)?.states[0]?.id;
    const standing = requested.get(label);
    const isPosted = standing?.posted && isSameOperation(standing.operation, operation);
    return operation.kind === "update" || state === undefined || isPosted ? [] : [{ label, state, operation }];
  });
}

/** The latest request that bears on each unit: its own, or that of an upstream unit, which may be why it is planned. */
export function latestRequests(
  { units }: Impact,
  { requested }: Pick<PullRequestRecords, "requested">,
): Map<string, StandingRequest & { readonly label: string }> {
  const standing = [...requested].filter(([, { posted, landed }]) => posted || !landed);
  const latest = new Map(standing.map(([label, request]) => [label, { ...request, label }]));
  if (latest.size === 0) return latest;
  const labels = new Map(units.map(({ unit, state }) => [state.id, unit.label]));
  for (const { unit, after, reads } of units) {
    const sources = [unit.label, ...after, ...reads.flatMap((id) => labels.get(id) ?? [])];
    const [newest] = sources.flatMap((label) => latest.get(label) ?? []).sort((a, b) => b.at - a.at);
    if (newest) latest.set(unit.label, newest);
  }
  return latest;
}

/**
 * An approval of the diff is no approval of a request, which the diff does not show. `operations` are those of the
 * run's targets. One whose request has gone since discovery has no approval at all.
 */
export function refuseEarlierApprovals(
  impact: Impact,
  records: PullRequestRecords,
  operations: ReadonlyMap<string, Operation>,
  approvedAt: number | undefined,
): Map<string, Refusal> {
  const asked = latestRequests(impact, records);
  for (const [label, operation] of operations) {
    if (operation.kind !== "update" && !asked.has(label))
      asked.set(label, { label, operation, at: Number.MAX_VALUE, posted: false, landed: false });
  }
  const refusals = new Map<string, Refusal>();
  for (const [held, { label, operation, at }] of asked) {
    if ((approvedAt ?? 0) > at) continue;
    // No approval is new enough for a request that no comment holds. A plan posts it again.
    if (at === Number.MAX_VALUE) refusals.set(held, { kind: "request-changed" });
    else refusals.set(held, { kind: "approved-before-request", label, operation: operation.kind });
  }
  return refusals;
}

/** The targets whose request was withdrawn, replaced or carried out while their run waited. `--force` changes nothing. */
export function refuseChangedRequests(
  { units }: Impact,
  records: PullRequestRecords,
  operations: ReadonlyMap<string, Operation>,
): Map<string, Refusal> {
  const changed = units.filter(({ unit: { label } }) => {
    const operation = operations.get(label);
    return operation && !isSameOperation(operation, pendingOperation(label, records));
  });
  return new Map(changed.map(({ unit }) => [unit.label, { kind: "request-changed" }]));
}
