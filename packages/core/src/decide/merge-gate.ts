import type { Impact } from "../stored/impact.ts";
import type { UnitResult } from "../stored/results.ts";
import { applyGraph, isDestroyed, pendingDestroys } from "./destroy.ts";
import { labelsOf } from "./targets.ts";
import type { PullRequestRecords, UnitStatus } from "./unit-status.ts";
import { settledUnits } from "./unit-status.ts";
import type { Blocker, Verdict } from "./verdict.ts";

/** `statuses` includes this run's own records. */
export interface GateFacts extends PullRequestRecords {
  readonly applying: boolean;
  readonly baseRef: string;
  readonly impact: Impact;
  /** The units that this run was to cover. */
  readonly expected: readonly string[];
  readonly results: readonly UnitResult[];
  /** The applied units that discovery knew of. */
  readonly pinned: readonly string[];
}

type Trouble = Blocker | "refused";

/** Green needs evidence for every unit: whatever is not shown to match what is live is red. */
export function mergeGate(facts: GateFacts): Verdict {
  const { impact, statuses } = facts;
  if (impact.problems.length > 0) return misconfigured(impact, { inQueue: false });

  const graph = applyGraph(impact, pendingDestroys(impact, statuses));
  const destroyed = impact.removed.map(({ unit }) => unit.label).filter((label) => isDestroyed(label, statuses));
  const settled = new Set([...settledUnits(graph, facts), ...destroyed]);
  const results = new Map(facts.results.map((result) => [result.label, result]));
  const expected = new Set(facts.expected);
  const troubles = new Map<Trouble, string[]>();
  for (const label of new Set([...graph.keys(), ...expected])) {
    const result = results.get(label);
    const status = statuses.get(label);
    const trouble =
      expected.has(label) && !result
        ? "lost"
        : (troubleInRun(result, status, facts.applying) ?? (settled.has(label) ? undefined : troubleOnRecord(status)));
    if (trouble) troubles.set(trouble, [...(troubles.get(trouble) ?? []), label]);
  }
  const when = (blocker: Blocker): Verdict | undefined => blockedBy(blocker, troubles.get(blocker) ?? []);

  return (
    behindBase(facts) ??
    when("locked") ??
    when("apply-failed") ??
    when("plan-failed") ??
    when("lost") ??
    when("plan-changed") ??
    refused(facts, troubles.get("refused") ?? []) ??
    unattributed(impact) ??
    // After an apply, what is still unapplied waits behind a deferred unit, and another apply would not help.
    (facts.applying ? when("deferred") : undefined) ??
    when("unapplied") ??
    when("deferred") ??
    when("unplanned") ??
    blockedBy("left-out", leftOut(facts)) ??
    blockedBy("orphaned", orphaned(facts)) ??
    green(facts, [...graph.keys(), ...destroyed])
  );
}

export function blockedBy(by: Blocker, labels: readonly string[]): Verdict | undefined {
  return labels.length > 0 ? { kind: "blocked", by, labels } : undefined;
}

export function misconfigured({ problems }: Impact, { inQueue }: { inQueue: boolean }): Verdict {
  return { kind: "misconfigured", summaries: problems.map(({ summary }) => summary), inQueue };
}

export function unattributed({ unattributed: paths }: Impact): Verdict | undefined {
  return paths.length > 0 ? { kind: "unattributed", paths } : undefined;
}

function troubleInRun(
  result: UnitResult | undefined,
  status: UnitStatus | undefined,
  applying: boolean,
): Trouble | undefined {
  // When only the last job of an old run is run again, the journal knows better.
  if (!result || result.at < (status?.at ?? 0)) return undefined;
  const { kind } = result.outcome;
  switch (kind) {
    case "failed":
    case "blocked":
      return applying ? "apply-failed" : "plan-failed";
    case "superseded":
      return "refused";
    case "apply-failed":
    case "plan-changed":
    case "locked":
    case "deferred":
    case "refused":
      return kind;
    default:
      return undefined;
  }
}

function troubleOnRecord(status: UnitStatus | undefined): Trouble {
  if (status?.kind === "planned") {
    if (status.partly) return "apply-failed";
    if (status.plan.size > 0) return "unapplied";
  }
  if (status?.kind !== "unplanned" || status.why === "withdrawn") return "unplanned";
  return status.why === "failed" || status.why === "blocked" ? "plan-failed" : status.why;
}

function behindBase({ impact, baseRef }: GateFacts): Verdict | undefined {
  const labels = impact.behind.map(({ label }) => label);
  if (labels.length === 0) return undefined;
  return { kind: "refused", of: "apply", refusal: { kind: "behind-base", baseRef }, labels };
}

function refused({ results, applying }: GateFacts, labels: readonly string[]): Verdict | undefined {
  const outcome = results.find(({ label }) => label === labels[0])?.outcome;
  if (!outcome || !("refusal" in outcome)) return undefined;
  return { kind: "refused", of: applying ? "apply" : "plan", refusal: outcome.refusal, labels };
}

function leftOut({ impact, applied, pinned }: GateFacts): string[] {
  const known = new Set([...pinned, ...labelsOf([...impact.units, ...impact.removed])]);
  return applied.map(({ label }) => label).filter((label) => !known.has(label));
}

function orphaned({ impact, applied }: GateFacts): string[] {
  const released = applied.filter((unit) => unit.released).map(({ label }) => label);
  const accounted = new Set([...labelsOf(impact.removed), ...released]);
  return impact.orphaned.filter((label) => !accounted.has(label));
}

function green({ impact, statuses }: GateFacts, covered: readonly string[]): Verdict {
  const wasApplied = (label: string): boolean => (statuses.get(label)?.changedAt ?? 0) > 0;
  return {
    kind: "settled",
    applied: covered.filter(wasApplied),
    unchanged: covered.filter((label) => !wasApplied(label)),
    removed: labelsOf(impact.removed).filter((label) => !covered.includes(label)),
  };
}
