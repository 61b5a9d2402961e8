import type { Graph } from "../graph/dag.ts";
import type { Impact, RemovedUnit } from "../stored/impact.ts";
import type { Target } from "../stored/manifest.ts";
import type { Refusal } from "../stored/refusal.ts";
import { rulesOf } from "./operation-rules.ts";
import type { PullRequestRecords } from "./pull-request-records.ts";
import { revertGraph } from "./revert/order.ts";

/** The removed units with a request, to destroy or to abandon them, that has neither landed nor been withdrawn. */
export function pendingDestroys({ removed }: Impact, records: PullRequestRecords): RemovedUnit[] {
  return removed.filter(({ unit }) => isDestroyRequested(unit.label, records) && !isDestroyed(unit.label, records));
}

export function isDestroyed(label: string, { statuses, begun, overtaken }: PullRequestRecords): boolean {
  const status = statuses.get(label);
  if (status?.kind !== "applied" || rulesOf(status.operation).unit !== "removed" || status.record.excluded)
    return false;
  return status.at >= (begun.get(label) ?? 0) && !overtaken.has(label) && !status.record.narrowedBy;
}

function isDestroyRequested(label: string, { requested }: PullRequestRecords): boolean {
  const request = requested.get(label);
  return request !== undefined && rulesOf(request.operation).unit === "removed";
}

/** Destroys run last, once what remains has let go of them, and among themselves dependents go first. */
export function applyGraph(impact: Impact, destroys: readonly RemovedUnit[]): Graph {
  if (impact.revert) return revertGraph(impact, destroys);
  const graph = new Map(impact.units.map(({ unit, after }) => [unit.label, after]));
  const remaining = [...graph.keys()];
  for (const { unit } of destroys) {
    const dependents = destroys.filter(({ after }) => after.includes(unit.label));
    graph.set(unit.label, [...remaining, ...dependents.map((dependent) => dependent.unit.label)]);
  }
  return graph;
}

export function removalTarget({ unit, from, created }: RemovedUnit, kind: "destroy" | "abandon"): Target {
  if (created)
    return { unit, reasons: ["created by this pull request"], operation: { kind: "destroy", from, created } };
  if (from) return { unit, reasons: [`left behind by #${from.pr}`], operation: { kind, from } };
  return { unit, reasons: ["removed by this pull request"], operation: { kind } };
}

/** Whatever may stand against destroying a removed unit, nothing stands against leaving it alone. */
export function isAbandonRequested(label: string, { requested }: Pick<PullRequestRecords, "requested">): boolean {
  return requested.get(label)?.operation.kind === "abandon";
}

export function refuseDestroy({
  unit: { label },
  excluded,
  preventDestroy,
  neededBy,
  copyOf,
  copiedTo,
}: RemovedUnit): Refusal | undefined {
  if (excluded) return { kind: "still-present", labels: [label] };
  if (copyOf !== undefined) return { kind: "move-shared", label: copyOf, to: label };
  if (copiedTo) return { kind: "move-unmerged", ...copiedTo, label, to: copiedTo.label };
  if (neededBy.length > 0) return { kind: "still-needed", label, neededBy };
  return preventDestroy ? { kind: "prevent-destroy", label } : undefined;
}

/** A removed unit is still live, and could not be destroyed any more once its upstream's outputs are gone. */
export function refuseDestroyOrder(
  label: string,
  { removed }: Impact,
  records: PullRequestRecords,
): Refusal | undefined {
  if (isAbandonRequested(label, records)) return undefined;
  const reader = records.liveReaders.get(label);
  if (reader) return reader;
  const dependents = removed.flatMap(({ unit, after, strayDependents = [] }) =>
    unit.label === label ? strayDependents : after.includes(label) ? unit.label : [],
  );
  const live = dependents.find((dependent) => !isDestroyRequested(dependent, records));
  return live === undefined ? undefined : { kind: "live-dependent", label: live };
}
