import { object, type Value } from "@tf-pr-ops/core/hcl/values";
import type { Upstream } from "./driver.ts";
import type { UpstreamPlan } from "./planner.ts";

/** The configuration files of the dependencies whose plans gave, for sure, all that was read of them. */
export function foreseen(
  upstream: readonly Upstream[],
  plans: ReadonlyMap<string, UpstreamPlan | undefined>,
): string[] {
  const isSure = ({ configPath, mocked, outputs }: Upstream): boolean => {
    const plan = plans.get(configPath);
    return plan?.isFirm === true && !mocked && [...outputs.keys()].every((name) => plan.outputs.values.has(name));
  };
  const unsure = new Set(upstream.filter((each) => !isSure(each)).map(({ configPath }) => configPath));
  return upstream.map(({ configPath }) => configPath).filter((path) => !unsure.has(path));
}

/** Two blocks may name one dependency, and each read other outputs of it. */
export function outputsByLabel(
  upstream: readonly Upstream[],
  labelOf: (configPath: string) => string,
): Map<string, Value> {
  const readOf = (path: string): Value =>
    object(upstream.filter(({ configPath }) => configPath === path).flatMap(({ outputs }) => [...outputs]));
  return new Map(upstream.map(({ configPath }) => [labelOf(configPath), readOf(configPath)]));
}
