import type { AppliedUnit } from "../stored/comment-markers.ts";
import type { Lock } from "../stored/lock-row.ts";
import type { PullRequest } from "./admission.ts";

/** A closed pull request whose apply is still running keeps its locks. Its own release waits behind that run. */
export function isAbandoned(holder: { readonly state: PullRequest["state"]; readonly running: boolean }): boolean {
  return holder.state !== "open" && !holder.running;
}

/** The locks of units that the pull request no longer touches and has never applied. */
export function spareLocks<L extends Lock>(
  held: readonly L[],
  touched: ReadonlySet<string>,
  applied: readonly AppliedUnit[],
): L[] {
  const everApplied = new Set(applied.map(({ label }) => label));
  return held.filter((lock) => !touched.has(lock.label) && !lock.applied && !everApplied.has(lock.label));
}

/** Joins lists of applied units, keeping the latest entry for each. */
export function mergeApplied(...lists: readonly (readonly AppliedUnit[])[]): AppliedUnit[] {
  const latest = new Map<string, AppliedUnit>();
  for (const unit of lists.flat()) {
    if (unit.at >= (latest.get(unit.label)?.at ?? 0)) latest.set(unit.label, unit);
  }
  return [...latest.values()].sort((a, b) => (a.label < b.label ? -1 : 1));
}

/** Lock rows repeat the list, in case its comment is edited or deleted. */
export function appliedByLocks(held: readonly Lock[]): AppliedUnit[] {
  return held.filter((lock) => lock.applied).map(({ label }) => ({ label, at: 0 }));
}
