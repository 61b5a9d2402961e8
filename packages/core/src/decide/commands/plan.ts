import { destroyTarget, pendingDestroys, refuseDestroy } from "../destroy.ts";
import { type ChooseTargets, filterTargets, impactedTargets } from "../targets.ts";

/** Every impacted unit, and each destroy that is pending and still allowed. An apply covers the same. */
export const planTargets: ChooseTargets = ({ pr, patterns }, impact, records) => {
  const destroys = pendingDestroys(impact, records).filter((removed) => !refuseDestroy(removed));
  const all = [...impactedTargets(impact), ...destroys.map(destroyTarget)];
  return filterTargets(patterns, all, pr === undefined ? "branch" : "impacted");
};
