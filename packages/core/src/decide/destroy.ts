import type { Graph } from "../graph/dag.ts";
import type { Impact, RemovedUnit } from "../stored/impact.ts";
import type { Target } from "../stored/manifest.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { UnitStatuses } from "./unit-status.ts";

/** The removed units whose destroy has been asked for, and has neither landed nor been withdrawn. */
export function pendingDestroys({ removed }: Impact, statuses: UnitStatuses): RemovedUnit[] {
  return removed.filter(({ unit }) => isDestroyRequested(unit.label, statuses) && !isDestroyed(unit.label, statuses));
}

export function isDestroyed(label: string, statuses: UnitStatuses): boolean {
  return statuses.get(label)?.kind === "applied" && isDestroyRequested(label, statuses);
}

function isDestroyRequested(label: string, statuses: UnitStatuses): boolean {
  return statuses.get(label)?.operation.kind === "destroy";
}

/** Destroys run last, once what remains has let go of them, and among themselves dependents go first. */
export function applyGraph(impact: Impact, destroys: readonly RemovedUnit[]): Graph {
  const graph = new Map(impact.units.map(({ unit, after }) => [unit.label, after]));
  const remaining = [...graph.keys()];
  for (const { unit } of destroys) {
    const dependents = destroys.filter(({ after }) => after.includes(unit.label));
    graph.set(unit.label, [...remaining, ...dependents.map((dependent) => dependent.unit.label)]);
  }
  return graph;
}

export function destroyTarget({ unit }: RemovedUnit): Target {
  return { unit, reasons: ["removed by this pull request"], operation: { kind: "destroy" } };
}

export function refuseDestroy({
  unit: { label },
  excluded,
  preventDestroy,
  neededBy,
}: RemovedUnit): Refusal | undefined {
  if (excluded) return { kind: "still-present", labels: [label] };
  if (neededBy.length > 0) return { kind: "still-needed", label, neededBy };
  return preventDestroy ? { kind: "prevent-destroy", label } : undefined;
}

/** A removed unit is still live, and could not be destroyed any more once its upstream's outputs are gone. */
export function refuseDestroyOrder(label: string, { removed }: Impact, statuses: UnitStatuses): Refusal | undefined {
  const [dependent] = removed.filter(
    ({ unit, after }) => after.includes(label) && !isDestroyRequested(unit.label, statuses),
  );
  return dependent && { kind: "live-dependent", label: dependent.unit.label };
}
