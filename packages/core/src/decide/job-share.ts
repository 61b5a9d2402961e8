import type { Outcome, UnitResult } from "../stored/results.ts";
import type { EnvironmentSettings } from "../units/environments.ts";
import type { ApplyDecision } from "./apply-decision.ts";
import { clearsTheWay } from "./apply-order.ts";
import { keepPromotionOrder } from "./promotion.ts";
import { upToDateUnits } from "./pull-request-records.ts";
import { awaitsReview } from "./second-look.ts";

export interface JobFacts {
  /** The job's own units. */
  readonly own: ReadonlySet<string>;
  /** What the earlier waves handed on. The decision's records include theirs. */
  readonly earlier: readonly UnitResult[];
}

/**
 * One job's share of what was decided for the whole run. That an earlier wave has ended shows nothing, so another
 * job's unit counts as landed only on its record. The locks stay the whole run's, so that no two runs each hold half.
 */
export function shareOf(
  whole: ApplyDecision,
  { own, earlier }: JobFacts,
  settings: EnvironmentSettings,
): ApplyDecision {
  const { graph, records, mayChange } = whole;
  const upToDate = upToDateUnits(graph, records);
  // A plan that an apply job posted leaves a record, which says whether anything is left to apply.
  const failed = new Set(
    earlier.filter(({ outcome }) => !clearsTheWay(outcome) && outcome.kind !== "planned").map(({ label }) => label),
  );
  const missing = [...whole.run].filter((label) => !own.has(label) && (failed.has(label) || !upToDate.has(label)));
  const order = keepPromotionOrder(whole, { graph, records, upToDate, settings }, missing);
  const run = new Set([...order.run].filter((label) => own.has(label)));
  // To wait for another job's second look is no failure.
  const inReview = new Set(
    earlier.filter((each) => awaitsReview(each) || each.outcome.kind === "deferred").map(({ label }) => label),
  );
  const waiting = (outcome: Outcome): Outcome =>
    outcome.kind === "skipped" && outcome.because !== undefined && inReview.has(outcome.because)
      ? { kind: "deferred", waitsFor: [outcome.because] }
      : outcome;
  return {
    ...whole,
    run,
    decided: new Map(
      [...order.decided].filter(([label]) => own.has(label)).map(([label, outcome]) => [label, waiting(outcome)]),
    ),
    mayChange: new Map([...mayChange].filter(([label]) => run.has(label))),
  };
}
