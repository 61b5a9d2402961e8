import { dependenciesOf, type Graph, topologicalOrder } from "../graph/dag.ts";
import type { AppliedUnit } from "../stored/comment-markers.ts";
import type { JournalRecord, PlanRecord, UnplannedReason } from "../stored/journal.ts";
import type { Lock } from "../stored/lock-row.ts";
import type { Operation } from "../stored/operation.ts";

type Progress =
  /** `partly` is set once an apply of this plan has failed. */
  | { readonly kind: "planned"; readonly plan: PlanRecord; readonly partly: boolean }
  | { readonly kind: "applied" }
  | { readonly kind: "unplanned"; readonly why: UnplannedReason };

/** Where a unit stands at one commit. */
export type UnitStatus = Progress & {
  readonly at: number;
  /** When an apply last ran for the unit at this commit. */
  readonly changedAt: number;
  /** Whether its last plan failed a blocking step. Withdrawing the plan does not clear this. */
  readonly blocked: boolean;
  /** What its last plan was for. A destroy stands as a request until it is withdrawn. */
  readonly operation: Operation;
};
export type UnitStatuses = ReadonlyMap<string, UnitStatus>;

export function unitStatuses(journal: readonly JournalRecord[]): UnitStatuses {
  const statuses = new Map<string, UnitStatus>();
  for (const record of journal.toSorted((a, b) => a.at - b.at)) {
    statuses.set(record.label, advance(statuses.get(record.label), record));
  }
  return statuses;
}

function advance(before: UnitStatus | undefined, record: JournalRecord): UnitStatus {
  const isPlan = record.kind === "planned" || record.kind === "unplanned";
  const operation: Operation = (!isPlan && before?.operation) || {
    kind: isPlan && record.destroy ? "destroy" : "update",
  };
  const carried = { operation, at: record.at, changedAt: before?.changedAt ?? 0, blocked: before?.blocked ?? false };
  switch (record.kind) {
    case "planned":
      return { ...carried, kind: "planned", plan: record, partly: false, blocked: false };
    case "unplanned":
      return { ...carried, kind: "unplanned", why: record.why, blocked: carried.blocked || record.why === "blocked" };
    case "applied":
      return { ...carried, kind: "applied", changedAt: record.changed ? record.at : carried.changedAt };
    case "apply-failed":
      return before?.kind === "planned"
        ? { ...carried, kind: "planned", plan: before.plan, partly: true, changedAt: record.at }
        : { ...carried, kind: "unplanned", why: "failed", changedAt: record.at };
  }
}

/** A unit that another pull request holds was never this one's to plan, though a request to destroy it is. */
export function isWithdrawable(status: UnitStatus): boolean {
  return (
    status.operation.kind !== "update" ||
    status.kind !== "unplanned" ||
    (status.why !== "withdrawn" && status.why !== "locked")
  );
}

export function isWithdrawn(status: UnitStatus | undefined): boolean {
  return status?.kind === "unplanned" && status.why === "withdrawn";
}

/** All that is on record about a pull request's units. */
export interface PullRequestRecords {
  readonly statuses: UnitStatuses;
  readonly applied: readonly AppliedUnit[];
  /** The pull request's own locks. */
  readonly held: readonly Lock[];
}

/**
 * The units that are known to match what is live: applied, or planned with no changes, under the present lock, and
 * with no apply begun on them or upstream of them since.
 */
export function settledUnits(graph: Graph, { statuses, applied, held }: PullRequestRecords): Set<string> {
  const begun = new Map(applied.map(({ label, at }) => [label, at]));
  const lockedAt = new Map(held.map(({ label, since }) => [label, since]));
  const disturbedAt = new Map<string, number>();
  const settled = new Set<string>();
  for (const label of topologicalOrder(graph)) {
    const status = statuses.get(label);
    const own = Math.max(begun.get(label) ?? 0, status?.changedAt ?? 0);
    const latest = dependenciesOf(graph, label).reduce((at, other) => Math.max(at, disturbedAt.get(other) ?? 0), own);
    disturbedAt.set(label, latest);
    if (status && isClean(status) && status.at >= Math.max(latest, lockedAt.get(label) ?? 0)) settled.add(label);
  }
  return settled;
}

function isClean(status: UnitStatus): boolean {
  return status.kind === "applied" || (status.kind === "planned" && status.plan.size === 0 && !status.partly);
}

/** Of the units whose outputs a plan read, those whose outputs this pull request is about to change. */
export function changingUpstreams(readsOutputsOf: readonly string[], statuses: UnitStatuses): string[] {
  return readsOutputsOf.filter((label) => {
    const status = statuses.get(label);
    if (status?.kind === "planned") return status.plan.changesOutputs;
    return status?.kind === "unplanned" && status.why === "deferred";
  });
}
