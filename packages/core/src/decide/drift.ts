import type { EarlierWork } from "../stored/claim.ts";
import type { Impact } from "../stored/impact.ts";
import type { Departure, LedgerRow, LedgerRows } from "../stored/ledger.ts";
import type { UnitResult } from "../stored/results.ts";
import { stateOfLabel } from "../stored/state.ts";
import { isAtOrBelow } from "../tree/repository-paths.ts";
import type { LedgerDraft } from "./ledger/draft.ts";
import { earlierWorkOn, ledgerUnits, rowsAt } from "./ledger/lookup.ts";
import { matchBase, noteUpToDate } from "./ledger/transitions.ts";
import { type LeftAddressRead, type OutdatedUpstream, readersOfOutdated } from "./moves/readers.ts";
import { movedAway, type OpenCopy, originOf } from "./moves/twins.ts";
import type { OpenWork } from "./open-work.ts";

/** Above this many drifted units, one issue stands for all. */
export const MOST_DRIFT_ISSUES = 20;

/** A remote stack no longer generates a unit that this pull request applied and merged. */
export interface Dropped {
  readonly kind: "dropped";
  readonly pr: number;
  readonly stack: string;
}

/** What an issue is about: a unit that differs from the default branch, or a state that no unit of it has. */
export type DriftFinding =
  | {
      readonly kind: "drifted";
      readonly label: string;
      readonly result: UnitResult;
      readonly cause?: EarlierWork | undefined;
      readonly openWork?: OpenWork | undefined;
    }
  /** Its plan shows nothing, since it goes by the outputs at an address that a move has left. */
  | { readonly kind: "outdated-read"; readonly label: string; readonly read: LeftAddressRead }
  | {
      readonly kind: "stray";
      readonly label: string;
      readonly row: LedgerRow;
      readonly cause: EarlierWork | Dropped;
      /** Whether `/destroy` can find its files. */
      readonly destroyable?: boolean;
      /** Set for a copy of which no unit has the original, or another copy. Only it can tell of those resources. */
      readonly lastCopy?: true;
      /** Set when a merge past a red gate took its unit away. `to` is as the default branch has it now. */
      readonly left?: Departure | undefined;
      /** For a copy, the unit of the default branch whose state it has outdated. */
      readonly original?: string | undefined;
    };

export type DriftState =
  | DriftFinding
  | { readonly kind: "clean"; readonly label: string }
  | { readonly kind: "ahead"; readonly label: string; readonly pr: number }
  /** A move that is not merged has left its state behind, so its plan shows nothing. */
  | { readonly kind: "outdated"; readonly label: string; readonly pr: number; readonly to: string }
  /** It is to have the state of `old`, which has a finding. Its own plan would create those resources again. */
  | { readonly kind: "waiting"; readonly label: string; readonly pr: number; readonly old: string }
  | { readonly kind: "outdated-upstream"; readonly label: string; readonly upstream: OutdatedUpstream["cause"] }
  /** It reads outputs that its drifted upstream has yet to give. */
  | { readonly kind: "deferred"; readonly label: string; readonly waitsFor: readonly string[] }
  /** Excluded by its configuration, or planned only in part. */
  | { readonly kind: "unchecked"; readonly label: string }
  | { readonly kind: "failed"; readonly label: string; readonly result: UnitResult | undefined };

export function hasChanges(result: UnitResult | undefined): boolean {
  return result?.outcome.kind === "planned" && (result.plan?.summary.changes.length ?? 0) > 0;
}

interface DriftFacts {
  /** The open pull request that has applied the unit. */
  readonly appliedBy?: number | undefined;
  readonly openWork?: OpenWork | undefined;
  readonly cause?: EarlierWork | undefined;
  readonly copy?: OpenCopy | undefined;
  readonly read?: LeftAddressRead | OutdatedUpstream | undefined;
  /** Those of the whole run, by label. */
  readonly results?: ReadonlyMap<string, UnitResult>;
}

export function driftState(label: string, result: UnitResult | undefined, facts: DriftFacts): DriftState {
  const { appliedBy, openWork, cause, copy, read, results } = facts;
  if (copy) return { kind: "outdated", label, pr: copy.pr, to: copy.label };
  if (result?.outcome.kind === "excluded") return { kind: "unchecked", label };
  if (read?.kind === "reads-left-address") return { kind: "outdated-read", label, read };
  if (read) return { kind: "outdated-upstream", label, upstream: read.cause };
  if (result && awaitsChanges(result, results)) return { kind: "deferred", label, waitsFor: waitsOf(result) };
  if (result?.outcome.kind !== "planned") return { kind: "failed", label, result };
  if (!hasChanges(result)) return { kind: result.plan?.narrowedBy ? "unchecked" : "clean", label };
  return appliedBy === undefined
    ? { kind: "drifted", label, result, cause, openWork }
    : { kind: "ahead", label, pr: appliedBy };
}

function waitsOf({ outcome }: UnitResult): readonly string[] {
  return outcome.kind === "deferred" ? outcome.waitsFor : [];
}

/** Whether an apply of the default branch may bring the outputs that a unit lacks. Otherwise its code is at fault. */
function awaitsChanges(result: UnitResult, results: DriftFacts["results"]): boolean {
  const upstream = new Set(waitsOf(result));
  for (const label of upstream) {
    const other = results?.get(label);
    if (hasChanges(other)) return true;
    for (const next of other ? waitsOf(other) : []) upstream.add(next);
  }
  return false;
}

export function isFinding(state: DriftState): state is DriftFinding {
  return state.kind === "drifted" || state.kind === "stray" || state.kind === "outdated-read";
}

/** A remote stack can lose a block with no pull request, so nobody may have been told of the removal. */
function droppedFrom({ label, apply }: LedgerRow, { states, remoteStacks = [] }: Impact): Dropped | undefined {
  if (!apply || apply.closed === "released" || Object.hasOwn(states, label)) return undefined;
  const stack = remoteStacks.findLast((directory) => isAtOrBelow(label, directory));
  return stack === undefined ? undefined : { kind: "dropped", pr: apply.pr, stack };
}

/**
 * The states that the default branch has no unit for, and that a closed pull request applied or was to destroy, or that
 * a remote stack has dropped.
 */
export function strayStates(
  rows: LedgerRows,
  impact: Impact,
  open: ReadonlySet<number>,
  { discoveryReadsLedger = true } = {},
): DriftFinding[] {
  const { states } = impact;
  const managed = new Set(Object.entries(states).flatMap(([label, id]) => [id, stateOfLabel(label).id]));
  const moved = movedAway(rows, impact);
  const origins = new Set(Object.values(states).map((id) => originOf(rows, id)));
  const labels = new Map(Object.entries(states).map(([label, id]) => [id, label]));
  return [...rows.values()].flatMap((row) => {
    const { id, address, alias, apply } = row;
    const { label } = row.left ?? row;
    const cause = earlierWorkOn(rows, [id], undefined) ?? droppedFrom(row, impact);
    if (!cause || apply?.ended === "destroyed" || alias || managed.has(id) || open.has(cause.pr)) return [];
    if (row.abandonedBy !== undefined || moved.has(id)) return [];
    const hasFiles = apply?.commit !== undefined && (discoveryReadsLedger || cause.kind === "unmerged");
    const destroyable = hasFiles && cause.kind !== "dropped" && !Object.hasOwn(states, label);
    const lastCopy = row.copyOf !== undefined && !origins.has(originOf(rows, id));
    const original = hasFiles && cause.kind === "unmerged" ? labels.get(row.copyOf ?? "") : undefined;
    const facts = { row, cause, left: leftIn(row, labels), destroyable, original, ...(lastCopy && { lastCopy }) };
    // Issues go by label, and another state may have had this one.
    return { kind: "stray", label: `${label} (${address})`, ...facts };
  });
}

/** `labels` are those of the default branch, by state. No command can name an old unit whose label another has taken. */
function leftIn({ left }: LedgerRow, labels: ReadonlyMap<string, string>): Departure | undefined {
  if (!left) return undefined;
  const label = labels.get(left.to?.id ?? "");
  const isTaken = label !== left.label && [...labels.values()].includes(left.label);
  const to = left.to && label !== undefined ? { ...left.to, label } : undefined;
  return { label: left.label, to, commit: isTaken ? undefined : left.commit };
}

export function waitingState(label: string, strays: readonly DriftFinding[]): DriftState | undefined {
  for (const each of strays) {
    if (each.kind === "stray" && each.left?.to?.label === label)
      return { kind: "waiting", label, pr: each.cause.pr, old: each.left.label };
  }
  return undefined;
}

function cleanResults(results: readonly UnitResult[]): Map<string, UnitResult> {
  const clean = results.filter(
    (result) => result.outcome.kind === "planned" && !hasChanges(result) && !result.plan?.narrowedBy,
  );
  return new Map(clean.map((result) => [result.label, result]));
}

/** Notes in the ledger what the clean plans of the default branch have shown. */
export function noteCleanPlans(
  draft: LedgerDraft,
  impact: Impact,
  results: readonly UnitResult[],
  open: ReadonlySet<number>,
): void {
  // A plan on outdated outputs shows nothing.
  const readers = readersOfOutdated(draft.rows, impact);
  const checked = results.filter(({ label }) => !readers.has(label));
  matchBase(draft, matchedRows(draft.rows, impact, checked, open));
  const clean = cleanResults(checked);
  for (const unit of ledgerUnits(impact).values()) {
    const seen = clean.get(unit.label)?.seen;
    if (seen) noteUpToDate(draft, unit, seen);
  }
}

/** The rows that a clean plan has shown to match the default branch. One that was applied since shows nothing. */
export function matchedRows(
  rows: LedgerRows,
  impact: Impact,
  results: readonly UnitResult[],
  open: ReadonlySet<number>,
): Set<string> {
  const clean = cleanResults(results);
  const units = [...ledgerUnits(impact, (label) => clean.get(label)?.plan?.state).values()];
  const matched = units
    .filter(({ label }) => clean.has(label))
    .flatMap(({ label, ids }) =>
      rowsAt(rows, ids).filter(({ id, serial }) => serial === (clean.get(label)?.seen?.[id] ?? 0)),
    );
  return new Set(matched.filter(({ apply }) => !apply || !open.has(apply.pr)).map(({ id }) => id));
}

export interface DriftIssue {
  readonly number: number;
  readonly all: boolean;
  readonly labels: readonly string[];
}

export type IssueAction =
  /** Opens an issue, or refreshes `number`. `undecided` are units of that issue which this run could not judge. */
  | {
      readonly kind: "write";
      readonly number: number | undefined;
      readonly all: boolean;
      readonly drifted: readonly DriftFinding[];
      readonly undecided: readonly string[];
    }
  | { readonly kind: "close"; readonly number: number; readonly why: "clean" | "unwatched" | "moved" };

export function driftActions(states: readonly DriftState[], open: readonly DriftIssue[]): IssueAction[] {
  const kinds = new Map(states.map(({ label, kind }) => [label, kind]));
  const undecidedLabels = new Set(
    states.flatMap((state) => (isFinding(state) || state.kind === "clean" ? [] : state.label)),
  );
  const isUndecided = (label: string): boolean => undecidedLabels.has(label);
  const drifted = states.filter(isFinding);
  const shared = open.find((issue) => issue.all);
  const undecided = shared?.labels.filter(isUndecided) ?? [];

  const writes: IssueAction[] =
    drifted.length > MOST_DRIFT_ISSUES || undecided.length > 0
      ? [{ kind: "write", number: shared?.number, all: true, drifted, undecided }]
      : drifted.map((finding) => {
          const issue = open.find(({ all, labels }) => !all && labels[0] === finding.label);
          return { kind: "write", number: issue?.number, all: false, drifted: [finding], undecided: [] };
        });

  const kept = new Set(writes.map(({ number }) => number));
  const closes = open
    .filter(({ number, labels }) => !kept.has(number) && !labels.some(isUndecided))
    .map(({ number, labels }): IssueAction => {
      const has = (kind: DriftState["kind"]): boolean => labels.some((label) => kinds.get(label) === kind);
      return {
        kind: "close",
        number,
        why: drifted.some(({ label }) => labels.includes(label)) ? "moved" : has("clean") ? "clean" : "unwatched",
      };
    });
  return [...writes, ...closes];
}
