import type { AppliedUnit } from "../stored/comment-markers.ts";
import type { Impact } from "../stored/impact.ts";
import type { Lock } from "../stored/lock-row.ts";
import type { PullRequest } from "./admission.ts";
import { pendingDestroys } from "./destroy.ts";
import { labelsOf } from "./targets.ts";
import type { PullRequestRecords } from "./unit-status.ts";

/** A closed pull request whose apply is still running keeps its locks. Its own release waits behind that run. */
export function isAbandoned(holder: { readonly state: PullRequest["state"]; readonly running: boolean }): boolean {
  return holder.state !== "open" && !holder.running;
}

/**
 * What the last job of a run lets go of: everything once the pull request has closed, and otherwise the units that it
 * no longer touches and has never applied. Only a run at the present commit can tell which those are.
 */
export function locksToRelease(
  impact: Impact,
  { held, applied, statuses }: PullRequestRecords,
  { open, current }: { open: boolean; current: boolean },
): string[] {
  const labels = held.map(({ label }) => label);
  if (!open) return labels;
  if (!current || impact.problems.length > 0) return [];
  const needed = new Set([
    ...labelsOf([...impact.units, ...pendingDestroys(impact, statuses)]),
    ...applied.map(({ label }) => label),
  ]);
  return labels.filter((label) => !needed.has(label));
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
