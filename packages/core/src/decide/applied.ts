import type { AppliedUnit } from "../stored/comment-markers.ts";
import type { Impact } from "../stored/impact.ts";
import type { LedgerRows } from "../stored/ledger.ts";
import type { OrphanRequest } from "../stored/refusal.ts";
import { type StateRef, stateOfLabel } from "../stored/state.ts";

/** Joins lists of applied units, keeping the latest entry for each state. Version 1 named none, and goes by label. */
export function mergeApplied(...lists: readonly (readonly AppliedUnit[])[]): AppliedUnit[] {
  const taken = new Set<string>();
  const labels = new Set<string>();
  const newestFirst = lists
    .flat()
    .toReversed()
    .sort((a, b) => b.at - a.at);
  const latest = newestFirst.filter(({ label, states }) => {
    if (states.length === 0 ? labels.has(label) : states.some((id) => taken.has(id))) return false;
    for (const id of states) taken.add(id);
    labels.add(label);
    return true;
  });
  return latest.sort((a, b) => (a.label < b.label ? -1 : 1));
}

/** The ledger repeats the list, in case its comment is edited or deleted. */
export function appliedInLedger(rows: LedgerRows, pr: number): AppliedUnit[] {
  return [...rows.values()]
    .filter(({ apply, alias }) => apply?.pr === pr && !apply.closed && !alias)
    .map(({ id, label, address, apply }) => ({
      label,
      at: 0,
      ...(id === stateOfLabel(label).id ? { states: [] } : { states: [id], address }),
      ...(apply?.commit !== undefined && { commit: apply.commit }),
      // The ledger says the same of an apply that was killed before it had pinned anything.
      ...(apply?.ended === "failed" && { unfinished: true as const }),
    }));
}

/** The same entries, each under the label that its state has now. One whose unit has left its state stays with that unit. */
export function relabelled(applied: readonly AppliedUnit[], { states, units, removed }: Impact): AppliedUnit[] {
  const present = new Map(Object.entries(states).map(([label, id]) => [id, label]));
  const gone = new Map(removed.map(({ unit, state }) => [state.id, unit.label]));
  for (const { unit, base } of units) if (base?.leaving) gone.set(base.state.id, unit.label);
  return applied.map((entry) => {
    const labelIn = (labels: ReadonlyMap<string, string>): string | undefined =>
      entry.states.map((id) => labels.get(id)).find(Boolean);
    const label = labelIn(present) ?? (Object.hasOwn(states, entry.label) ? undefined : labelIn(gone));
    return { ...entry, label: label ?? entry.label };
  });
}

/** Whether an entry is about this state. What `init` chose decides, where both sides know it. */
export function isAbout({ states }: Pick<AppliedUnit, "states">, found: StateRef, confirmed?: StateRef): boolean {
  if (states.length === 0 || (confirmed && states.includes(confirmed.id))) return true;
  return states.includes(found.id) && !(confirmed && states.length > 1);
}

/** Whether a relabelled entry belongs to no unit of the head, and to none that the pull request removes. */
export function isOrphan(entry: AppliedUnit, { states, removed }: Impact): boolean {
  if (Object.hasOwn(states, entry.label)) return false;
  return !removed.some(({ unit, state }) => unit.label === entry.label && isAbout(entry, state));
}

/** The requests for an orphan that are sure to be accepted. */
export function requestsFor(
  { label, states, copyOf, unfinished, failed }: AppliedUnit,
  { units, removed }: Impact,
  applied: readonly AppliedUnit[] = [],
): OrphanRequest[] {
  // The label would name the state that the base branch's unit has.
  const left = [...removed, ...units.flatMap(({ base }) => (base?.leaving ? base : []))];
  if (left.some(({ unit }) => unit.label === label)) return [];
  // No commit of this pull request has a unit on a state that it has only moved away from.
  if (copyOf === undefined && applied.some((other) => states.includes(other.copyOf ?? ""))) return [];
  // Both run the commit that was applied, and an apply that was killed may have left no proof of which that is.
  if (unfinished && !failed) return [];
  // A copy shares its resources with the original.
  return copyOf === undefined ? ["destroy", "abandon"] : ["abandon"];
}
