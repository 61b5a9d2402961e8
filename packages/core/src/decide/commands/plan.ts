import { destroyTarget, pendingDestroys, refuseDestroy } from "../destroy.ts";
import { pendingOperation } from "../requests.ts";
import { type ChooseTargets, filterTargets, impactedTargets } from "../targets.ts";

/** Every impacted unit with what is asked of it, and each destroy that is pending and still allowed. An apply covers the same. */
export const planTargets: ChooseTargets = ({ pr, patterns }, impact, records) => {
  const destroys = pendingDestroys(impact, records).filter((removed) => !refuseDestroy(removed));
  const present = impactedTargets(impact).map((target) => ({
    ...target,
    operation: pendingOperation(target.unit.label, records),
  }));
  const all = [...present, ...destroys.map(destroyTarget)];
  return filterTargets(patterns, all, pr === undefined ? "branch" : "impacted");
};
