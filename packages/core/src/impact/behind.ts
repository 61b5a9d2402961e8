import { descendants } from "../graph/dag.ts";
import type { BehindBase } from "../stored/impact.ts";
import { type Comparison, hitsOn } from "./comparison.ts";
import { changesBeneath } from "./generated-changes.ts";
import type { Lineage } from "./lineage.ts";
import { labelsSharing } from "./states.ts";
import { unitGraphsOf } from "./unit-graphs.ts";
import { withUpstream } from "./upstream.ts";

interface Histories {
  /** From the merge base to the head. */
  readonly change: Comparison;
  readonly lineage: Lineage;
  /** From the merge base to the base branch's tip. */
  readonly movement: Comparison;
  readonly includeDependents: boolean;
}

/**
 * The units for which the merge would differ from what the head plans. A change upstream counts too: nobody has planned
 * the head's version of the unit on the outputs that came of it.
 */
export function unitsBehind(planned: ReadonlySet<string>, histories: Histories): BehindBase[] {
  const { change, lineage, movement } = histories;
  if (movement.difference.paths.length === 0) return [];
  const [head, tip] = [change.after, movement.after];
  const pathsOf = (label: string): string[] => {
    const unit = head.units.get(label);
    // The base branch knows a renamed unit by its old label, and may have given its state to a unit of its own.
    const names = [
      label,
      lineage.predecessors.get(label)?.ref.label ?? label,
      ...(unit ? labelsSharing(unit, tip) : []),
    ];
    const hits = [...new Set(names)].flatMap((name) => hitsOn(name, movement));
    const paths = [...hits, ...movement.difference.hits(unit?.footprint)].map(({ path }) => path);
    return [...paths, ...changesBeneath(unit?.component, movement)];
  };
  const affected = affectedLabels(planned, histories);
  const pathsWithUpstream = withUpstream(affected, [head, tip], pathsOf);
  return affected.map((label) => ({ label, paths: pathsWithUpstream(label) })).filter(({ paths }) => paths.length > 0);
}

/** The planned units, and those that the change would reach on the tip. A renamed one goes by its new label. */
function affectedLabels(
  planned: ReadonlySet<string>,
  { change, lineage, movement, includeDependents }: Histories,
): string[] {
  const tip = movement.after;
  const renames = new Map([...lineage.predecessors].map(([label, old]) => [old.ref.label, label]));
  const atTip = new Set([...planned].map((label) => lineage.predecessors.get(label)?.ref.label ?? label));
  for (const [label, { footprint, component }] of tip.units) {
    if (change.difference.hits(footprint).length > 0 || changesBeneath(component, change).length > 0) atTip.add(label);
  }
  if (includeDependents) for (const label of descendants(unitGraphsOf(tip).influence, atTip)) atTip.add(label);
  return [...new Set([...planned, ...[...atTip].map((label) => renames.get(label) ?? label)])].sort();
}
