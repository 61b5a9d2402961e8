import { descendants, type Graph, withEdgesOffCycles } from "../../graph/dag.ts";
import type { Impact } from "../../stored/impact.ts";
import type { Target } from "../../stored/manifest.ts";
import type { Request } from "../../stored/request.ts";
import { environmentOf } from "../../units/environments.ts";
import { ANY_OUTPUT, outputsReason } from "../changed-outputs.ts";
import { policyFor } from "../run-policy.ts";
import { labelsOf, matchingLabels } from "../targets.ts";
import { narrowedTo } from "./impact.ts";
import { neededUnits, type ScopeFacts } from "./needs.ts";

export interface ScopedRun {
  readonly impact: Impact;
  /** With those on standby, which have `watches`. */
  readonly targets: readonly Target[];
}

export interface DiscoveryFacts extends ScopeFacts {
  /** Set when there is a ledger that only the later jobs can read. */
  readonly isLedgerHidden: boolean;
}

/**
 * Sorts what a command has chosen among all the impacted units: into those that run, those that are left out, and
 * those on standby, of which only a plan job can tell. A revert leaves none out, since it has no proof.
 */
export function scopeRun(request: Request, whole: Impact, chosen: readonly Target[], facts: DiscoveryFacts): ScopedRun {
  if (whole.revert || !whole.units.some(({ same }) => same)) return { impact: whole, targets: chosen };
  const startsPlans = policyFor(request).mode === "plan";
  const needs = neededUnits(whole, facts, { startsPlans });
  const labels = labelsOf(chosen);
  const named = startsPlans ? request.patterns.flatMap((pattern) => matchingLabels(pattern, labels)) : [];
  const asked = labelsOf(chosen.filter(({ operation }) => operation.kind !== "update"));
  const needed = new Set([...needs.keys(), ...named, ...asked]);
  const { blind, standby } = startsPlans ? followers(whole, labels, needed, facts.isLedgerHidden) : NO_FOLLOWERS;

  const kept = new Set([...needed, ...blind.keys()]);
  const isNamed = new Set(named);
  const why = ({ unit: { label }, reasons }: Target): string | undefined =>
    needs.get(label) ?? blind.get(label) ?? (reasons.length === 0 && isNamed.has(label) ? "named with -p" : undefined);
  const targets = chosen.flatMap((target): Target | [] => {
    const { label } = target.unit;
    const watches = standby.get(label);
    if (watches) return { ...target, watches };
    return kept.has(label) ? withReason(target, why(target)) : [];
  });
  return { impact: narrowedTo(whole, kept), targets };
}

export function withReason(target: Target, reason: string | undefined): Target {
  return reason === undefined ? target : { ...target, reasons: [reason, ...target.reasons] };
}

interface Followers {
  /**
   * Each with its reason. Their job cannot see the plan of a unit that they read: it is of another environment, or
   * waits for their own.
   */
  readonly blind: ReadonlyMap<string, string>;
  /** Each with the units of the run whose outputs it reads. It has no cycle, also not together with `after`. */
  readonly standby: Graph;
}

const NO_FOLLOWERS: Followers = { blind: new Map(), standby: new Map() };

/** The chosen units that are not needed so far, and that this run's plans or the ledger may make so. */
function followers(
  { units, settings }: Impact,
  chosen: readonly string[],
  needed: ReadonlySet<string>,
  isLedgerHidden: boolean,
): Followers {
  const labels = new Map(units.map(({ unit, state }) => [state.id, unit.label]));
  const spare = new Set(chosen.filter((label) => !needed.has(label)));
  const reads: Graph = new Map(
    units.map(({ unit: { label }, reads: ids }) => [
      label,
      spare.has(label) ? ids.flatMap((id) => labels.get(id) ?? []) : [],
    ]),
  );
  const planned = chosen.filter((label) => needed.has(label));
  const downstream = descendants(reads, planned);
  const mayChange = new Set([...planned, ...downstream]);

  const waits = withEdgesOffCycles(new Map(units.map(({ unit, after }) => [unit.label, after])), reads);
  const canWatch = (label: string, source: string): boolean =>
    (waits.get(label)?.includes(source) ?? false) && environmentOf(label, settings) === environmentOf(source, settings);
  const unseenBy = (label: string): string | undefined =>
    (reads.get(label) ?? []).find((source) => mayChange.has(source) && !canWatch(label, source));
  const undecided = [...(isLedgerHidden ? spare : downstream)];
  const inRun = new Set([...planned, ...undecided]);
  const watchedBy = (label: string): string[] =>
    (reads.get(label) ?? []).filter((source) => inRun.has(source) && canWatch(label, source)).sort();
  const blind = new Map<string, string>();
  for (const label of undecided) {
    const source = unseenBy(label);
    if (source !== undefined) blind.set(label, outputsReason(source, [ANY_OUTPUT]));
  }
  return {
    blind,
    standby: new Map(undecided.filter((label) => !blind.has(label)).map((label) => [label, watchedBy(label)])),
  };
}
