import { descendants, type Graph } from "../graph/dag.ts";
import type { Impact } from "../stored/impact.ts";
import type { LedgerRows } from "../stored/ledger.ts";
import type { Operation } from "../stored/operation.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { PullRequestRequest } from "../stored/request.ts";
import type { Outcome } from "../stored/results.ts";
import { type ApplyOrder, lockedBy, orderApply, reportTimes, unitsToLock } from "./apply-order.ts";
import { refuseStaleApproval } from "./approval.ts";
import { type ApproverFacts, awaitApprovers } from "./approvers.ts";
import { applyGraph, pendingDestroys, refuseDestroyOrder } from "./destroy.ts";
import type { LedgerDraft } from "./ledger/draft.ts";
import { overtakes } from "./ledger/lookup.ts";
import { beginApply, lockIfFree, notePlan, unsettlePlans } from "./ledger/transitions.ts";
import { undecidedRenames } from "./moves/impact.ts";
import { asClaimed } from "./moves/ledger.ts";
import { keepPromotionOrder } from "./promotion.ts";
import { owesHook, type PullRequestRecords, upToDateUnits } from "./pull-request-records.ts";
import { refuseChangedRequests, refuseEarlierApprovals } from "./requests.ts";
import { policyFor } from "./run-policy.ts";
import { refuseNewBesideOrphan } from "./state-checks.ts";
import { labelsOf } from "./targets.ts";

export interface ApplyQuestion {
  readonly request: PullRequestRequest;
  readonly impact: Impact;
  readonly targets: readonly string[];
  /** What discovery chose to do to each of them. */
  readonly operations?: ReadonlyMap<string, Operation>;
  readonly records: PullRequestRecords;
  /** The latest approval by a writer. Infinity where the base branch asks for none. */
  readonly approvedAt: { readonly plan: number | undefined; readonly request: number | undefined };
  readonly approvers: ApproverFacts;
}

export interface ApplyDecision extends ApplyOrder {
  readonly kind: "cleared";
  readonly graph: Graph;
  readonly records: PullRequestRecords;
  readonly toLock: readonly string[];
  /** The units of `run` that the guard could let change, each with whether its outputs could. */
  readonly mayChange: ReadonlyMap<string, boolean>;
}

export type ApplyAnswer = ApplyDecision | { readonly kind: "refused"; readonly refusal: Refusal };

/** What an apply does with each of its targets, and what it must hold first. */
export function decideApply(question: ApplyQuestion): ApplyAnswer {
  const { request, impact, targets, operations = new Map(), records, approvedAt, approvers } = question;
  const { force, askedAt: commandAt } = request;
  const pending = pendingDestroys(impact, records);
  const destroys = impact.removed.filter(
    (removed) => pending.includes(removed) || targets.includes(removed.unit.label),
  );
  const graph = applyGraph(impact, destroys);
  const heldBack = new Map<string, Refusal | undefined>([
    ...refuseEarlierApprovals(impact, records, operations, approvedAt.request),
    ...refuseChangedRequests(impact, records, operations),
    ...labelsOf(destroys).flatMap((label) => {
      const refusal = refuseDestroyOrder(label, impact, records);
      return refusal ? [[label, refusal] as const] : [];
    }),
    ...[...records.accountedFor].map((label) => [label, { kind: "stray-accounted-for", label }] as const),
    ...refuseNewBesideOrphan(impact, records),
    ...undecidedRenames(impact, records).map((rename) => [rename.to, { kind: "undecided-rename", ...rename }] as const),
    ...records.twins,
    ...[...records.damaged].map(([label, place]) => [label, { kind: "damaged-row", place }] as const),
  ]);
  const scope = { ...records, graph, targets, destroys: new Set(labelsOf(destroys)), force, heldBack, commandAt };
  const { locks } = policyFor(request, impact.settings);
  const holders = new Map([...records.holders].filter(([label]) => graph.has(label)));

  const promotion = { graph, records, upToDate: upToDateUnits(graph, records), settings: impact.settings };
  const orderAround = (held: PullRequestRecords["holders"]): ApplyOrder => {
    // The order is named before a missing approver, and then holds back what follows a unit that lacks one.
    const inOrder = keepPromotionOrder(orderApply({ ...scope, holders: held }), promotion);
    return keepPromotionOrder(awaitApprovers(inOrder, { graph, impact, records, approvers }), promotion);
  };

  let order = orderAround(impact.settings.locks.mode === "plan" ? holders : new Map());
  const needed = [...new Set([...order.run, ...descendants(graph, order.run)])];
  let taken = needed.filter((label) => holders.has(label));
  if (taken.length > 0) {
    // A lock on a dependent stops nothing if every change can be applied around it.
    const around = orderAround(holders);
    const changes = [...changing(order.run, records, force).keys()];
    if (changes.length > 0 && changes.every((label) => around.run.has(label))) [order, taken] = [around, []];
    else order = stoppedByLocks(order, taken, records);
  }

  const stale =
    impact.settings.apply.freshApproval &&
    refuseStaleApproval(approvedAt.plan, reportTimes(order.run, records.statuses, force));
  if (stale) return { kind: "refused", refusal: stale };
  const toLock = { take: unitsToLock(scope), "take-all": taken.length > 0 ? [] : needed, respect: [], ignore: [] }[
    locks
  ];
  return { kind: "cleared", ...order, graph, records, toLock, mayChange: changing(order.run, records, force) };
}

/** One lock that cannot be had stops every unit, so that two applies never each hold half of what they need. */
function stoppedByLocks(
  { run, decided }: ApplyOrder,
  taken: readonly string[],
  { holders }: PullRequestRecords,
): ApplyOrder {
  const outcomeOf = (label: string): Outcome => {
    const holder = holders.get(label);
    return holder ? lockedBy(holder) : { kind: "refused", refusal: { kind: "locks-taken", labels: taken } };
  };
  return {
    run: new Set(),
    decided: new Map([...decided, ...[...run].map((label) => [label, outcomeOf(label)] as const)]),
  };
}

function changing(run: ReadonlySet<string>, records: PullRequestRecords, force: boolean): Map<string, boolean> {
  const found = new Map<string, boolean>();
  for (const label of run) {
    const status = records.statuses.get(label);
    const plan = status?.kind === "planned" ? status.plan : undefined;
    if (force || (plan?.size ?? 0) > 0 || owesHook(label, records))
      found.set(label, force || (plan?.changesOutputs ?? false));
  }
  return found;
}

/** The units whose lock these outcomes wait for. An apply may need the lock of a unit that it would not have run. */
export function awaitedLocks(outcomes: Iterable<readonly [string, Outcome]>): Set<string> {
  return new Set(
    [...outcomes].flatMap(([label, outcome]) => {
      if (outcome.kind === "locked") return label;
      return outcome.kind === "refused" && outcome.refusal.kind === "locks-taken" ? outcome.refusal.labels : [];
    }),
  );
}

/** Writes a decision into the ledger: its locks, the applies that are about to run, and whom it waits for. */
export function claimForApply(
  draft: LedgerDraft,
  request: PullRequestRequest,
  run: number,
  decision: ApplyDecision,
): void {
  const author = { pr: request.pr, commit: request.head };
  const toLock = new Set(decision.toLock);
  const awaited = awaitedLocks(decision.decided);
  unsettlePlans(draft, overtakes(request.pr, decision.records.units, decision.mayChange));
  for (const [label, unit] of decision.records.units) {
    const changesOutputs = decision.mayChange.get(label);
    const waits = awaited.has(label);
    if (waits || decision.run.has(label)) notePlan(draft, author, unit, { settled: false, waits });
    if (toLock.has(label)) lockIfFree(draft, request.pr, unit);
    if (changesOutputs !== undefined)
      beginApply(draft, { ...author, run }, asClaimed(draft.rows, unit), changesOutputs);
  }
}

/** Whether the ledger shows every unit that may change as being applied by this run. */
export function isClaimed(rows: LedgerRows, run: number, { mayChange, records }: ApplyDecision): boolean {
  return [...mayChange].every(([label, changesOutputs]) =>
    records.units.get(label)?.states.every(({ id }) => {
      const { running } = rows.get(id) ?? {};
      return running?.run === run && (running.changesOutputs || !changesOutputs);
    }),
  );
}
