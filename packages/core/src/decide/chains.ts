import type { ImpactedUnit } from "../stored/impact.ts";
import type { PlanFacts } from "../stored/results.ts";

/** The units whose outputs a plan read, without knowing for sure what they will be after this pull request's apply. */
export function unsureUpstreams({ readsOutputsOf, plannedOn = [] }: PlanFacts): string[] {
  return readsOutputsOf.filter((label) => !plannedOn.includes(label));
}

/** Whether what a plan calls known will hold. A mock, or an output that is about to change, may have gone into it. */
export function isFirm(plan: PlanFacts, { after }: Pick<ImpactedUnit, "after">): boolean {
  return plan.mocked.length === 0 && !unsureUpstreams(plan).some((label) => after.includes(label));
}
