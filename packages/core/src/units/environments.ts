import type { Environment, RunSettings } from "../stored/settings.ts";
import { subtreeMatcher } from "../tree/repository-paths.ts";

export type EnvironmentSettings = Pick<RunSettings, "environments">;

/** A run asks about each of thousands of units many times, so an environment's globs are compiled once. */
const matchers = new WeakMap<Environment, (label: string) => boolean>();

/** The first environment whose `units` match the label. Undefined for a unit in none. */
export function environmentOf(label: string, { environments = [] }: EnvironmentSettings): Environment | undefined {
  return environments.find((environment) => {
    const matches = matchers.get(environment) ?? subtreeMatcher(environment.units);
    matchers.set(environment, matches);
    return matches(label);
  });
}
