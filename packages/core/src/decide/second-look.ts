import type { Impact } from "../stored/impact.ts";
import type { PlanFacts, UnitResult } from "../stored/results.ts";
import type { RunPolicy } from "./run-policy.ts";
import type { UnitStatus } from "./unit-status.ts";

// A second look is a plan for review that an apply run makes, of a unit whose upstream it has just landed.

/** A second look is recorded and reported as a plan, though its run applies. */
export function modeOfResult(
  mode: RunPolicy["mode"],
  { secondLook }: Pick<UnitResult, "secondLook">,
): RunPolicy["mode"] {
  return secondLook ? "plan" : mode;
}

/** Whether a result leaves a new plan that somebody must read. */
export function awaitsReview({
  secondLook,
  outcome,
  plan,
}: Pick<UnitResult, "secondLook" | "outcome" | "plan">): boolean {
  return secondLook !== undefined && outcome.kind === "planned" && (plan?.summary.changes.length ?? 0) > 0;
}

export interface RefusedPlan {
  readonly status: UnitStatus | undefined;
  readonly fresh: PlanFacts;
  /** The impacted units that it follows directly. */
  readonly after: readonly string[];
  /** When this pull request last applied a unit. */
  changedAt(label: string): number;
}

/**
 * Whether this pull request's own upstream can be why a plan differs from its review. If not, something changed behind
 * the reviewer's back, and the apply fails.
 */
export function wasReviewedInPart({ status, fresh, after, changedAt }: RefusedPlan): boolean {
  if (!status || status.kind === "unplanned") return false;
  const review = status.kind === "planned" ? status.plan : undefined;
  const landedSince = (label: string): boolean => changedAt(label) > (review ?? status).at;
  // What `terraform_remote_state` or a data source took from a unit is in no digest.
  if (after.some((label) => landedSince(label) && !fresh.readsOutputsOf.includes(label))) return true;
  const inputsMoved = review?.fingerprint.inputs !== fresh.fingerprint.inputs;
  return inputsMoved && (review?.mocked === true || fresh.readsOutputsOf.some(landedSince));
}

/** The impact that is left once some units have landed. Nothing waits for those, and their outputs are real. */
export function withoutLanded(impact: Impact, landed: ReadonlySet<string>): Impact {
  if (landed.size === 0) return impact;
  const isLanded = (label: string): boolean => landed.has(label);
  const units = impact.units
    .filter(({ unit }) => !isLanded(unit.label))
    .map((entry) =>
      entry.after.some(isLanded) ? { ...entry, after: entry.after.filter((label) => !isLanded(label)) } : entry,
    );
  return { ...impact, units };
}
