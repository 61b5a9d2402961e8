// A move only reads the old state, which so bears no trace of it. If the move is never merged, only the ledger or its
// pull request's list of applied units tells that the base branch's unit has a copy.
import type { Impact } from "../../stored/impact.ts";
import type { LedgerRows } from "../../stored/ledger.ts";
import type { Request } from "../../stored/request.ts";
import { rowsAt } from "../ledger/lookup.ts";
import type { StoredFacts } from "../pull-request-records.ts";
import { policyFor } from "../run-policy.ts";
import type { Stray } from "../strays.ts";
import { labelsOf } from "../targets.ts";
import { unitStatuses } from "../unit-status.ts";

/** Whether a run may come to destroy a unit of the base branch, which is worth a look at other pull requests. */
export function mayDestroyRemoved(request: Request, { removed }: Impact, { requests, journal }: StoredFacts): boolean {
  const operations = [...requests, ...unitStatuses(journal).values()].map(({ operation }) => operation);
  const isAsked = policyFor(request).destroys || operations.some(({ kind }) => kind === "destroy");
  return isAsked && removed.some(({ from }) => !from);
}

/** Marks each removed unit whose state was copied to one of `strays`, unless that copy is given up. */
export function withUnmergedCopies(impact: Impact, strays: readonly Stray[], rows: LedgerRows): Impact {
  // The job compares the states where the head has the copy, and a request for the copy lists it as removed.
  const known = new Set([...Object.values(impact.states), ...impact.removed.map(({ state }) => state.id)]);
  const taken = new Set([...impact.allLabels, ...labelsOf(impact.removed)]);
  const copies = strays.filter(
    ({ states }) =>
      !states.some((id) => known.has(id)) && rowsAt(rows, states).every(({ abandonedBy }) => abandonedBy === undefined),
  );
  const removed = impact.removed.map((entry) => {
    const copy = entry.from ? undefined : copies.find(({ copyOf }) => copyOf === entry.state.id);
    if (!copy) return entry;
    return { ...entry, copiedTo: { label: copy.label, pr: copy.from.pr, nameable: !taken.has(copy.label) } };
  });
  return { ...impact, removed };
}
