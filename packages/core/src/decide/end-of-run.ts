import type { AppliedUnit } from "../stored/comment-markers.ts";
import type { Impact } from "../stored/impact.ts";
import type { LedgerRows } from "../stored/ledger.ts";
import type { Manifest } from "../stored/manifest.ts";
import { abandonsUnit } from "../stored/operation.ts";
import type { UnitResult } from "../stored/results.ts";
import { stateOfLabel } from "../stored/state.ts";
import type { PullRequest } from "./admission.ts";
import { isAbout, isOrphan } from "./applied.ts";
import { awaitedLocks } from "./apply-decision.ts";
import { appliedOutputs } from "./changed-outputs.ts";
import { pendingDestroys } from "./destroy.ts";
import type { LedgerDraft } from "./ledger/draft.ts";
import { overtakenPullRequests, overtakes } from "./ledger/lookup.ts";
import {
  closePullRequest,
  type Ending,
  endApplies,
  keepOnly,
  lockIfFree,
  notePlan,
  noteUpToDate,
  releaseWork,
} from "./ledger/transitions.ts";
import { noteUnitsBehind } from "./left-out/ledger.ts";
import { withNeededUnits } from "./left-out/needs.ts";
import { appliedButExcluded, settledUnits } from "./merge-gate.ts";
import { noteDepartures } from "./moves/departures.ts";
import { noteOldStates } from "./moves/ledger.ts";
import { type PullRequestRecords, recordsFor, type StoredFacts } from "./pull-request-records.ts";
import { forgetReverted, revertedUnits } from "./revert/finish.ts";
import { policyFor } from "./run-policy.ts";
import { labelsOf } from "./targets.ts";
import { evidenceOf } from "./unit-status.ts";

export interface EndOfRun {
  readonly run: number;
  readonly manifest: Manifest;
  readonly results: readonly UnitResult[];
  /** With this run's records. */
  readonly facts: StoredFacts;
  readonly pr: PullRequest;
  /** What the base branch has moved under by now, if that was looked at again. */
  readonly behindNow?: Impact["behind"] | undefined;
}

export interface RunEnd {
  /** With the units that discovery left out, and that have turned out to be needed. */
  readonly impact: Impact;
  readonly records: PullRequestRecords;
  /** Whom a merge has left behind their base. */
  readonly behind: ReadonlyMap<number, readonly string[]>;
  readonly reverted: boolean;
}

/** Brings the ledger up to date with a run that has ended. */
export function endRun(draft: LedgerDraft, { run, manifest, results, facts, pr, behindNow }: EndOfRun): RunEnd {
  const { request } = manifest;
  const endings = endingsOf(manifest, results);
  endApplies(draft, pr.number, (label, begunBy) => (begunBy === run ? endings.get(label) : undefined));
  noteOldStates(draft, pr.number, manifest, results);
  const impact = withNeededUnits(manifest.impact, { stored: facts, ledger: draft });
  const records = recordsFor(impact, facts, draft);
  // Only a run at the present commit and base, with a sound configuration, knows what the pull request covers.
  const knowsAll = pr.head === request.head && pr.baseRef === request.baseRef && impact.problems.length === 0;
  const released = new Set(knowsAll && !impact.revert ? releasedEntries(manifest, records) : []);
  const kept = {
    ...records,
    applied: records.applied
      .filter((entry) => !released.has(entry))
      .map((entry) => withFailure(withState(entry, records), records)),
  };
  const releasedIds = new Set([...released].flatMap(idsOf));
  releaseWork(draft, pr.number, ({ id }) => releasedIds.has(id));
  const latest = { ...impact, behind: behindNow ?? impact.behind };
  if (knowsAll) noteCoverage(draft, { ...manifest, impact: latest }, results, pr.number, kept);
  const settled = settledUnits(impact, records);
  const reverted = revertedUnits(impact, records, settled);
  for (const unit of reverted ? records.units.values() : []) if (settled.has(unit.label)) noteUpToDate(draft, unit);
  return {
    impact,
    records: reverted ? forgetReverted(draft, pr.number, reverted, kept) : kept,
    behind: pr.state === "open" ? new Map() : closePullRequest(draft, pr),
    reverted: reverted !== undefined,
  };
}

function endingsOf({ targets }: Manifest, results: readonly UnitResult[]): Map<string, Ending> {
  const destroys = new Set(labelsOf(targets.filter(({ operation }) => operation.kind === "destroy")));
  const abandoned = new Set(labelsOf(targets.filter(({ operation }) => abandonsUnit(operation))));
  return new Map(
    results.map(({ label, outcome, plan }): [string, Ending] => {
      const outputs = appliedOutputs({ outcome, plan });
      if (outcome.kind === "apply-failed") return [label, { ended: "failed", outputs }];
      if (outcome.kind !== "applied" || abandoned.has(label)) return [label, "untouched"];
      return [label, { ended: destroys.has(label) ? "destroyed" : "applied", outputs }];
    }),
  );
}

/** Unlocking by name excuses only a state that no unit managed at that very commit. */
function releasedEntries({ impact }: Manifest, { applied, statuses, units }: PullRequestRecords): AppliedUnit[] {
  return applied.filter((entry) => {
    if (!statuses.get(entry.label)?.released) return false;
    const [found, confirmed] = units.get(entry.label)?.states ?? [];
    return (
      isOrphan(entry, impact) ||
      evidenceOf(statuses.get(entry.label))?.excluded ||
      (found !== undefined && !isAbout(entry, found, confirmed))
    );
  });
}

/** An entry of version 1 learns its state from the first plan that has been accepted since. */
function withState(entry: AppliedUnit, { statuses, units }: PullRequestRecords): AppliedUnit {
  const { state } = evidenceOf(statuses.get(entry.label)) ?? {};
  if (entry.states.length > 0 || !state) return entry;
  return { ...entry, states: units.get(entry.label)?.states.map(({ id }) => id) ?? [], address: state.address };
}

/** A later commit's checks cannot tell an apply that failed from one that was killed. */
function withFailure(entry: AppliedUnit, { statuses }: PullRequestRecords): AppliedUnit {
  const status = statuses.get(entry.label);
  return entry.unfinished && status?.failed && status.changedAt >= entry.at ? { ...entry, failed: true } : entry;
}

function idsOf({ label, states }: AppliedUnit): readonly string[] {
  return states.length > 0 ? states : [stateOfLabel(label).id];
}

function noteCoverage(
  draft: LedgerDraft,
  manifest: Manifest,
  results: readonly UnitResult[],
  pr: number,
  records: PullRequestRecords,
): void {
  const { request, impact } = manifest;
  const { units, statuses, applied } = records;
  const toRun = new Set(labelsOf([...impact.units, ...pendingDestroys(impact, records)]));
  const settled = settledUnits(impact, records);
  const outcomes = new Map(results.map(({ label, outcome }) => [label, outcome.kind]));
  const awaited = awaitedLocks(results.map(({ label, outcome }) => [label, outcome]));
  const behind = new Set(impact.behind.map(({ label }) => label));
  const everApplied = new Set(applied.map(({ label }) => label));
  const { locks } = policyFor(request, impact.settings);
  for (const unit of units.values()) {
    const { label } = unit;
    const status = statuses.get(label);
    const lockedOut =
      status?.kind === "unplanned"
        ? status.why === "locked"
        : toRun.has(label) && impact.settings.locks.mode === "plan";
    notePlan(draft, { pr, commit: request.head }, unit, {
      settled:
        !impact.revert &&
        (!toRun.has(label) || (settled.has(label) && !evidenceOf(status)?.excluded && !behind.has(label))),
      waits: lockedOut || awaited.has(label),
    });
    // Only now is the address known that `init` chose, and an unlock may have come between discovery and the plan.
    if (locks === "take" && outcomes.get(label) === "planned" && status?.kind === "planned")
      lockIfFree(draft, pr, unit);
  }
  // A revert covers only part of the pull request.
  if (impact.revert) return;
  noteDepartures(draft, { pr, commit: request.head }, manifest, records, settled);
  const locked = [...units.values()].filter(({ label }) => toRun.has(label) || everApplied.has(label));
  const unproven = impact.reached ? noteUnitsBehind(draft, { pr, commit: request.head }, impact) : [];
  keepOnly(draft, pr, {
    plans: new Set([...units.values(), ...unproven].flatMap(({ ids }) => ids)),
    locks: new Set([...locked.flatMap(({ ids }) => ids), ...applied.flatMap(idsOf)]),
  });
}

/** The other pull requests whose plans this run's applies have made stale. */
export function overtakenByRun(
  rows: LedgerRows,
  pr: number,
  results: readonly UnitResult[],
  { units }: PullRequestRecords,
): Map<number, string[]> {
  const ran = results.filter(({ outcome }) => outcome.kind === "applied" || outcome.kind === "apply-failed");
  const changes = new Map(ran.map((result) => [result.label, appliedOutputs(result).length > 0]));
  return overtakenPullRequests(rows, overtakes(pr, units, changes));
}

/** What a merge at this commit leaves different from what is live, as far as is known. */
export function unsettledUnits(impact: Impact, records: PullRequestRecords): string[] {
  if (impact.revert) return labelsOf([...impact.units, ...impact.removed]);
  const settled = settledUnits(impact, records);
  const orphans = records.applied.filter((entry) => isOrphan(entry, impact)).map(({ label }) => label);
  return [
    ...labelsOf([...impact.units, ...pendingDestroys(impact, records)]).filter((label) => !settled.has(label)),
    ...orphans,
    ...appliedButExcluded(records),
  ];
}
