import type { Impact } from "../../stored/impact.ts";
import type { JournalRecord } from "../../stored/journal.ts";
import { isRevert, type Operation, REVERT } from "../../stored/operation.ts";
import type { PostedRequest, StandingRequest } from "../standing-requests.ts";
import { unitStatuses } from "../unit-status.ts";

// One commit's journal can tell of two versions of a unit: the pull request's own, and the base branch's.

interface Facts {
  readonly journal: readonly JournalRecord[];
  readonly earlierJournal: readonly JournalRecord[];
  readonly requests: readonly PostedRequest[];
  readonly revertedAt?: number | undefined;
}

/** The facts that bear on a run of the pull request's own code. A revert that was asked for meanwhile stops its units. */
export function ownFacts<T extends Facts>(facts: T): T {
  return {
    ...facts,
    journal: recordsOf("own", facts.journal, facts.revertedAt),
    earlierJournal: recordsOf("own", facts.earlierJournal),
    requests: facts.requests.map((each) => (isRevert(each.operation) ? { ...each, operation: REVERT } : each)),
  };
}

export function revertFacts<T extends Facts>(facts: T): T {
  return {
    ...facts,
    journal: recordsOf("revert", facts.journal),
    earlierJournal: recordsOf("revert", facts.earlierJournal),
    requests: facts.requests.filter(({ operation }) => isRevert(operation)),
  };
}

/** One side's records. What it had found before the other side's last record, or before `since`, is withdrawn. */
function recordsOf(side: "own" | "revert", journal: readonly JournalRecord[], since = 0): JournalRecord[] {
  const sides = new Map<string, typeof side>();
  const otherAt = new Map<string, number>();
  const kept = journal
    .toSorted((a, b) => a.at - b.at)
    .filter((record) => {
      if (record.kind === "released" || (record.kind === "unplanned" && record.why === "withdrawn")) return true;
      // A failed apply that names no operation is that of the plan before it.
      if (record.kind !== "apply-failed" || record.operation)
        sides.set(record.label, record.operation && isRevert(record.operation) ? "revert" : "own");
      if ((sides.get(record.label) ?? "own") === side) return true;
      otherAt.set(record.label, record.at);
      return false;
    });
  const latest = [...otherAt.values()].reduce((a, b) => Math.max(a, b), since);
  if (latest === 0) return kept;
  const withdrawals = [...unitStatuses(kept)].flatMap(([label, { kind, operation, at }]): JournalRecord[] => {
    // What was destroyed stays so until that very unit is touched, and may not be plannable again.
    const staleAt = kind === "applied" && operation.kind === "destroy" ? (otherAt.get(label) ?? 0) : latest;
    return at < staleAt ? [{ kind: "unplanned", why: "withdrawn", label, at: staleAt }] : [];
  });
  return [...kept, ...withdrawals];
}

/** What a revert does to each unit of its impact. */
function revertOperations({ units, removed }: Impact): Map<string, Operation> {
  return new Map<string, Operation>([
    ...units.map(({ unit }) => [unit.label, REVERT] as const),
    ...removed.map(({ unit, from }) => [unit.label, { kind: "destroy", from, created: true }] as const),
  ]);
}

/** A revert stands as a whole until all of it has landed, so that no `/plan` in between returns a part to the head. */
export function revertRequests(impact: Impact, { requests }: Facts): Map<string, StandingRequest> {
  const [newest] = requests;
  if (!newest) return new Map();
  const posted = new Set(requests.map(({ label }) => label));
  return new Map(
    [...revertOperations(impact)].map(([label, operation]) => [
      label,
      { operation, at: newest.at, posted: posted.has(label), landed: false },
    ]),
  );
}
