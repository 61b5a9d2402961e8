import type { AppliedUnit, RequestedUnit } from "../stored/comment-markers.ts";
import type { Impact } from "../stored/impact.ts";
import type { JournalRecord } from "../stored/journal.ts";
import { isSameOperation, type Operation } from "../stored/operation.ts";
import { isMoot } from "./moves/impact.ts";
import { rulesOf } from "./operation-rules.ts";
import { type UnitStatus, type UnitStatuses, unitStatuses } from "./unit-status.ts";

/** A unit and an operation, as a comment holds them. */
export interface PostedRequest extends RequestedUnit {
  /** When its comment was last written, by GitHub's clock. */
  readonly at: number;
}

/** What has been asked of a unit, and not withdrawn. A unit has one at a time. */
export interface StandingRequest {
  readonly operation: Operation;
  /** An approval must be newer than this. */
  readonly at: number;
  /** False when its comment is gone, and only its plan tells of it. */
  readonly posted: boolean;
  /** Whether an apply has carried it out, at this commit or an earlier one. */
  readonly landed: boolean;
  /** What applies that failed have done of a replace. */
  readonly replaced?: readonly string[] | undefined;
}

interface RequestFacts {
  /** Newest first. */
  readonly requests: readonly PostedRequest[];
  readonly journal: readonly JournalRecord[];
  readonly earlierJournal: readonly JournalRecord[];
}

/** The units of the head that requests make part of the impact. */
export function requestPins({
  requests,
  journal,
}: RequestFacts): { label: string; states: string[]; reason: string }[] {
  const planned = [...unitStatuses(journal)].map(([label, { operation }]) => ({ label, state: undefined, operation }));
  return [...requests, ...planned]
    .filter(({ operation }) => operation.kind !== "update" && rulesOf(operation).unit === "present")
    .map(({ label, state }) => ({ label, states: state === undefined ? [] : [state], reason: ASKED_FOR }));
}

export const ASKED_FOR = "asked for by comment";

/** By the labels of `impact`. A plan at this commit stands for its request too, so deleting the comment loosens nothing. */
export function standingRequests(
  impact: Impact,
  { requests, journal, earlierJournal }: RequestFacts,
  statuses: UnitStatuses,
  applied: readonly AppliedUnit[],
): Map<string, StandingRequest> {
  const all = [...earlierJournal, ...journal];
  const failures = all.filter((record) => record.kind === "apply-failed");
  const landings = all.flatMap((record) =>
    record.kind === "applied" && record.operation && !record.excluded ? { ...record, operation: record.operation } : [],
  );
  const standing = new Map<string, StandingRequest>();
  const note = (sort: "present" | "removed", label: string, id: string): void => {
    const fits = (operation: Operation): boolean =>
      operation.kind !== "update" && rulesOf(operation).unit === sort && !isMoot(operation, label, impact);
    const posted = requests.find((each) => (each.label === label || each.state === id) && fits(each.operation));
    const status = statuses.get(label);
    const found = posted ?? (status && fits(status.operation) ? askedByPlan(status) : undefined);
    if (!found) return;
    const { operation, at } = found;
    const ids = applied.flatMap((entry) => (entry.label === label ? entry.states : []));
    const landed = landings.some(
      (record) =>
        (record.label === label || ids.includes(record.state?.id ?? "")) &&
        isSameOperation(record.operation, operation),
    );
    const replaced = failures.flatMap((record) =>
      record.label === label && record.operation && isSameOperation(record.operation, operation)
        ? (record.replaced ?? [])
        : [],
    );
    standing.set(label, { operation, at, posted: posted !== undefined, landed, replaced });
  };
  for (const [label, id] of Object.entries(impact.states)) note("present", label, id);
  for (const { unit, state } of impact.removed) note("removed", unit.label, state.id);
  return standing;
}

/** The plan's report stands in for the comment. With neither, no approval is new enough. */
function askedByPlan(status: UnitStatus): Pick<StandingRequest, "operation" | "at"> {
  return { operation: status.operation, at: status.kind === "planned" ? status.plan.since : Number.MAX_VALUE };
}

/** What was planned or applied before a request says nothing about that request. */
export function withoutOlderPlans(
  statuses: UnitStatuses,
  requested: ReadonlyMap<string, StandingRequest>,
): UnitStatuses {
  const current = new Map(statuses);
  for (const [label, { operation, landed }] of requested) {
    const status = statuses.get(label);
    if (!status || status.kind === "unplanned" || landed || isSameOperation(status.operation, operation)) continue;
    current.set(label, { ...status, kind: "unplanned", why: "withdrawn" });
  }
  return current;
}
