// How a request ends, or stops counting. Its comment keeps the label that the unit had then, so each rule goes by state too.
import type { AppliedUnit, RequestedUnit } from "../stored/comment-markers.ts";
import type { Impact } from "../stored/impact.ts";
import type { LedgerRows } from "../stored/ledger.ts";
import type { LapsedRequest } from "../stored/manifest.ts";
import { isRevert, isSameOperation } from "../stored/operation.ts";
import { isMoot } from "./moves/impact.ts";
import { rulesOf } from "./operation-rules.ts";
import type { StoredFacts } from "./pull-request-records.ts";

/** The labels whose requests give way to these, since a unit has one at a time. */
export function displacedBy(added: readonly RequestedUnit[], earlier: readonly RequestedUnit[]): Set<string> {
  const states = new Set(added.map(({ state }) => state));
  return new Set([...added, ...earlier.filter(({ state }) => states.has(state))].map(({ label }) => label));
}

/** These labels, and those under which their units were asked for before a rename. */
export function withFormerLabels(labels: ReadonlySet<string>, facts: StoredFacts, rows: LedgerRows): Set<string> {
  const isChosen = ({ label }: { readonly label: string }): boolean => labels.has(label);
  const ids = new Set([
    ...[...rows.values()].filter(isChosen).map(({ id }) => id),
    ...facts.applied.filter(isChosen).flatMap(({ states }) => states),
    ...facts.journal.filter(isChosen).map((record) => ("state" in record ? record.state?.id : undefined)),
  ]);
  return new Set([...labels, ...facts.requests.filter(({ state }) => ids.has(state)).map(({ label }) => label)]);
}

/**
 * The labels of the landed requests whose unit is about to leave the applied list. Only its entry there leads to the
 * record of the landing, so such a request would otherwise wait to be carried out a second time.
 */
export function spentRequests(facts: StoredFacts, kept: readonly AppliedUnit[]): Set<string> {
  const isIn = (applied: readonly AppliedUnit[], { label, state }: RequestedUnit): boolean =>
    applied.some((entry) => entry.label === label || entry.states.includes(state));
  const spent = facts.requests.filter(
    (each) => !isRevert(each.operation) && isIn(facts.applied, each) && !isIn(kept, each) && hasLanded(each, facts),
  );
  return new Set(spent.map(({ label }) => label));
}

/** The requests for these labels that have not been carried out. */
export function openRequests(labels: ReadonlySet<string>, facts: StoredFacts): RequestedUnit[] {
  return facts.requests.filter((each) => labels.has(each.label) && !hasLanded(each, facts));
}

/** The requests that wait for something which this commit does not have. They count again at one that does. */
export function lapsedRequests(impact: Impact, facts: StoredFacts): LapsedRequest[] {
  // A fault may hide units, and a revert covers other ones than the head has.
  if (impact.revert || impact.problems.length > 0) return [];
  return facts.requests
    .flatMap((request) => {
      const { label, operation } = request;
      const why = isRevert(operation) || hasLanded(request, facts) ? undefined : whyLapsed(request, impact);
      return why ? { label, operation, why } : [];
    })
    .sort((a, b) => a.label.localeCompare(b.label, "en"));
}

function whyLapsed({ label, state, operation }: RequestedUnit, impact: Impact): LapsedRequest["why"] | undefined {
  const present = Object.entries(impact.states).flatMap(([name, id]) => (name === label || id === state ? name : []));
  if (rulesOf(operation).unit === "present") {
    if (present.length === 0) return "unit-gone";
    return present.every((name) => isMoot(operation, name, impact)) ? "no-old-state" : undefined;
  }
  // A unit that a move has taken over is still one that the pull request removes.
  const left = [...impact.removed, ...impact.units.flatMap(({ base }) => (base?.leaving ? base : []))];
  if (left.some((each) => each.unit.label === label || each.state.id === state)) return undefined;
  return present.length > 0 ? "unit-back" : "not-removed";
}

export function hasLanded(
  { label, state, operation }: RequestedUnit,
  { journal, earlierJournal }: StoredFacts,
): boolean {
  return [...earlierJournal, ...journal].some(
    (record) =>
      record.kind === "applied" &&
      !record.excluded &&
      (record.label === label || record.state?.id === state) &&
      record.operation !== undefined &&
      isSameOperation(record.operation, operation),
  );
}
