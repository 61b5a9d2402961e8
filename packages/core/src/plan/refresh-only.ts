import { type Plan, resourcesIn } from "./plan-json.ts";

/** Whether a plan passes over all the resources in its state. An ordinary plan lists each, if only as a `no-op`. */
export function onlyRefreshes(plan: Plan): boolean {
  return !hasManaged(plan.resource_changes ?? []) && startsWithResources(plan);
}

/** Whether its state lists a resource that the refresh has not found gone. */
export function startsWithResources({ prior_state }: Plan): boolean {
  return hasManaged(resourcesIn(prior_state?.values?.root_module));
}

function hasManaged(resources: Iterable<{ readonly mode?: string | undefined }>): boolean {
  for (const { mode } of resources) if (mode === "managed") return true;
  return false;
}
