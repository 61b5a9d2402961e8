import type { AppliedUnit } from "../../stored/comment-markers.ts";
import type { Impact } from "../../stored/impact.ts";
import { stateOfLabel } from "../../stored/state.ts";
import type { LedgerDraft } from "../ledger/draft.ts";
import { matchBase, unlockLabels } from "../ledger/transitions.ts";
import type { PullRequestRecords, StoredFacts } from "../pull-request-records.ts";
import { labelsOf } from "../targets.ts";
import { evidenceOf } from "../unit-status.ts";
import { revertFacts } from "./records.ts";

/**
 * The units of a revert that has landed whole, or else undefined. A dependent that this pull request never applied,
 * and that another one holds, is that one's to bring up to date.
 */
export function revertedUnits(
  { units, removed, revert, problems }: Impact,
  { statuses, holders }: PullRequestRecords,
  settled: ReadonlySet<string>,
): string[] | undefined {
  if (!revert || revert.refusal || problems.length > 0) return undefined;
  const labels = labelsOf([...units, ...removed]);
  const isBack = (label: string): boolean =>
    Object.hasOwn(revert.liveReads, label)
      ? settled.has(label) && !evidenceOf(statuses.get(label))?.excluded
      : settled.has(label) || holders.has(label);
  return labels.every(isBack) ? labels : undefined;
}

/** Whether a revert of these units takes back an applied one. A second state under the same label needs its own. */
export function isTakenBack(
  { label, states, copyOf }: AppliedUnit,
  labels: readonly string[],
  { units }: Pick<PullRequestRecords, "units">,
): boolean {
  const covered = units.get(label)?.ids ?? [];
  return (
    labels.includes(label) && (states.length === 0 || [...states, copyOf ?? ""].some((id) => covered.includes(id)))
  );
}

/** Leaves out the dependents that the pull request never applied, and that its revert only had to check. */
export function changedByRevert(
  labels: readonly string[],
  { revert }: Impact,
  { statuses }: Pick<PullRequestRecords, "statuses">,
): string[] {
  return labels.filter(
    (label) => Object.hasOwn(revert?.liveReads ?? {}, label) || (statuses.get(label)?.changedAt ?? 0) > 0,
  );
}

/** Leaves no mark of a pull request's work on these units, and no lock. Gives its records without them. */
export function forgetReverted(
  draft: LedgerDraft,
  pr: number,
  labels: readonly string[],
  records: PullRequestRecords,
): PullRequestRecords {
  const entries = records.applied.filter((entry) => isTakenBack(entry, labels, records));
  const ids = entries.flatMap(({ label, states }) => [...states, stateOfLabel(label).id]);
  const rows = [...ids, ...labels.flatMap((label) => records.units.get(label)?.ids ?? [])].flatMap(
    (id) => draft.rows.get(id) ?? [],
  );
  matchBase(draft, new Set(rows.flatMap(({ id, apply }) => (apply?.pr === pr ? id : []))));
  unlockLabels(draft, pr, new Set(rows.map(({ label }) => label)));
  return { ...records, applied: records.applied.filter((entry) => !entries.includes(entry)) };
}

export interface EndOfRevert {
  readonly restored: readonly string[];
  readonly destroyed: readonly string[];
  /** The units that stay as the pull request applied them. */
  readonly stillLive: readonly string[];
  /** The labels whose requests end. */
  readonly requests: ReadonlySet<string>;
}

/** What a landed revert has done, when `records` have what is left of the applied units. Undefined if an earlier run has ended it. */
export function endOfRevert(impact: Impact, facts: StoredFacts, records: PullRequestRecords): EndOfRevert | undefined {
  const { units, removed, revert } = impact;
  const kept = records.applied;
  const labels = new Set([...labelsOf([...units, ...removed]), ...(revert?.asked ?? [])]);
  const standing = revertFacts(facts).requests.filter(({ label }) => labels.has(label));
  if (standing.length === 0 && kept.length >= facts.applied.length) return undefined;
  return {
    restored: changedByRevert(labelsOf(units), impact, records),
    destroyed: labelsOf(removed),
    stillLive: kept.map(({ label }) => label),
    requests: new Set(standing.map(({ label }) => label)),
  };
}
