import type { Plan, StateModule } from "./plan-json.ts";

/** Whether a plan passes over all the resources in its state. An ordinary plan lists each, if only as a `no-op`. */
export function onlyRefreshes({ resource_changes, prior_state }: Plan): boolean {
  const holdsAny = (module: StateModule | null | undefined): boolean =>
    module?.resources?.some(isManaged) === true || module?.child_modules?.some(holdsAny) === true;
  return !resource_changes?.some(isManaged) && holdsAny(prior_state?.values?.root_module);
}

function isManaged({ mode }: { readonly mode?: string | undefined }): boolean {
  return mode === "managed";
}
