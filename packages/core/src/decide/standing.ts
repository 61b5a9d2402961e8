import { dependenciesOf, type Graph, topologicalOrder } from "../graph/dag.ts";
import type { AppliedUnit } from "../stored/comment-markers.ts";
import type { JournalRecord, Review, UnplannedReason } from "../stored/journal.ts";
import type { Lock } from "../stored/lock-row.ts";

type State =
  /** `partly` is set once an apply of this plan has failed. */
  | { readonly kind: "planned"; readonly review: Review; readonly partly: boolean }
  | { readonly kind: "applied" }
  | { readonly kind: "unplanned"; readonly why: UnplannedReason };

/** Where a unit stands at one commit. */
export type Standing = State & {
  readonly at: number;
  /** When an apply last ran for the unit at this commit. */
  readonly changedAt: number;
  /** Whether its last plan failed a blocking step. Withdrawing the plan does not clear this. */
  readonly blocked: boolean;
  /** Whether its destroy has been asked for, and not withdrawn. */
  readonly destroy: boolean;
};
export type Standings = ReadonlyMap<string, Standing>;

export function standingsFrom(journal: readonly JournalRecord[]): Standings {
  const standings = new Map<string, Standing>();
  for (const record of journal.toSorted((a, b) => a.at - b.at)) {
    standings.set(record.label, advance(standings.get(record.label), record));
  }
  return standings;
}

function advance(before: Standing | undefined, record: JournalRecord): Standing {
  const isPlan = record.kind === "planned" || record.kind === "unplanned";
  const destroy = (isPlan ? record.destroy : before?.destroy) ?? false;
  const kept = { destroy, at: record.at, changedAt: before?.changedAt ?? 0, blocked: before?.blocked ?? false };
  switch (record.kind) {
    case "planned":
      return { ...kept, kind: "planned", review: record, partly: false, blocked: false };
    case "unplanned":
      return { ...kept, kind: "unplanned", why: record.why, blocked: kept.blocked || record.why === "blocked" };
    case "applied":
      return { ...kept, kind: "applied", changedAt: record.changed ? record.at : kept.changedAt };
    case "apply-failed":
      return before?.kind === "planned"
        ? { ...kept, kind: "planned", review: before.review, partly: true, changedAt: record.at }
        : { ...kept, kind: "unplanned", why: "failed", changedAt: record.at };
  }
}

/** A unit that another pull request holds was never this one's to plan, though a request to destroy it is. */
export function isWithdrawable(standing: Standing): boolean {
  return (
    standing.destroy || standing.kind !== "unplanned" || (standing.why !== "withdrawn" && standing.why !== "locked")
  );
}

export function isWithdrawn(standing: Standing | undefined): boolean {
  return standing?.kind === "unplanned" && standing.why === "withdrawn";
}

/** All that is on record about a pull request's units. */
export interface History {
  readonly standings: Standings;
  readonly applied: readonly AppliedUnit[];
  /** The pull request's own locks. */
  readonly held: readonly Lock[];
}

/**
 * The units that are known to match what is live: applied, or planned with no changes, under the present lock, and
 * with no apply begun on them or upstream of them since.
 */
export function settledUnits(graph: Graph, { standings, applied, held }: History): Set<string> {
  const begun = new Map(applied.map(({ label, at }) => [label, at]));
  const lockedAt = new Map(held.map(({ label, since }) => [label, since]));
  const disturbedAt = new Map<string, number>();
  const settled = new Set<string>();
  for (const label of topologicalOrder(graph)) {
    const standing = standings.get(label);
    const own = Math.max(begun.get(label) ?? 0, standing?.changedAt ?? 0);
    const latest = dependenciesOf(graph, label).reduce((at, other) => Math.max(at, disturbedAt.get(other) ?? 0), own);
    disturbedAt.set(label, latest);
    if (standing && isClean(standing) && standing.at >= Math.max(latest, lockedAt.get(label) ?? 0)) settled.add(label);
  }
  return settled;
}

function isClean(standing: Standing): boolean {
  return standing.kind === "applied" || (standing.kind === "planned" && standing.review.size === 0 && !standing.partly);
}

/** Of the units whose outputs a plan read, those whose outputs this pull request is about to change. */
export function shiftingUpstreams(readsOutputsOf: readonly string[], standings: Standings): string[] {
  return readsOutputsOf.filter((label) => {
    const standing = standings.get(label);
    if (standing?.kind === "planned") return standing.review.changesOutputs;
    return standing?.kind === "unplanned" && standing.why === "deferred";
  });
}
