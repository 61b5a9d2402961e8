import type { Impact } from "../stored/impact.ts";
import type { RunSettings } from "../stored/settings.ts";
import type { ProjectsFile, ProjectsKey } from "../units/projects-file.ts";
import { type Projects, projectsSchema } from "../units/projects-schema.ts";

/** The values that govern a pull request. Its gates come from the base branch, so that it cannot loosen them. */
export function valuesInEffect(head: ProjectsFile, base: ProjectsFile): Projects {
  const { terragrunt, apply } = head.values;
  const includeDependents = terragrunt.include_dependents || base.values.terragrunt.include_dependents;
  return {
    ...head.values,
    terragrunt: { ...terragrunt, include_dependents: includeDependents },
    steps: (base.keys.has("steps") ? base : head).values.steps,
    engine: (base.keys.has("engine") ? base : head).values.engine,
    apply: base.keys.has("apply") ? base.values.apply : applyWhereBaseIsSilent(apply, base),
    plan: { ...head.values.plan, scope: base.values.plan.scope },
    locks: base.values.locks,
    environments: base.values.environments,
  };
}

/** The base's defaults hold for the rules that could only be made looser. If it cannot be read, the strictest hold. */
function applyWhereBaseIsSilent(own: Projects["apply"], base: ProjectsFile): Projects["apply"] {
  const { guard, branches } = base.values.apply;
  return { ...own, guard, branches, ...(base.errors.length > 0 && { force: "never", fresh_approval: true }) };
}

/** `base` is the file that the environments come from. */
export function runSettings(values: Projects, base?: ProjectsFile): RunSettings {
  const { engine, steps, plan, apply, locks, report, drift, environments, extra_env: extraEnv } = values;
  const { fresh_approval: freshApproval, ...rules } = apply;
  return {
    engine,
    steps,
    plan: { maxJobs: plan.max_jobs, scope: plan.scope },
    apply: { ...rules, freshApproval },
    locks,
    report,
    drift,
    extraEnv,
    environments,
    environmentsFault: base?.lostKeys.has("environments")
      ? base.errors.map((error) => error.render()).join("\n\n")
      : undefined,
  };
}

export function proposedEnvironments(before: Projects, head: Projects): Impact["proposedEnvironments"] {
  const [old, proposed] = [before.environments ?? [], head.environments ?? []];
  return JSON.stringify(old) === JSON.stringify(proposed) ? undefined : proposed;
}

export function settingsChanges(before: Projects, head: Projects, inEffect: Projects): Impact["settingsChanges"] {
  const same = (key: ProjectsKey, other: Projects): boolean => JSON.stringify(head[key]) === JSON.stringify(other[key]);
  return projectsSchema
    .keyof()
    .options.filter((key) => !same(key, before))
    .map((key) => ({ key, inEffect: same(key, inEffect) }));
}
