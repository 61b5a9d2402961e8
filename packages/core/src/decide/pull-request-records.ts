import { dependenciesOf, type Graph, layers } from "../graph/dag.ts";
import type { EarlierWork, Holder } from "../stored/claim.ts";
import type { AppliedUnit } from "../stored/comment-markers.ts";
import type { Impact } from "../stored/impact.ts";
import type { JournalRecord } from "../stored/journal.ts";
import type { OpenPlan } from "../stored/ledger.ts";
import type { Refusal } from "../stored/refusal.ts";
import { appliedInLedger, mergeApplied, relabelled } from "./applied.ts";
import {
  damageOf,
  earlierWorkOn,
  holderOf,
  holdersPlan,
  isAccountedFor,
  isOvertaken,
  type LedgerUnit,
  type LedgerView,
  ledgerUnits,
  otherApplier,
} from "./ledger/lookup.ts";
import { liveReadersIn } from "./live-readers.ts";
import { withoutPassedCopies } from "./moves/passed-copies.ts";
import { readersOfOutdated } from "./moves/readers.ts";
import { behindRedMerges } from "./moves/red-merges.ts";
import { twinsIn } from "./moves/twins.ts";
import { rulesOf } from "./operation-rules.ts";
import { ownFacts, revertFacts, revertRequests } from "./revert/records.ts";
import { type PostedRequest, type StandingRequest, standingRequests, withoutOlderPlans } from "./standing-requests.ts";
import { evidenceOf, isDeferred, type UnitStatus, type UnitStatuses, unitStatuses } from "./unit-status.ts";

/** What was stored about a pull request, by lifetime. */
export interface StoredFacts {
  readonly pr: number;
  readonly journal: readonly JournalRecord[];
  /** The journals of the earlier commits at which it applied a request. */
  readonly earlierJournal: readonly JournalRecord[];
  readonly applied: readonly AppliedUnit[];
  /** Newest first. */
  readonly requests: readonly PostedRequest[];
  /** When a revert last landed. */
  readonly revertedAt?: number | undefined;
}

/** For a run on a branch. */
export const NO_FACTS: StoredFacts = { pr: 0, journal: [], earlierJournal: [], applied: [], requests: [] };

/** What those facts and the ledger mean for the units of one commit. Everything is by that commit's labels. */
export interface PullRequestRecords {
  readonly statuses: UnitStatuses;
  readonly units: ReadonlyMap<string, LedgerUnit>;
  readonly applied: readonly AppliedUnit[];
  /** When the latest apply of each unit began. */
  readonly begun: ReadonlyMap<string, number>;
  /** The units whose latest apply was a destroy, even if a push has brought them back since. */
  readonly emptied: ReadonlySet<string>;
  /** When an apply last may have changed outputs that each unit reads, whether or not the two are ordered. */
  readonly inputsChanged: ReadonlyMap<string, number>;
  /** The units whose latest apply is not known to have succeeded. */
  readonly unfinished: ReadonlySet<string>;
  readonly requested: ReadonlyMap<string, StandingRequest>;
  /** The units whose plan or apply another pull request's apply has made stale. */
  readonly overtaken: ReadonlySet<string>;
  /** The pull request whose apply, begun and not ended, makes any plan of each unit stale. */
  readonly otherAppliers: ReadonlyMap<string, number>;
  readonly holders: ReadonlyMap<string, Holder>;
  /** What those holders have planned, which tells what their version of each unit reads. */
  readonly holdersPlans: ReadonlyMap<string, OpenPlan>;
  readonly earlierWork: ReadonlyMap<string, EarlierWork>;
  /** The strays that the ledger does not have as left behind. */
  readonly accountedFor: ReadonlySet<string>;
  /** The units whose resources are in another state too, or only there, and the readers of an outdated state. None may run. */
  readonly twins: ReadonlyMap<string, Refusal>;
  /** The removed units that may not be destroyed yet, because an unmerged apply has left a unit reading them. */
  readonly liveReaders: ReadonlyMap<string, Refusal>;
  /** The units with a damaged row in the ledger, and where it is. */
  readonly damaged: ReadonlyMap<string, string>;
}

export function recordsFor(impact: Impact, stored: StoredFacts, ledger: LedgerView): PullRequestRecords {
  const facts = impact.revert ? revertFacts(stored) : ownFacts(stored);
  const { pr } = facts;
  const recorded = withEarlierDestroys(impact, facts);
  const units = ledgerUnits(impact, (label) => evidenceOf(recorded.get(label))?.state);
  const listed = relabelled(mergeApplied(appliedInLedger(ledger.rows, pr), facts.applied), impact);
  const requested = impact.revert ? revertRequests(impact, facts) : standingRequests(impact, facts, recorded, listed);
  const statuses = impact.revert ? recorded : withoutOlderPlans(recorded, requested);
  const applied = withoutPassedCopies(listed, impact, statuses);
  const each = <T>(find: (unit: LedgerUnit) => T | false | undefined): Map<string, T> =>
    new Map(
      [...units].flatMap(([label, unit]) => {
        const found = find(unit);
        return found ? [[label, found] as const] : [];
      }),
    );
  const overtaken = each((unit) => {
    const evidence = evidenceOf(statuses.get(unit.label));
    return evidence && !evidence.excluded && isOvertaken(ledger.rows, unit, pr, evidence.seen);
  });
  // Discovery cannot read the table, and may need a copy to be abandoned that the table knows to be settled.
  const isCopyGivenUp = (label: string): boolean =>
    requested.get(label)?.operation.kind === "abandon" &&
    impact.removed.some(({ unit, copyOf }) => unit.label === label && copyOf !== undefined);
  const cutShort = applied.filter(
    ({ label, at, unfinished }) => unfinished && at > (statuses.get(label)?.finishedAt ?? 0),
  );
  const begun = new Map(applied.toSorted((a, b) => a.at - b.at).map(({ label, at }) => [label, at]));
  const twins = new Map([
    ...behindRedMerges(ledger.rows, impact, requested),
    ...twinsIn(ledger.rows, impact, { pr, applied, requested, statuses, units }),
  ]);
  return {
    statuses,
    units,
    applied,
    begun,
    emptied: emptiedUnits(applied, facts),
    inputsChanged: inputsChangedAt(impact, statuses, new Map(cutShort.map(({ label, at }) => [label, at]))),
    unfinished: new Set([
      ...cutShort.map(({ label }) => label),
      ...[...statuses].flatMap(([label, { failed }]) => (failed ? [label] : [])),
    ]),
    requested,
    overtaken: new Set(overtaken.keys()),
    otherAppliers: each((unit) => otherApplier(ledger.rows, unit, pr)),
    holders: each(({ ids }) => holderOf(ledger.rows, ids, pr)),
    holdersPlans: each(({ ids }) => holdersPlan(ledger.rows, ids, pr)),
    earlierWork: each(({ ids }) => earlierWorkOn(ledger.rows, ids, pr)),
    accountedFor: new Set(
      each(
        ({ label, appliedFrom, ids }) =>
          appliedFrom !== undefined && isAccountedFor(ledger.rows, ids) && !isCopyGivenUp(label),
      ).keys(),
    ),
    twins: new Map([...readersOfOutdated(ledger.rows, impact, { pr, twins, statuses }), ...twins]),
    liveReaders: liveReadersIn(ledger.rows, impact, { units, requested }),
    damaged: each((unit) => damageOf(ledger, unit)),
  };
}

/** Those of `labels` that are not even planned, since no plan of them could be applied. */
export function refusedUnplanned(
  { twins, liveReaders }: PullRequestRecords,
  labels: readonly string[],
): Record<string, Refusal> {
  const chosen = new Set(labels);
  return Object.fromEntries([...liveReaders, ...twins].filter(([label]) => chosen.has(label)));
}

function inputsChangedAt(
  { units }: Impact,
  statuses: UnitStatuses,
  cutShortAt: ReadonlyMap<string, number>,
): Map<string, number> {
  const changedAt = (label: string): number =>
    Math.max(statuses.get(label)?.outputsChangedAt ?? 0, cutShortAt.get(label) ?? 0);
  const byState = new Map(units.map(({ unit, state }) => [state.id, changedAt(unit.label)]));
  return new Map(
    units.map(({ unit, reads }) => [unit.label, reads.reduce((at, id) => Math.max(at, byState.get(id) ?? 0), 0)]),
  );
}

function emptiedUnits(applied: readonly AppliedUnit[], { journal, earlierJournal }: StoredFacts): Set<string> {
  const destroys = [...earlierJournal, ...journal].flatMap((record) =>
    record.kind === "applied" && record.operation?.kind === "destroy" && !record.excluded ? record : [],
  );
  const isEmptied = (entry: AppliedUnit): boolean =>
    destroys.some(({ state, at }) => state && entry.states.includes(state.id) && at >= entry.at);
  return new Set(applied.filter(isEmptied).map(({ label }) => label));
}

/** A push cannot bring back what was destroyed, and its plan could not be made again once its upstream is gone too. */
function withEarlierDestroys({ removed }: Impact, { journal, earlierJournal }: StoredFacts): UnitStatuses {
  const earlier = unitStatuses(earlierJournal);
  const destroyed = removed.flatMap(({ unit: { label } }): [string, UnitStatus][] => {
    const status = earlier.get(label);
    return status?.kind === "applied" && rulesOf(status.operation).unit === "removed" ? [[label, status]] : [];
  });
  return new Map([...destroyed, ...unitStatuses(journal)]);
}

/** Whether an apply is still owed to a unit for its hook's sake, although its plan may be empty. */
export function owesHook(label: string, { statuses, unfinished }: PullRequestRecords): boolean {
  const status = statuses.get(label);
  return unfinished.has(label) && status?.kind === "planned" && status.plan.afterHook === true;
}

/**
 * The units with nothing left to apply: applied, or planned with no changes, with no apply begun on them or upstream
 * of them since, by this pull request or another.
 */
export function upToDateUnits(graph: Graph, records: PullRequestRecords): Set<string> {
  const { statuses, begun, inputsChanged, overtaken } = records;
  const disturbedAt = new Map<string, number>();
  const upToDate = new Set<string>();
  // A unit on a dependency cycle is in no layer, and so is never up to date.
  for (const label of layers(graph).flat()) {
    const status = statuses.get(label);
    const own = Math.max(begun.get(label) ?? 0, status?.changedAt ?? 0, inputsChanged.get(label) ?? 0);
    const latest = dependenciesOf(graph, label).reduce((at, other) => Math.max(at, disturbedAt.get(other) ?? 0), own);
    disturbedAt.set(label, latest);
    if (!status || !isClean(status) || overtaken.has(label) || owesHook(label, records)) continue;
    if (status.at >= latest || evidenceOf(status)?.excluded) upToDate.add(label);
  }
  return upToDate;
}

/** Those of `labels` that `/apply` cannot take on before a `/plan`. Undefined for none. */
export function withoutPlan(
  labels: readonly string[],
  { statuses, overtaken }: Pick<PullRequestRecords, "statuses" | "overtaken">,
): string[] | undefined {
  const found = labels.filter((label) => {
    const status = statuses.get(label);
    return !status || overtaken.has(label) || (status.kind === "unplanned" && !isDeferred(status));
  });
  return found.length > 0 ? found : undefined;
}

export function isClean(status: UnitStatus): boolean {
  return status.kind === "applied" || (status.kind === "planned" && status.plan.size === 0 && !status.partly);
}
