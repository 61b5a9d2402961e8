import type { ProjectsFile, ProjectsKey } from "../units/projects-file.ts";
import { type Projects, projectsSchema } from "../units/projects-schema.ts";
import type { RunSettings } from "../units/settings.ts";
import type { Impact } from "./impact.ts";

/** The values that govern a pull request. Its gates come from the base branch, so that it cannot loosen them. */
export function valuesInEffect(head: ProjectsFile, base: ProjectsFile): Projects {
  const { terragrunt, apply } = head.values;
  const includeDependents = terragrunt.include_dependents || base.values.terragrunt.include_dependents;
  return {
    ...head.values,
    terragrunt: { ...terragrunt, include_dependents: includeDependents },
    steps: (base.keys.has("steps") ? base : head).values.steps,
    engine: (base.keys.has("engine") ? base : head).values.engine,
    // Where the base is silent, its defaults are its rules, and these two could only be made looser.
    apply: base.keys.has("apply")
      ? base.values.apply
      : { ...apply, guard: base.values.apply.guard, branches: base.values.apply.branches },
  };
}

export function runSettings({ engine, steps, plan, apply, drift }: Projects): RunSettings {
  const { fresh_approval: freshApproval, ...rules } = apply;
  return { engine, steps, plan: { maxJobs: plan.max_jobs }, apply: { ...rules, freshApproval }, drift };
}

export function settingsChanges(before: Projects, head: Projects, inEffect: Projects): Impact["settingsChanges"] {
  const same = (key: ProjectsKey, other: Projects): boolean => JSON.stringify(head[key]) === JSON.stringify(other[key]);
  return projectsSchema
    .keyof()
    .options.filter((key) => !same(key, before))
    .map((key) => ({ key, inEffect: same(key, inEffect) }));
}
