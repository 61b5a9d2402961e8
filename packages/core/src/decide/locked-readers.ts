import { ancestors, type Graph, reverse, topologicalOrder } from "../graph/dag.ts";
import { ANY_OUTPUT, type Reader, readsAnyOf, reviewedOutputs } from "./changed-outputs.ts";
import type { PullRequestRecords } from "./pull-request-records.ts";

interface LockFacts extends Pick<PullRequestRecords, "statuses" | "units" | "holders" | "holdersPlans"> {
  readonly graph: Graph;
  readonly force: boolean;
}

/**
 * For each unit, the locked units downstream whose inputs its apply could change, in this pull request's version of them
 * or in their holder's. A unit that feeds one of those is held too, so that a chain is not left half applied.
 */
export function lockedReaders(facts: LockFacts): Map<string, string[]> {
  const { graph, statuses, units, holders, holdersPlans, force } = facts;
  const found = new Map<string, string[]>();
  if (holders.size === 0) return found;
  const dependents = reverse(graph);
  for (const label of topologicalOrder(graph).reverse()) {
    // Nothing holds a forced apply to its plan.
    const changed = force ? [ANY_OUTPUT] : reviewedOutputs(statuses.get(label));
    if (changed.length === 0) continue;
    const ids = units.get(label)?.ids ?? [];
    const feeds = (reader: Reader | undefined): boolean =>
      force || !reader || ids.some((id) => readsAnyOf(reader, id, changed));
    const locked = [...ancestors(dependents, [label])].filter((other) => holders.has(other));
    const direct = locked.filter((other) => feeds(units.get(other)) || feeds(holdersPlans.get(other)));
    const passedOn = (dependents.get(label) ?? [])
      .filter((other) => !holders.has(other) && feeds(units.get(other)))
      .flatMap((other) => found.get(other) ?? []);
    if (direct.length + passedOn.length > 0) found.set(label, [...new Set([...direct, ...passedOn])]);
  }
  return found;
}
