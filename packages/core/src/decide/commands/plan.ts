import type { Impact } from "../../stored/impact.ts";
import type { Target } from "../../stored/manifest.ts";
import { isAbandonRequested, pendingDestroys, refuseDestroy, removalTarget } from "../destroy.ts";
import type { PullRequestRecords } from "../pull-request-records.ts";
import { pendingOperation } from "../requests.ts";
import { type ChooseTargets, chooseLabels, filterTargets, impactedTargets, labelsOf } from "../targets.ts";

/** Every impacted unit, and each destroy that is pending and still allowed. An apply covers the same. */
export const planTargets: ChooseTargets = ({ pr, patterns, added = [] }, impact, records) => {
  const adding = added.length > 0 ? chooseLabels(added, impact.allLabels, "branch") : undefined;
  if (adding?.kind === "refused") return adding;
  // A unit that has a request is part of the pull request already.
  const isAdded = (label: string): boolean => adding?.chosen.has(label) === true && !records.requested.has(label);
  const present = presentTargets(impact, records).map(
    (target): Target => (isAdded(target.unit.label) ? { ...target, operation: { kind: "add" } } : target),
  );
  const all = [...present, ...removalTargets(impact, records)];
  const named = patterns.length > 0 ? [...patterns, ...added] : [];
  return filterTargets(named, all, pr === undefined ? "branch" : "impacted");
};

/** The impacted units, each with what is asked of it. */
export function presentTargets(impact: Impact, records: PullRequestRecords): Target[] {
  return impactedTargets(impact).map((target) => ({
    ...target,
    operation: pendingOperation(target.unit.label, records),
  }));
}

function removalTargets(impact: Impact, records: PullRequestRecords): Target[] {
  return pendingDestroys(impact, records).flatMap((removed) => {
    if (isAbandonRequested(removed.unit.label, records)) return removalTarget(removed, "abandon");
    return refuseDestroy(removed) ? [] : removalTarget(removed, "destroy");
  });
}

/**
 * With the units that were refused before their plan, since a request for another unit may be what lifts that. A unit
 * that an earlier merge removed brings units along which no push has planned.
 */
export function withRefusedBefore(targets: readonly Target[], impact: Impact, records: PullRequestRecords): Target[] {
  const chosen = new Set(labelsOf(targets));
  const bringsUnits = targets.some(({ unit }) => unit.leftBy);
  const waiting = [...presentTargets(impact, records), ...removalTargets(impact, records)].filter(({ unit }) => {
    const status = records.statuses.get(unit.label);
    if (chosen.has(unit.label)) return false;
    if (bringsUnits && (!status || status.kind === "unplanned")) return true;
    return status?.kind === "unplanned" && status.why === "withdrawn" && status.refusal;
  });
  return [...targets, ...waiting];
}
