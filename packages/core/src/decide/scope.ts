import type { Impact } from "../stored/impact.ts";
import type { JournalRecord } from "../stored/journal.ts";
import type { Target } from "../stored/manifest.ts";
import { isSameOperation } from "../stored/operation.ts";
import type { Request } from "../stored/request.ts";
import { append } from "../text/maps.ts";
import { madeOn } from "./guard.ts";
import type { PullRequestRecords } from "./pull-request-records.ts";
import { policyFor } from "./run-policy.ts";
import { type Choice, labelsOf } from "./targets.ts";

/** Whether a fault in the configuration stops every unit, and not only the one that has it. */
export function stopsRun(request: Request, { problems, units }: Impact): boolean {
  const { tolerates } = policyFor(request);
  const planned = new Set<string | undefined>(labelsOf(units));
  return problems.some(
    ({ label, inModule }) =>
      !planned.has(label) || !(tolerates === "broken-unit" || (tolerates === "broken-module" && inModule)),
  );
}

export function chooseTargets(request: Request, impact: Impact, records: PullRequestRecords): Choice<Target[]> {
  if (stopsRun(request, impact)) return { kind: "chosen", chosen: [] };
  return policyFor(request).chooseTargets(request, impact, records);
}

/** Gives each target what its job must know of its past: its last plan, and the states that were applied under its label. */
export function withPast(
  targets: readonly Target[],
  journal: readonly JournalRecord[],
  { applied, statuses, requested }: PullRequestRecords,
): Target[] {
  const plans = journal.filter((record) => record.kind === "planned").toSorted((a, b) => a.at - b.at);
  const earlier = new Map(
    plans.map((plan) => [plan.label, { values: plan.fingerprint.values, madeOn: madeOn(plan), since: plan.since }]),
  );
  const states = new Map<string, NonNullable<Target["applied"]>[number][]>();
  for (const { label, states: ids, address } of applied) {
    const { released, failed } = statuses.get(label) ?? {};
    // An apply of version 1 that failed may have left nothing, so an empty state says nothing of it.
    if (!released && !(ids.length === 0 && failed)) append(states, label, { states: ids, address });
  }
  const replacedIn = ({ unit, operation }: Target): Target["replaced"] => {
    const request = requested.get(unit.label);
    return request?.replaced?.length && isSameOperation(request.operation, operation) ? request.replaced : undefined;
  };
  return targets.map((target) => ({
    ...target,
    replaced: replacedIn(target),
    earlier: earlier.get(target.unit.label),
    applied: states.get(target.unit.label),
  }));
}
