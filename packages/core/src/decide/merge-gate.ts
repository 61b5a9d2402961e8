import type { ApproverWait } from "../stored/approvers.ts";
import type { Impact } from "../stored/impact.ts";
import { UPDATE } from "../stored/operation.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { UnitResult } from "../stored/results.ts";
import { append } from "../text/maps.ts";
import { isOrphan, requestsFor } from "./applied.ts";
import { awaitsItsTurn } from "./apply-order.ts";
import {
  applyGraph,
  isAbandonRequested,
  isDestroyed,
  pendingDestroys,
  refuseDestroy,
  refuseDestroyOrder,
} from "./destroy.ts";
import { coveredBehind, leftOutUnits } from "./left-out/impact.ts";
import { undecidedRenames } from "./moves/impact.ts";
import { isOldStateRow } from "./moves/plans.ts";
import type { PullRequestRecords } from "./pull-request-records.ts";
import { owesHook, upToDateUnits } from "./pull-request-records.ts";
import { changedByRevert, isTakenBack, revertedUnits } from "./revert/finish.ts";
import { awaitsReview } from "./second-look.ts";
import { labelsOf } from "./targets.ts";
import { evidenceOf, lastingRefusal } from "./unit-status.ts";
import type { Blocker, Verdict } from "./verdict.ts";

/** The records include this run's own. */
export interface GateFacts extends PullRequestRecords {
  readonly applying: boolean;
  readonly baseRef: string;
  readonly impact: Impact;
  /** The units that this run was to cover. */
  readonly expected: readonly string[];
  readonly results: readonly UnitResult[];
  /** The applied units that discovery knew of. */
  readonly pinned: readonly string[];
  /** The units that this apply left for the next one. */
  readonly postponed?: readonly string[] | undefined;
  /** Why the pull request's base rules out every apply. It changes only the words of a red gate. */
  readonly baseRefusal?: Refusal | undefined;
  /** Whose approval is missing. It changes only the words of a red gate. */
  readonly waits?: readonly ApproverWait[];
  /** Whose approval of the edit to `environments` is missing. */
  readonly mapWaits?: readonly ApproverWait[];
}

type Trouble = Blocker | Pick<Extract<Verdict, { kind: "refused" }>, "of" | "refusal">;

/** The units that are shown to match what is live. A plan of part of a unit shows nothing. */
export function settledUnits(impact: Impact, records: PullRequestRecords): Set<string> {
  const upToDate = [...upToDateUnits(applyGraph(impact, pendingDestroys(impact, records)), records)];
  const whole = upToDate.filter((label) => !evidenceOf(records.statuses.get(label))?.narrowedBy);
  return new Set([...whole, ...destroyedUnits(impact, records)]);
}

function destroyedUnits({ removed }: Impact, records: PullRequestRecords): string[] {
  return labelsOf(removed).filter((label) => isDestroyed(label, records));
}

/** Green needs evidence for every unit: whatever is not shown to match what is live is red. */
export function mergeGate(facts: GateFacts): Verdict {
  const verdict = judge(facts);
  const { length } = leftOutUnits(facts.impact);
  return length > 0 && ["settled", "blocked", "awaiting-approvers"].includes(verdict.kind)
    ? { ...verdict, leftOut: length }
    : verdict;
}

function judge(facts: GateFacts): Verdict {
  const { impact } = facts;
  if (impact.problems.length > 0) return misconfigured(impact, { inQueue: false });

  const covered = labelsOf([...impact.units, ...pendingDestroys(impact, facts)]);
  const settled = settledUnits(impact, facts);
  if (impact.revert?.refusal) return { kind: "refused", of: "unit", refusal: impact.revert.refusal, labels: [] };
  const reverted = revertedUnits(impact, facts, settled);
  if (reverted) {
    const isWhole = facts.applied.every((entry) => entry.untouched || isTakenBack(entry, reverted, facts));
    const labels = changedByRevert(reverted, impact, facts);
    return { kind: "blocked", by: isWhole ? "reverted" : "reverted-in-part", labels };
  }

  const results = new Map(facts.results.map((result) => [result.label, result]));
  const expected = new Set(facts.expected);
  const blocked = new Map<Blocker, string[]>();
  const refused: [string, Exclude<Trouble, Blocker>][] = [];
  for (const label of new Set([...covered, ...expected])) {
    const result = results.get(label);
    const trouble =
      expected.has(label) && !result
        ? "lost"
        : (troubleInRun(result, facts) ??
          troubleInLedger(label, facts) ??
          (settled.has(label) ? undefined : troubleOnRecord(label, facts)));
    if (typeof trouble === "string") append(blocked, trouble, label);
    else if (trouble) refused.push([label, trouble]);
  }
  const when = (blocker: Blocker): Verdict | undefined => blockedBy(blocker, blocked.get(blocker) ?? []);
  const unapplied = blocked.get("unapplied") ?? blocked.get("request-pending");
  const [[, firstRefusal] = []] = refused;

  return (
    behindBase(facts, { isSettled: blocked.size + refused.length === 0 }) ??
    when("locked") ??
    when("apply-failed") ??
    when("plan-failed") ??
    blockedBy(
      "renamed",
      undecidedRenames(impact, facts).map(({ label }) => label),
    ) ??
    when("lost") ??
    otherApply(facts, blocked.get("overtaken") ?? []) ??
    when("overtaken") ??
    when("destroy-overtaken") ??
    when("abandon-overtaken") ??
    when("plan-changed") ??
    (firstRefusal && { kind: "refused", ...firstRefusal, labels: refused.map(([label]) => label) }) ??
    unattributed(impact) ??
    wrongBase(facts, unapplied ?? blocked.get("deferred")) ??
    awaitingApprovers(facts, "second-look", blocked.get("second-look")) ??
    when("second-look") ??
    awaitingApprovers(facts, "unapplied", unapplied ?? blocked.get("hook-pending")) ??
    blockedBy(
      "postponed",
      (facts.postponed ?? []).filter((label) => !settled.has(label)),
    ) ??
    when("unapplied") ??
    pendingRequests(facts, blocked.get("request-pending") ?? []) ??
    when("hook-pending") ??
    awaitingApprovers(facts, "deferred", blocked.get("deferred")) ??
    when("deferred") ??
    when("narrowed") ??
    when("unplanned") ??
    unfinishedRevert(facts, settled) ??
    // These were asked for after discovery had chosen what to plan.
    blockedBy(
      "unplanned",
      [...facts.requested.keys()].filter((label) => !facts.units.has(label)),
    ) ??
    blockedBy("left-out", leftOut(facts)) ??
    orphaned(facts) ??
    blockedBy("applied-but-excluded", appliedButExcluded(facts)) ??
    mapUnapproved(facts) ??
    green(facts, [...covered, ...destroyedUnits(impact, facts)])
  );
}

/** A revert is never green: what it leaves live is not the pull request's code. */
function unfinishedRevert(facts: GateFacts, settled: ReadonlySet<string>): Verdict | undefined {
  const { revert, units, removed } = facts.impact;
  if (!revert) return undefined;
  // The exclusion is the base branch's, so no push takes it off.
  const [label] = appliedButExcluded(facts);
  if (label !== undefined)
    return {
      kind: "refused",
      of: "unit",
      refusal: { kind: "cannot-revert", label, why: "gone-from-base" },
      labels: [label],
    };
  const labels = labelsOf([...units, ...removed]).filter((each) => !settled.has(each));
  return { kind: "blocked", by: "unplanned", labels };
}

export function blockedBy(by: Blocker, labels: readonly string[]): Verdict | undefined {
  return labels.length > 0 ? { kind: "blocked", by, labels } : undefined;
}

function pendingRequests(facts: GateFacts, labels: readonly string[]): Verdict | undefined {
  const copies = (label: string): boolean => {
    const status = facts.statuses.get(label);
    return status?.kind === "planned" && status.plan.changes?.some(({ action }) => action === "copy") === true;
  };
  const by = labels.every(copies) ? "move-pending" : labels.some(copies) ? "request-pending" : "abandon-pending";
  return blockedBy(by, labels);
}

function awaitingApprovers(
  { waits = [] }: GateFacts,
  by: Extract<Verdict, { kind: "awaiting-approvers" }>["by"],
  labels: readonly string[] | undefined,
): Verdict | undefined {
  return labels && waits.length > 0 ? { kind: "awaiting-approvers", by, waits, labels } : undefined;
}

function wrongBase({ baseRefusal: refusal }: GateFacts, labels: readonly string[] | undefined): Verdict | undefined {
  return refusal && labels && { kind: "refused", of: "apply", refusal, labels };
}

function mapUnapproved({ mapWaits: waits = [] }: GateFacts): Verdict | undefined {
  return waits.length > 0 ? { kind: "map-unapproved", waits } : undefined;
}

export function misconfigured({ problems }: Impact, { inQueue }: { inQueue: boolean }): Verdict {
  return { kind: "misconfigured", summaries: problems.map(({ summary }) => summary), inQueue };
}

export function unattributed({ unattributed: paths }: Impact): Verdict | undefined {
  return paths.length > 0 ? { kind: "unattributed", paths } : undefined;
}

function troubleInRun(result: UnitResult | undefined, facts: GateFacts): Trouble | undefined {
  // When only the last job of an old run is run again, the journal knows better.
  if (!result || result.at < (facts.statuses.get(result.label)?.at ?? 0)) return undefined;
  if (awaitsReview(result)) return "second-look";
  const { outcome } = result;
  const applying = facts.applying && !result.secondLook;
  switch (outcome.kind) {
    case "failed":
    case "blocked":
      return applying ? "apply-failed" : "plan-failed";
    case "superseded":
      return { of: applying ? "apply" : "plan", refusal: outcome.refusal };
    case "refused":
      // Its plan still stands, so the gate goes on naming what the units before it wait for.
      if (awaitsItsTurn(outcome)) return undefined;
      return { of: applying ? "apply" : "unit", refusal: outcome.refusal };
    case "plan-changed":
      if (outcome.objection.kind !== "unreviewed") return outcome.kind;
      // A plan that came after the command needs only to be read.
      if (outcome.objection.why === "reported-later") return "unapplied";
      return outcome.objection.why === "overtaken" ? "overtaken" : outcome.kind;
    case "apply-failed":
    case "locked":
    case "deferred":
      return outcome.kind;
    default:
      return undefined;
  }
}

function troubleInLedger(
  label: string,
  { damaged, twins, liveReaders, holders, impact }: GateFacts,
): Trouble | undefined {
  const place = damaged.get(label);
  if (place !== undefined) return { of: "unit", refusal: { kind: "damaged-row", place } };
  if (impact.settings.locks.mode === "plan" && holders.has(label)) return "locked";
  const refusal = twins.get(label) ?? liveReaders.get(label);
  return refusal && { of: "unit", refusal };
}

function troubleOnRecord(label: string, facts: GateFacts): Trouble {
  const status = facts.statuses.get(label);
  const removed = facts.impact.removed.find(({ unit }) => unit.label === label);
  const isAbandoned = removed !== undefined && isAbandonRequested(label, facts);
  const refusal = (removed && !isAbandoned ? refuseDestroy(removed) : undefined) ?? lastingRefusal(status);
  if (refusal) return { of: "unit", refusal };
  const tooEarly = removed && !facts.impact.revert && refuseDestroyOrder(label, facts.impact, facts);
  if (tooEarly && status?.kind === "planned") return { of: "apply", refusal: tooEarly };
  if (facts.overtaken.has(label)) {
    const isDone = removed && !facts.impact.revert && status?.kind === "applied" && !facts.otherAppliers.has(label);
    if (!isDone) return "overtaken";
    return isAbandoned ? "abandon-overtaken" : "destroy-overtaken";
  }
  if (status?.kind === "planned" && status.partly) return "apply-failed";
  if (evidenceOf(status)?.narrowedBy) return "narrowed";
  if (status?.kind === "planned" && status.plan.size > 0)
    return isAbandoned || status.plan.changes?.every(isOldStateRow) ? "request-pending" : "unapplied";
  if (owesHook(label, facts)) return "hook-pending";
  if (status?.kind !== "unplanned" || status.why === "withdrawn") return "unplanned";
  return status.why === "failed" || status.why === "blocked" ? "plan-failed" : status.why;
}

function behindBase({ impact, baseRef }: GateFacts, { isSettled }: { isSettled: boolean }): Verdict | undefined {
  if (impact.behind.length === 0) return undefined;
  const labels = coveredBehind(impact);
  if (isSettled) return { kind: "behind", baseRef, labels };
  return { kind: "refused", of: "apply", refusal: { kind: "behind-base", baseRef }, labels };
}

/** The units that turned out to be applied after discovery had chosen what to plan. */
function leftOut({ impact, applied, units, pinned }: GateFacts): string[] {
  return applied
    .filter((entry) => !units.has(entry.label) && !(pinned.includes(entry.label) && isOrphan(entry, impact)))
    .map(({ label }) => label);
}

function otherApply({ otherAppliers }: GateFacts, labels: readonly string[]): Verdict | undefined {
  const [pr] = labels.flatMap((label) => otherAppliers.get(label) ?? []);
  return pr === undefined ? undefined : { kind: "other-apply", labels, pr };
}

function orphaned({ impact, applied, twins }: GateFacts): Verdict | undefined {
  const orphans = applied.filter((entry) => isOrphan(entry, impact));
  const [first] = orphans;
  const refusal = [...twins.values()].find((each) => each.kind === "move-outdated" && each.to === first?.label);
  if (first && refusal) return { kind: "refused", of: "unit", refusal, labels: [first.label] };
  return (
    first && {
      kind: "orphaned",
      labels: orphans.map(({ label }) => label),
      offers: requestsFor(first, impact, applied),
    }
  );
}

/** What a pull request has applied must stay in its plans, or a later push could differ from it unseen. */
export function appliedButExcluded({ applied, statuses }: PullRequestRecords): string[] {
  return [...new Set(applied.map(({ label }) => label))].filter((label) => evidenceOf(statuses.get(label))?.excluded);
}

function green({ impact, statuses }: GateFacts, covered: readonly string[]): Verdict {
  const excluded = covered.filter((label) => evidenceOf(statuses.get(label))?.excluded);
  const checked = covered.filter((label) => !excluded.includes(label));
  const left = impact.removed.filter(({ unit }) => !covered.includes(unit.label));
  const wasApplied = (label: string): boolean => (statuses.get(label)?.changedAt ?? 0) > 0;
  return {
    kind: "settled",
    applied: checked
      .filter(wasApplied)
      .map((label) => ({ label, operation: statuses.get(label)?.operation ?? UPDATE })),
    unchanged: checked.filter((label) => !wasApplied(label)),
    excluded,
    removed: labelsOf(left),
    ...(left.some(({ copiedTo, copies }) => copiedTo ?? copies) && { copied: true }),
  };
}
