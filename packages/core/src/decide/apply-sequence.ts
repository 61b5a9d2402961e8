import { dependenciesOf, layers } from "../graph/dag.ts";
import type { Manifest } from "../stored/manifest.ts";
import { applyGraph } from "./destroy.ts";
import { isBarrier, promotionGraph } from "./promotion.ts";
import { labelsOf } from "./targets.ts";

/** The order in which an apply takes a pull request's units: by dependency and by environment, with destroys last. */
export interface ApplySequence {
  readonly labels: readonly string[];
  /** The units that come directly before one. `/apply -p` is refused for it until they have landed. */
  follows(label: string): string[];
  /** The removed units that depend on a removed one, and that this run does not destroy. */
  liveDependents(label: string): string[];
}

export function applySequence({ impact, targets }: Pick<Manifest, "impact" | "targets">): ApplySequence {
  const covered = new Set(labelsOf(targets));
  const destroys = impact.removed.filter(({ unit }) => covered.has(unit.label));
  const graph = promotionGraph(applyGraph(impact, destroys), impact.settings);
  const follows = (node: string): string[] => [
    ...new Set(dependenciesOf(graph, node).flatMap((other) => (isBarrier(other) ? follows(other) : other))),
  ];
  return {
    labels: layers(graph)
      .flat()
      .filter((node) => !isBarrier(node)),
    follows,
    liveDependents: (label) =>
      labelsOf(impact.removed.filter(({ unit, after }) => after.includes(label) && !covered.has(unit.label))),
  };
}
