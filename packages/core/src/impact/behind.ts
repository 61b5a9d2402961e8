import { descendants } from "../graph/dag.ts";
import type { BehindBase } from "../stored/impact.ts";
import { type Comparison, hitsOn } from "./comparison.ts";
import { unitGraphsOf } from "./unit-graphs.ts";

/**
 * The units for which the merge would differ from what the head plans. `change` leads from the merge base to the head,
 * `movement` from the merge base to the base branch's tip. Outputs come from the live state, so a change upstream of a
 * unit cannot be reverted through it, and does not count.
 */
export function unitsBehind(
  planned: ReadonlySet<string>,
  { change, movement, includeDependents }: { change: Comparison; movement: Comparison; includeDependents: boolean },
): BehindBase[] {
  if (movement.difference.paths.length === 0) return [];
  const tip = movement.after;
  const touchedAtTip = [...tip.units].filter(([, { footprint }]) => change.difference.hits(footprint).length > 0);
  const affected = new Set([...planned, ...touchedAtTip.map(([label]) => label)]);
  if (includeDependents) for (const label of descendants(unitGraphsOf(tip).influence, affected)) affected.add(label);

  return [...affected].sort().flatMap((label) => {
    const hits = [...hitsOn(label, movement), ...movement.difference.hits(change.after.units.get(label)?.footprint)];
    return hits.length > 0 ? [{ label, paths: [...new Set(hits.map(({ path }) => path))].sort() }] : [];
  });
}
