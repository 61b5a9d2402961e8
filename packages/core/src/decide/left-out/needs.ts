import type { AppliedUnit } from "../../stored/comment-markers.ts";
import type { Impact, ImpactedUnit } from "../../stored/impact.ts";
import { append } from "../../text/maps.ts";
import { ANY_OUTPUT, joinOutputs, outputsReason, reviewedOutputs, thoseRead } from "../changed-outputs.ts";
import { doubtAbout } from "../ledger/doubts.ts";
import type { LedgerView } from "../ledger/lookup.ts";
import { type PullRequestRecords, recordsFor, type StoredFacts } from "../pull-request-records.ts";
import { isDeferred, type UnitStatus } from "../unit-status.ts";
import { wholeImpact, widenedBy } from "./impact.ts";

export interface ScopeFacts {
  /** With the journal of the head alone. */
  readonly stored: StoredFacts;
  readonly ledger: LedgerView;
}

/**
 * The reached units that cannot be left out by what is known now, each with why, if its own reasons do not say. Every
 * run asks this before its verdict. A green gate has nothing left to apply, so by then all changed outputs are known.
 */
export function neededUnits(
  impact: Impact,
  { stored, ledger }: ScopeFacts,
  { startsPlans }: { startsPlans: boolean },
): Map<string, string | undefined> {
  const whole = wholeImpact(impact);
  const { statuses, applied, requested, twins, units } = recordsFor(whole, stored, ledger);
  const pins = new Map<string, AppliedUnit[]>();
  for (const entry of applied) append(pins, entry.label, entry);
  const changed = new Map(
    whole.units.map((entry) => {
      const { label } = entry.unit;
      return [entry.state.id, changedOutputs(entry, statuses.get(label), pins.get(label))];
    }),
  );
  const labels = new Map(whole.units.map(({ state, unit }) => [state.id, unit.label]));
  const faulty = new Set(whole.problems.map(({ label }) => label));

  const needs = new Map<string, string | undefined>();
  for (const entry of whole.units) {
    const { label } = entry.unit;
    const [status, unit] = [statuses.get(label), units.get(label)];
    const isOwn = pins.has(label) || requested.has(label) || wasPlanned(status);
    const [readsChange] = entry.reads.flatMap((id) => {
      const outputs = thoseRead(entry, id, changed.get(id) ?? []);
      return outputs.length > 0 ? outputsReason(labels.get(id) ?? id, outputs) : [];
    });
    if (!entry.same || !unit || isOwn || readsChange || twins.has(label) || faulty.has(label)) {
      const again = wasPlanned(status) && entry.reasons.length === 0 ? "an earlier plan at this commit" : undefined;
      needs.set(label, entry.same && (readsChange ?? again));
      continue;
    }
    // Two pull requests that have each applied their own units must not wait for each other.
    const waitsForHolders = applied.length === 0 && (startsPlans || status !== undefined);
    const doubt = doubtAbout(ledger, unit, { pr: stored.pr, waitsForHolders });
    if (doubt !== undefined) needs.set(label, doubt);
  }
  return needs;
}

/** The impact with the units that have turned out to be needed since discovery. */
export function withNeededUnits(impact: Impact, facts: ScopeFacts): Impact {
  return impact.reached ? widenedBy(impact, neededUnits(impact, facts, { startsPlans: false }).keys()) : impact;
}

/** What a plan has shown at this commit cannot be unseen. One that never ran, or was withdrawn, showed nothing. */
function wasPlanned(status: UnitStatus | undefined): boolean {
  return (
    status !== undefined && (status.kind !== "unplanned" || (status.why !== "locked" && status.why !== "withdrawn"))
  );
}

/** The outputs of a unit that this pull request has changed at any commit, or is to change by its plan at this one. */
function changedOutputs(
  { same, state, base }: ImpactedUnit,
  status: UnitStatus | undefined,
  pins: readonly AppliedUnit[] | undefined,
): string[] {
  // A plan compares the outputs with those of its own state, and the readers were applied on another's.
  const isOtherState = !same && base?.state.id !== state.id;
  const lostItsPin = !pins && (status?.outputsChangedAt ?? 0) > 0;
  if (isOtherState || lostItsPin || isDeferred(status)) return [ANY_OUTPUT];
  return joinOutputs(reviewedOutputs(status), outputsPinned(pins ?? []));
}

/** An entry that was written under another scope names no outputs. */
function outputsPinned(pins: readonly AppliedUnit[]): string[] {
  return joinOutputs(...pins.map(({ outputs = [ANY_OUTPUT] }) => outputs));
}

/** The `outputs` of a unit's entry in the applied list. Until its apply has `changed` some, those that it may change. */
export function outputsToPin(
  label: string,
  { applied, statuses }: PullRequestRecords,
  { changed, force }: { changed: readonly string[] | undefined; force: boolean },
): string[] {
  const latest = changed ?? (force ? [ANY_OUTPUT] : reviewedOutputs(statuses.get(label)));
  return joinOutputs(outputsPinned(applied.filter((entry) => entry.label === label)), latest);
}
