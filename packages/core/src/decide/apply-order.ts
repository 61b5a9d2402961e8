import { ancestors, descendants, type Graph } from "../graph/dag.ts";
import type { Holder } from "../stored/claim.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { Outcome } from "../stored/results.ts";
import { missingReview } from "./guard.ts";
import { lockedReaders } from "./locked-readers.ts";
import type { PullRequestRecords } from "./pull-request-records.ts";
import { upToDateUnits, withoutPlan } from "./pull-request-records.ts";
import type { UnitStatuses } from "./unit-status.ts";
import { evidenceOf, isDeferred, lastingRefusal } from "./unit-status.ts";

export interface ApplyFacts extends PullRequestRecords {
  /** Every impacted unit and requested destroy, also those that `-p` leaves out. */
  readonly graph: Graph;
  readonly targets: readonly string[];
  /** Those of the graph's units that are to be destroyed. */
  readonly destroys?: ReadonlySet<string>;
  /** The units that must not run yet. */
  readonly heldBack: ReadonlyMap<string, Refusal | undefined>;
  readonly force: boolean;
  readonly commandAt: number | undefined;
}

export interface ApplyOrder {
  /** The units to plan again, guard and apply. A deferred one is only planned, for review. */
  readonly run: ReadonlySet<string>;
  /** The outcome of every other target. */
  readonly decided: ReadonlyMap<string, Outcome>;
}

export function orderApply(facts: ApplyFacts): ApplyOrder {
  const { graph, targets, statuses, holders, force } = facts;
  const upToDate = upToDateUnits(graph, facts);
  const open = targets.filter((label) => force || !upToDate.has(label));
  // An empty plan downstream of a change was made on the outputs from before that change.
  const due = new Set([...open, ...descendants(graph, open)]);
  const chosen = new Set(targets);
  const leftOut = new Set([...graph.keys()].filter((label) => !chosen.has(label) && !upToDate.has(label)));
  const waiting = descendants(graph, leftOut);
  const feedsLocked = lockedReaders(facts);

  function decide(label: string): Outcome | undefined {
    const status = statuses.get(label);
    const holder = holders.get(label);
    if (holder) return lockedBy(holder);
    if (waiting.has(label)) {
      const labels = [...ancestors(graph, [label])].filter((other) => leftOut.has(other));
      const kind = facts.destroys?.has(label) ? "destroys-last" : "upstream-pending";
      return refused({ kind, labels, unplanned: withoutPlan(labels, facts) });
    }
    if (!due.has(label) && evidenceOf(status)?.excluded) return { kind: "excluded" };
    if (!due.has(label)) return { kind: status?.kind === "applied" ? "already-applied" : "unchanged" };
    const readers = feedsLocked.get(label);
    if (readers) return refused({ kind: "dependent-locked", labels: readers });
    const heldBack = facts.heldBack.get(label);
    if (heldBack) return refused(heldBack);
    if (status?.blocked) return refused({ kind: "failed-step" });
    if (force) return undefined;
    const onRecord = lastingRefusal(status);
    if (onRecord) return refused(onRecord);
    if (status?.kind === "unplanned" && (status.why === "failed" || status.why === "locked"))
      return refused({ kind: "unplanned", why: status.why });
    if (facts.overtaken.has(label))
      return { kind: "plan-changed", objection: { kind: "unreviewed", why: "overtaken" } };
    if (isDeferred(status)) return undefined;
    const objection = missingReview(status, facts.commandAt);
    return objection && { kind: "plan-changed", objection };
  }

  const decided = new Map<string, Outcome>();
  for (const label of targets) {
    const outcome = decide(label);
    if (outcome) decided.set(label, outcome);
  }
  const stopped = new Set([...decided].filter(([, outcome]) => !clearsTheWay(outcome)).map(([label]) => label));
  for (const label of descendants(graph, stopped)) {
    if (!chosen.has(label) || stopped.has(label)) continue;
    decided.set(label, {
      kind: "skipped",
      because: [...ancestors(graph, [label])].find((other) => stopped.has(other)),
    });
  }
  return { run: new Set(targets.filter((label) => !decided.has(label))), decided };
}

/** An apply locks the units that it may change and their dependents. One that must refuse never undoes an `/unlock`. */
export function unitsToLock({
  graph,
  targets,
  statuses,
  force,
}: Pick<ApplyFacts, "graph" | "targets" | "statuses" | "force">): string[] {
  const planned = targets.filter((label) => force || !missingReview(statuses.get(label), undefined));
  return [...new Set([...planned, ...descendants(graph, planned)])];
}

/** Whether a unit's dependents may go on after this outcome. */
export function clearsTheWay({ kind }: Outcome): boolean {
  return ["applied", "confirmed", "unchanged", "already-applied", "excluded"].includes(kind);
}

/** The outcome of a unit that follows one which does not land. To wait with it for its approver is no failure. */
export function heldBehind(because: string, decided: ApplyOrder["decided"]): Outcome {
  const outcome = decided.get(because);
  return outcome?.kind === "awaiting-approver" ? { ...outcome, unchanged: false } : { kind: "skipped", because };
}

/** Whether a destroy only waits for units that the command leaves out, as `/apply -e dev` does for those of prod. */
export function awaitsItsTurn(outcome: Outcome): boolean {
  return outcome.kind === "refused" && outcome.refusal.kind === "destroys-last";
}

export function lockedBy({ pr, applied }: Holder): Outcome {
  return { kind: "locked", owner: pr, applied };
}

function refused(refusal: Refusal): Outcome {
  return { kind: "refused", refusal };
}

/** When each unit with something to apply first had its present plan reported. */
export function reportTimes(
  run: ReadonlySet<string>,
  statuses: UnitStatuses,
  force: boolean,
): Map<string, number | undefined> {
  const times = new Map<string, number | undefined>();
  for (const label of run) {
    const status = statuses.get(label);
    if (isDeferred(status) && !force) continue;
    if (!status || status.kind === "unplanned") times.set(label, undefined);
    else if (status.kind === "planned" && status.plan.size > 0) times.set(label, status.plan.since);
  }
  return times;
}
