import { ancestors } from "../graph/dag.ts";
import type { Manifest } from "../stored/manifest.ts";
import type { UnitResult } from "../stored/results.ts";
import { applyGraph, pendingDestroys } from "./destroy.ts";
import { leftOutUnits } from "./left-out/impact.ts";
import { type PullRequestRecords, upToDateUnits, withoutPlan } from "./pull-request-records.ts";
import { policyFor } from "./run-policy.ts";
import { chooseTargets, stopsRun } from "./scope.ts";
import { labelsOf } from "./targets.ts";

/** An apply that found nothing to do. */
export interface IdleApply {
  /** The units that the command covered. */
  readonly covered: readonly string[];
  /** What the pull request still has to apply. */
  readonly left: readonly string[];
  /** Those of them that the covered units depend on. */
  readonly upstream: readonly string[];
  readonly unplanned: readonly string[] | undefined;
  /** Whether `plan.scope` leaves any impacted unit out. */
  readonly leavesOut?: boolean;
}

/** Undefined for any other run, and for one that has a report or a refusal to speak for it. */
export function idleApply(
  { request, impact, targets }: Manifest,
  results: readonly UnitResult[],
  records: PullRequestRecords,
): IdleApply | undefined {
  if (policyFor(request).mode !== "apply" || stopsRun(request, impact) || impact.behind.length > 0) return undefined;
  const idle = results.filter(({ outcome }) => ["unchanged", "already-applied", "excluded"].includes(outcome.kind));
  if (idle.length < targets.length) return undefined;

  const choice = chooseTargets(request, impact, records);
  const covered = labelsOf(choice.kind === "chosen" ? choice.chosen : targets);
  const graph = applyGraph(impact, pendingDestroys(impact, records));
  const upToDate = upToDateUnits(graph, records);
  const left = [...graph.keys()].filter((label) => !upToDate.has(label));
  const above = ancestors(graph, covered);
  return {
    covered,
    left,
    upstream: left.filter((label) => above.has(label)),
    unplanned: withoutPlan(left, records),
    ...(leftOutUnits(impact).length > 0 && { leavesOut: true }),
  };
}
