import { awaitsReview } from "../decide/second-look.ts";
import type { UnitResult } from "../stored/results.ts";
import { environmentOf } from "../units/environments.ts";
import type { ReportContext } from "./run-context.ts";
import { errorOf, isDangerous, isHeldBack, operationOf, type Status, statusOf } from "./status.ts";

/** Units of one environment with the same outcome, and the same actions on the same attributes. */
export interface Group extends Status {
  readonly environment: string | undefined;
  /** Stands for the group. */
  readonly first: UnitResult;
  readonly members: readonly UnitResult[];
}

/** How much attention a result needs, from the most urgent down. */
export const SEVERITIES = ["failed", "held", "review", "danger", "waiting", "changes", "quiet", "excluded"] as const;
export type Severity = (typeof SEVERITIES)[number];

export function severityOf(context: ReportContext, result: UnitResult): Severity {
  const { conclusion } = statusOf(context, result);
  const { kind } = result.outcome;
  if (conclusion === "failure") return isHeldBack(result) || kind === "skipped" ? "held" : "failed";
  if (awaitsReview(result)) return "review";
  if (conclusion === "neutral") return "waiting";
  if (kind === "excluded") return "excluded";
  if (isDangerous(result)) return "danger";
  return kind === "applied" || (result.plan?.summary.changes.length ?? 0) > 0 ? "changes" : "quiet";
}

export function urgency(context: ReportContext, { first }: Group): number {
  return SEVERITIES.indexOf(severityOf(context, first));
}

/** In the order of an apply, each group where its first unit comes. A unit that `standsAlone` shares no group. */
export function groupResults(
  context: ReportContext,
  results: readonly UnitResult[],
  standsAlone: (result: UnitResult) => boolean,
): Group[] {
  const places = new Map(context.sequence.labels.map((label, place) => [label, place]));
  const placeOf = ({ label }: UnitResult): number => places.get(label) ?? places.size;
  const groups = new Map<string, Group & { members: UnitResult[] }>();
  for (const result of results.toSorted((a, b) => placeOf(a) - placeOf(b))) {
    const environment = environmentOf(result.label, { environments: context.environments?.present })?.name;
    const status = statusOf(context, result);
    const key = JSON.stringify(standsAlone(result) ? result.label : [environment, ...likeness(context, result)]);
    const group = groups.get(key) ?? { ...status, environment, first: result, members: [] };
    group.members.push(result);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function likeness(context: ReportContext, result: UnitResult): unknown[] {
  const { outcome, plan, label, secondLook } = result;
  return [
    operationOf(context, label).kind,
    // Whom each waits for would make a group of every unit.
    outcome.kind === "skipped" || outcome.kind === "deferred" ? outcome.kind : statusOf(context, result).title,
    "basis" in outcome && outcome.basis.kind,
    outcome.kind === "locked" && outcome.applied,
    secondLook !== undefined,
    plan?.fingerprint.actions,
    plan?.summary.changes.map((change) => change.attributes),
    errorOf(result),
  ];
}
