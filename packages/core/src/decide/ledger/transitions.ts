import type { Serials } from "../../stored/claim.ts";
import type { LastApply, LastChange, LedgerRow, OpenPlan } from "../../stored/ledger.ts";
import { stateOfLabel } from "../../stored/state.ts";
import type { PullRequest } from "../admission.ts";
import { ANY_OUTPUT } from "../changed-outputs.ts";
import { markOutdatedStates } from "../moves/outdated.ts";
import type { LedgerDraft } from "./draft.ts";
import type { IsStalePlan } from "./lookup.ts";
import { fallsBehind, holderOf, type LedgerUnit, overtakenPullRequests } from "./lookup.ts";
import { newlyFollowed, outputSerialsAfter } from "./outputs.ts";

// Every change that is made to the ledger. Each can be made twice, since a write's answer may be lost.

/** A pull request at one commit. */
export interface Author {
  readonly pr: number;
  readonly commit: string;
}

/** Notes that a pull request covers a unit. With `waits`, it is to be told when the unit's holder lets go. */
export function notePlan(
  draft: LedgerDraft,
  { pr, commit }: Author,
  unit: LedgerUnit,
  { settled, waits }: { settled: boolean; waits: boolean },
): void {
  const waitsFor = waits ? holderOf(draft.rows, unit.ids, pr)?.pr : undefined;
  const follows = settled ? newlyFollowed(draft.rows, unit) : undefined;
  const plan: OpenPlan = {
    pr,
    commit,
    label: unit.label,
    reads: unit.reads,
    outputsRead: unit.outputsRead,
    settled,
    follows,
    waitsFor,
  };
  draft.editUnit(unit, ({ plans }) => {
    const leaves = plans.find((each) => each.pr === pr)?.leaves;
    return { plans: [...withoutPlanOf(plans, pr), { ...plan, leaves }].sort((a, b) => a.pr - b.pr) };
  });
}

/** The base branch's version of a unit was up to date when the states that it reads had these serials, or is so now. */
export function noteUpToDate(draft: LedgerDraft, unit: LedgerUnit, seen?: Serials): void {
  const followed = newlyFollowed(draft.rows, unit, seen);
  if (followed) draft.editUnit(unit, ({ follows }) => ({ follows: { ...follows, ...followed } }));
}

/** Takes a unit's lock, unless another pull request holds it. */
export function lockIfFree(draft: LedgerDraft, pr: number, unit: LedgerUnit): void {
  if (!holderOf(draft.rows, unit.ids, pr)) draft.editUnit(unit, () => ({ lock: pr, label: unit.label }));
}

/** Forgets a pull request's plans of every other state, and releases those that it has not applied. */
export function keepOnly(
  draft: LedgerDraft,
  pr: number,
  kept: { plans: ReadonlySet<string>; locks: ReadonlySet<string> },
): void {
  draft.editAll(({ id, lock, plans, apply }) => {
    const spare = lock === pr && !kept.locks.has(id) && !(apply?.pr === pr && !apply.closed);
    const dropped = !kept.plans.has(id) && plans.some((plan) => plan.pr === pr);
    return (spare || dropped) && { lock: spare ? undefined : lock, plans: dropped ? withoutPlanOf(plans, pr) : plans };
  });
}

export function beginApply(
  draft: LedgerDraft,
  author: Author & { readonly run: number },
  unit: LedgerUnit,
  changesOutputs: boolean,
): void {
  const commitOf = (id: string): string =>
    (id === unit.former?.id ? unit.formerFrom : unit.appliedFrom) ?? author.commit;
  draft.editUnit(unit, ({ id }) => ({
    label: unit.label,
    // Noted first, since a job may be killed right after it has copied.
    ...(unit.copyOf !== undefined && unit.copyOf !== id && { copyOf: unit.copyOf }),
    running: { ...author, commit: commitOf(id), reads: unit.reads, changesOutputs },
  }));
}

export function unsettlePlans(draft: LedgerDraft, isStale: IsStalePlan): void {
  draft.editAll(
    ({ id, plans }) =>
      plans.some((plan) => plan.settled && isStale(id, plan)) && {
        plans: plans.map((plan) => (isStale(id, plan) ? { ...plan, settled: false } : plan)),
      },
  );
}

/** How an apply ended. `untouched` is one that was refused or had nothing to do. */
export type Ending = "untouched" | { readonly ended: LastApply["ended"]; readonly outputs: readonly string[] };

/** Ends a pull request's running applies, but for those that go on. One that nobody can speak for may have changed anything. */
export function endApplies(
  draft: LedgerDraft,
  pr: number,
  endingOf: (label: string, run: number) => Ending | "goes-on" | undefined = () => undefined,
): void {
  draft.editAll((row) => {
    const { running } = row;
    if (running?.pr !== pr) return undefined;
    const reported = endingOf(row.label, running.run);
    const ending = reported ?? {
      ended: "failed",
      outputs: running.changesOutputs ? [ANY_OUTPUT] : [],
    };
    if (ending === "goes-on") return undefined;
    // The claim of a move has noted a copy, which an address that no apply has written cannot hold.
    if (ending === "untouched") return { running: undefined, copyOf: row.apply && row.copyOf };
    const serial = row.serial + 1;
    const next = (last: LastChange | undefined): LastChange => ({
      pr,
      serial,
      before: last?.pr === pr ? last.before : (last?.serial ?? 0),
    });
    return {
      running: undefined,
      serial,
      apply: { pr, commit: running.commit, reads: running.reads, ended: ending.ended },
      unapplied: ending.ended === "failed" ? row.unapplied : undefined,
      copyOf: ending.ended === "destroyed" ? undefined : row.copyOf,
      // What a killed job may have created there must not be taken for a leftover, and deleted.
      movedTo: reported && row.movedTo,
      abandonedBy: row.abandonedBy === pr ? pr : undefined,
      changed: next(row.changed),
      outputsChanged: ending.outputs.length > 0 ? next(row.outputsChanged) : row.outputsChanged,
      outputSerials: outputSerialsAfter(row, serial, ending.outputs),
    };
  });
}

/** One pull request's runs never overlap, so what another of them left running has died. */
export function endEarlierApplies(draft: LedgerDraft, pr: number, run: number): void {
  endApplies(draft, pr, (_label, begunBy) => (begunBy === run ? "goes-on" : undefined));
}

/** Releases a pull request's locks on these labels. Its plans of them no longer count. */
export function unlockLabels(draft: LedgerDraft, pr: number, labels: ReadonlySet<string>): void {
  draft.editAll(
    ({ label, lock, plans }) =>
      labels.has(label) && {
        lock: lock === pr ? undefined : lock,
        plans: plans.map((plan) => (plan.pr === pr ? { ...plan, settled: false, waitsFor: undefined } : plan)),
      },
  );
}

/** Someone has taken over by hand what a pull request left in these rows. */
export function releaseWork(draft: LedgerDraft, pr: number, isReleased: (row: LedgerRow) => boolean): void {
  draft.editAll((row) => {
    const { apply, unapplied, left } = row;
    if ((apply?.pr !== pr && unapplied !== pr && left?.pr !== pr) || !isReleased(row)) return undefined;
    return {
      apply: apply?.pr === pr ? { ...apply, closed: "released" } : apply,
      unapplied: unapplied === pr ? undefined : unapplied,
      left: left?.pr === pr ? undefined : left,
    };
  });
}

/** These states have been seen to match the base branch, so nobody's work on them is outstanding. */
export function matchBase(draft: LedgerDraft, ids: ReadonlySet<string>, mergedBy?: number): void {
  draft.editAll(({ id, apply }) => {
    if (!ids.has(id)) return undefined;
    const closed = apply?.closed ?? (apply?.pr === mergedBy ? "merged" : "matched");
    return { unapplied: undefined, apply: apply && { ...apply, closed } };
  });
}

/**
 * Lets go of all that a closed pull request holds, and keeps what it leaves different from the base branch. Gives the
 * pull requests that a merge leaves behind their base.
 */
export function closePullRequest(draft: LedgerDraft, { number: pr, state, head }: PullRequest): Map<number, string[]> {
  endApplies(draft, pr);
  let behind = new Map<number, string[]>();
  if (state === "merged") {
    const isBehind = fallsBehind(draft.rows, pr);
    behind = overtakenPullRequests(draft.rows, isBehind);
    unsettlePlans(draft, isBehind);
    markOutdatedStates(draft, pr, head);
    markLeftStates(draft, pr, head);
    const matched = new Set<string>();
    draft.editAll(({ id, label, plans, apply, abandonedBy, follows }) => {
      const plan = plans.find((each) => each.pr === pr);
      // Version 1 kept no plans, so there the merge itself is all that can be told.
      if (!plan && apply?.pr === pr && apply.commit === undefined) matched.add(id);
      if (!plan) return undefined;
      if (!plan.settled || plan.commit !== head)
        return { unapplied: pr, abandonedBy: abandonedBy === pr ? pr : undefined };
      matched.add(id).add(stateOfLabel(label).id);
      return plan.follows && { follows: { ...follows, ...plan.follows } };
    });
    matchBase(draft, matched, pr);
  }
  draft.editAll(
    ({ lock, plans }) =>
      (lock === pr || plans.some((plan) => plan.pr === pr)) && {
        lock: lock === pr ? undefined : lock,
        plans: withoutPlanOf(plans, pr),
      },
  );
  return behind;
}

/** Only a merge clears the mark, since a drift run may have planned a commit from before it was set. */
function markLeftStates(draft: LedgerDraft, merged: number, head: string): void {
  draft.editAll(({ plans }) => {
    const plan = plans.find(({ pr }) => pr === merged);
    if (plan?.leaves) return { label: plan.leaves.label, left: { ...plan.leaves, pr: merged } };
    return plan?.settled && plan.commit === head && { left: undefined };
  });
}

function withoutPlanOf(plans: readonly OpenPlan[], pr: number): OpenPlan[] {
  return plans.filter((plan) => plan.pr !== pr);
}
