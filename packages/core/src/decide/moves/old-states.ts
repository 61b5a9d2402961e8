import { descendants } from "../../graph/dag.ts";
import type { BaseUnit, Impact, ImpactedUnit, RemovedUnit } from "../../stored/impact.ts";
import type { Target } from "../../stored/manifest.ts";
import type { Operation } from "../../stored/operation.ts";
import { presentTargets } from "../commands/plan.ts";
import type { PullRequestRecords } from "../pull-request-records.ts";
import { type Choice, chooseLabels, labelsOf, matchingLabels } from "../targets.ts";
import { oldLabelOf } from "./impact.ts";

/** The states that a pull request leaves behind: those of removed units, and the old ones of units that stay. */
export interface OldStates {
  readonly removed: readonly RemovedUnit[];
  readonly staying: readonly (ImpactedUnit & { readonly base: BaseUnit })[];
}

/** A unit that stays answers to its label on the base branch and to its present one. */
export function chooseOldStates(
  patterns: readonly string[],
  impact: Impact,
  { statuses }: PullRequestRecords,
): Choice<OldStates> {
  const staying = impact.units.flatMap((entry) => {
    const { unit, state, base } = entry;
    const status = statuses.get(unit.label);
    // Only a job can tell that an address which a command gives has changed.
    const refusal = status?.kind === "unplanned" ? status.refusal?.kind : undefined;
    const wasRefused = refusal === "state-moved" || refusal === "old-state-unreadable";
    return base && (base.state.id !== state.id || base.leaving || wasRefused) ? { ...entry, base } : [];
  });
  const names = [...labelsOf(impact.removed), ...labelsOf(staying), ...labelsOf(staying.map(({ base }) => base))];
  const [label] = patterns.flatMap((pattern) =>
    matchingLabels(pattern, names).length > 0 ? [] : matchingLabels(pattern, impact.allLabels),
  );
  if (label !== undefined) return { kind: "refused", refusal: { kind: "no-old-state", label } };
  const labels = chooseLabels(patterns, [...new Set(names)], "removed");
  if (labels.kind === "refused") return labels;
  const isNamed = ({ unit }: Pick<Target, "unit">): boolean => labels.chosen.has(unit.label);
  return {
    kind: "chosen",
    chosen: {
      removed: impact.removed.filter(isNamed),
      staying: staying.filter((entry) => isNamed(entry) || isNamed(entry.base)),
    },
  };
}

/** Those units with their new operations, and their dependents, which were planned on the outputs of another state. */
export function withDependents(
  operations: ReadonlyMap<string, Operation>,
  impact: Impact,
  records: PullRequestRecords,
): Target[] {
  const graph = new Map(impact.units.map(({ unit, after }) => [unit.label, after]));
  const dependents = descendants(graph, [...operations.keys()]);
  return presentTargets(impact, records).flatMap((target) => {
    const operation = operations.get(target.unit.label);
    if (!operation) return dependents.has(target.unit.label) ? target : [];
    // Asking again for what is waiting costs no approval.
    const isRepeated =
      target.operation.kind === operation.kind && oldLabelOf(target.operation) === oldLabelOf(operation);
    return isRepeated ? target : { ...target, operation };
  });
}
