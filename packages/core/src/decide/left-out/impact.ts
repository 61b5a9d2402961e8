// Under `plan.scope: changed`, an impact's `units` are only those that must be planned, and `reached` has them all. So
// locks, order, approvers and the gate pass over a unit that is left out, as over one that the change does not reach.
import { restrict } from "../../graph/dag.ts";
import type { ProvenImpact } from "../../impact/compute.ts";
import type { Obstacle } from "../../impact/proof/proof.ts";
import { isAboutChains } from "../../impact/selection.ts";
import type { Impact, ImpactedUnit } from "../../stored/impact.ts";
import type { RunSettings } from "../../stored/settings.ts";

export function leavesUnitsOut({ plan }: RunSettings): boolean {
  return plan.scope === "changed";
}

/**
 * Keeps of the proofs which units are the same, and why the others are not. That takes the place of the files that
 * selected a unit, since one of those may have changed only in a comment.
 */
export function withProofs({ proofs, ...impact }: ProvenImpact, describe: (obstacle: Obstacle) => string): Impact {
  if (!proofs) return impact;
  const marked = (entry: ImpactedUnit): ImpactedUnit => {
    const { label } = entry.unit;
    const proof = proofs.get(label);
    const others = entry.reasons.filter((reason) => !isAboutChains(reason, label));
    if (proof?.kind === "same") return { ...entry, same: true, reasons: others };
    // Of a new or renamed unit, its reasons say all.
    if (!proof || entry.base?.unit.label !== label) return entry;
    return { ...entry, reasons: [...proof.obstacles.map(describe), ...others] };
  };
  return { ...impact, units: impact.units.map(marked) };
}

/** The impact with no unit left out. */
export function wholeImpact({ reached, ...impact }: Impact): Impact {
  return reached ? { ...impact, units: reached } : impact;
}

/** The impact with only these of the reached units. An order that ran through another stays. */
export function narrowedTo(impact: Impact, kept: ReadonlySet<string>): Impact {
  const { units: reached } = wholeImpact(impact);
  const order = restrict(new Map(reached.map(({ unit, after }) => [unit.label, after])), kept);
  const units = reached.flatMap((entry) => {
    const after = order.get(entry.unit.label);
    return after ? { ...entry, after: after.toSorted() } : [];
  });
  return { ...impact, units, reached };
}

/** The impact with these units too. */
export function widenedBy(impact: Impact, labels: Iterable<string>): Impact {
  return impact.reached
    ? narrowedTo(impact, new Set([...impact.units.map(({ unit }) => unit.label), ...labels]))
    : impact;
}

export function leftOutUnits({ units, reached = [] }: Pick<Impact, "units" | "reached">): ImpactedUnit[] {
  const kept = new Set(reached.length > 0 ? units.map(({ unit }) => unit.label) : []);
  return reached.filter(({ unit }) => !kept.has(unit.label));
}

/** The units that the base branch has moved under, without those that are left out. */
export function coveredBehind(impact: Impact): string[] {
  const leftOut = new Set(leftOutUnits(impact).map(({ unit }) => unit.label));
  return impact.behind.map(({ label }) => label).filter((label) => !leftOut.has(label));
}

/** The labels of the units whose outputs one that is left out may read. */
export function readByLeftOut(impact: Impact): Set<string> {
  const ids = new Set(leftOutUnits(impact).flatMap(({ reads }) => reads));
  return new Set(impact.units.filter(({ state }) => ids.has(state.id)).map(({ unit }) => unit.label));
}

/** The units that a job with more variables finds, and that discovery did not reach or took for the same. */
export function missedByDiscovery(discovered: Impact, seen: Impact): string[] {
  const kept = new Set(discovered.units.map(({ unit }) => unit.label));
  const missed = seen.units.filter(({ unit }) => !kept.has(unit.label));
  const leftOut = new Set(leftOutUnits(discovered).map(({ unit }) => unit.label));
  return missed.filter(({ unit, same }) => !same || !leftOut.has(unit.label)).map(({ unit }) => unit.label);
}
