import type { JournalRecord, PlanRecord, UnplannedReason } from "../stored/journal.ts";
import { type Operation, UPDATE } from "../stored/operation.ts";
import type { Refusal } from "../stored/refusal.ts";

type AppliedRecord = Extract<JournalRecord, { kind: "applied" }>;

type Progress =
  | {
      readonly kind: "planned";
      readonly plan: PlanRecord;
      /** Set once an apply of this plan has failed. */
      readonly partly: boolean;
      /** What that apply recorded of a plan too long to list. */
      readonly rows?: readonly string[] | undefined;
    }
  | { readonly kind: "applied"; readonly record: AppliedRecord }
  | { readonly kind: "unplanned"; readonly why: UnplannedReason; readonly refusal?: Refusal | undefined };

/** What outlasts a new plan. */
interface Past {
  readonly at: number;
  /** When an apply last ran for the unit at this commit. */
  readonly changedAt: number;
  /** When one last ran that could change its outputs. */
  readonly outputsChangedAt: number;
  /** When one last succeeded. */
  readonly finishedAt: number;
  /** Whether the last one failed. */
  readonly failed: boolean;
  /** Whether its last plan failed a blocking step. Withdrawing the plan does not clear this. */
  readonly blocked: boolean;
  /** Whether a writer has unlocked it by name since its last apply. */
  readonly released: boolean;
  /** What its last plan was for. */
  readonly operation: Operation;
}

/** Where a unit stands at one commit. */
export type UnitStatus = Progress & Past;
export type UnitStatuses = ReadonlyMap<string, UnitStatus>;

const NO_PAST: Past = {
  at: 0,
  changedAt: 0,
  outputsChangedAt: 0,
  finishedAt: 0,
  failed: false,
  blocked: false,
  released: false,
  operation: UPDATE,
};

export function unitStatuses(journal: readonly JournalRecord[]): UnitStatuses {
  const statuses = new Map<string, UnitStatus>();
  for (const record of journal.toSorted((a, b) => a.at - b.at)) {
    statuses.set(record.label, advance(statuses.get(record.label), record));
  }
  return statuses;
}

function advance(before: UnitStatus | undefined, record: JournalRecord): UnitStatus {
  const { at } = record;
  const { changedAt, outputsChangedAt, finishedAt, failed, blocked, released, operation } = before ?? NO_PAST;
  const past = { at, changedAt, outputsChangedAt, finishedAt, failed, blocked, released, operation };
  const keepsOutputs = before?.kind === "planned" && before.plan.size > 0 && !before.plan.changesOutputs;
  const ran = { changedAt: at, outputsChangedAt: keepsOutputs ? outputsChangedAt : at, released: false };
  const plannedFor = (plan: Pick<PlanRecord, "operation" | "destroy">): Operation =>
    plan.operation ?? (plan.destroy ? { kind: "destroy" } : UPDATE);
  switch (record.kind) {
    case "planned":
      return { ...past, operation: plannedFor(record), kind: "planned", plan: record, partly: false, blocked: false };
    case "unplanned": {
      const { why, refusal } = record;
      return {
        ...past,
        operation: plannedFor(record),
        kind: "unplanned",
        why,
        refusal,
        blocked: blocked || why === "blocked",
      };
    }
    case "applied": {
      const finished = !record.excluded && { failed: false, finishedAt: at };
      return {
        ...past,
        ...finished,
        ...(record.changed && ran),
        operation: record.operation ?? operation,
        kind: "applied",
        record,
      };
    }
    case "apply-failed": {
      const failure = { ...past, ...ran, failed: true };
      if (before?.kind !== "planned") return { ...failure, kind: "unplanned", why: "failed" };
      const rows = before.at === at ? [...(before.rows ?? []), ...(record.rows ?? [])] : (record.rows ?? before.rows);
      return { ...failure, kind: "planned", plan: before.plan, partly: true, rows };
    }
    case "released":
      return { ...(before ?? { ...past, kind: "unplanned", why: "withdrawn" }), released: true };
  }
}

/** The record that a status rests on. */
export function evidenceOf(status: UnitStatus | undefined): PlanRecord | AppliedRecord | undefined {
  if (status?.kind === "planned") return status.plan;
  return status?.kind === "applied" ? status.record : undefined;
}

/** A unit that another pull request holds was never this one's to plan, though a request for it is. */
export function isWithdrawable(status: UnitStatus): boolean {
  return (
    status.operation.kind !== "update" ||
    status.kind !== "unplanned" ||
    (status.why !== "withdrawn" && status.why !== "locked")
  );
}

/** What its last plan was refused for, if only another plan can lift that. */
export function lastingRefusal(status: UnitStatus | undefined): Refusal | undefined {
  return status?.kind === "unplanned" && status.why !== "withdrawn" ? status.refusal : undefined;
}

export function isDeferred(status: UnitStatus | undefined): boolean {
  return status?.kind === "unplanned" && status.why === "deferred";
}

export function isWithdrawn(status: UnitStatus | undefined): boolean {
  return status?.kind === "unplanned" && status.why === "withdrawn";
}

/** Of the units whose outputs a plan read, those whose outputs this pull request is about to change. */
export function changingUpstreams(readsOutputsOf: readonly string[], statuses: UnitStatuses): string[] {
  return readsOutputsOf.filter((label) => {
    const status = statuses.get(label);
    if (status?.kind === "planned") return status.plan.changesOutputs;
    return isDeferred(status);
  });
}
