import type { AppliedUnit } from "../stored/comment-markers.ts";
import type { Impact } from "../stored/impact.ts";
import { isClean } from "./pull-request-records.ts";
import type { UnitStatuses } from "./unit-status.ts";

/**
 * The units to name after a merge past a red gate, for a job that has no checkout: those with something left to apply,
 * and those that were applied and are not in the merged commit. If a rule about the whole branch was the cause, all.
 */
export function leftAfterMerge(statuses: UnitStatuses, applied: readonly AppliedUnit[]): string[] {
  const open = [...statuses].flatMap(([label, status]) => (isClean(status) ? [] : [label]));
  const dropped = applied.map(({ label }) => label).filter((label) => !statuses.has(label));
  const labels = open.length + dropped.length > 0 ? [...open, ...dropped] : [...statuses.keys()];
  return [...new Set(labels)].sort();
}

/** The applied units of which `merged` has neither the label nor the state, so that no plan of it can reach them. */
export function lackedAfterMerge(applied: readonly AppliedUnit[], merged: Impact): string[] {
  if (merged.problems.length > 0) return [];
  const managed = new Set(Object.values(merged.states));
  return applied
    .filter(({ label, states }) => !Object.hasOwn(merged.states, label) && !states.some((id) => managed.has(id)))
    .map(({ label }) => label);
}
