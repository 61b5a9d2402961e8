import type { Impact, ImpactedUnit } from "../stored/impact.ts";
import type { Manifest } from "../stored/manifest.ts";
import type { PlanFacts, UnitResult } from "../stored/results.ts";
import { type EnvironmentSettings, environmentOf } from "../units/environments.ts";
import { changingUpstreams, type UnitStatuses } from "./unit-status.ts";

type Dependent = Pick<ImpactedUnit, "unit" | "after" | "stateSources">;

/**
 * The units that a job plans before `dependent`, for their planned outputs. A run on a branch applies nothing, and asks
 * what differs from the outputs as they are. No job runs a unit under the identity of another environment.
 */
export function plannedFirst(
  { request, impact }: Pick<Manifest, "request" | "impact">,
  dependent: Dependent,
): string[] {
  if (request.pr === undefined) return [];
  return dependent.after.filter((label) => !isApart(label, dependent, impact.settings));
}

function isApart(label: string, { unit }: Dependent, settings: EnvironmentSettings): boolean {
  return environmentOf(label, settings) !== environmentOf(unit.label, settings);
}

/** The units whose outputs a plan read, without knowing for sure what they will be after this pull request's apply. */
export function unsureUpstreams(
  { readsOutputsOf, plannedOn = [] }: PlanFacts,
  { stateSources = [] }: Dependent,
): string[] {
  const unplanned = readsOutputsOf.filter((label) => !plannedOn.includes(label));
  return [...new Set([...unplanned, ...stateSources.map(({ label }) => label)])];
}

/** Whether what a plan calls known will hold. A mock, or an output that is about to change, may have gone into it. */
export function isFirm(plan: PlanFacts, dependent: Dependent): boolean {
  return plan.mocked.length === 0 && !unsureUpstreams(plan, dependent).some((label) => dependent.after.includes(label));
}

/** Why a plan was not made on what an upstream's outputs will be. */
export type Blindness = "remote-state" | "environment" | "terragrunt" | "no-unknowns" | "upstream-unsure";

/** An upstream whose outputs may be other than the plan took them for. */
export interface BlindSpot {
  readonly label: string;
  readonly why: Blindness;
}

/** The provisional ones among a run's plans, by label. What follows a provisional plan is provisional too. */
export function blindSpots(
  { units, settings }: Pick<Impact, "units" | "settings">,
  results: readonly Pick<UnitResult, "label" | "plan">[],
  statuses: UnitStatuses,
): Map<string, BlindSpot[]> {
  const plans = new Map(results.map(({ label, plan }) => [label, plan]));
  const spots = new Map<string, BlindSpot[]>();
  for (const dependent of units) {
    const plan = plans.get(dependent.unit.label);
    if (!plan) continue;
    const whyOf = (upstream: string): Blindness => {
      if (dependent.stateSources?.some((source) => source.label === upstream)) return "remote-state";
      if (isApart(upstream, dependent, settings)) return "environment";
      if (plan.engine.name !== "native") return "terragrunt";
      return plan.noUnknowns === undefined ? "upstream-unsure" : "no-unknowns";
    };
    const unsure = unsureUpstreams(plan, dependent);
    const changing = [...changingUpstreams(unsure, statuses), ...unsure.filter((label) => spots.has(label))];
    const found = [...new Set([...plan.mocked, ...changing])].map((label) => ({ label, why: whyOf(label) }));
    if (found.length > 0) spots.set(dependent.unit.label, found);
  }
  return spots;
}
