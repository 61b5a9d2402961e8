import type { Claim, EarlierWork, Holder, Serials } from "../../stored/claim.ts";
import type { Impact, OutputNames } from "../../stored/impact.ts";
import type { LastApply, LastChange, LedgerRow, LedgerRows, OpenPlan } from "../../stored/ledger.ts";
import { type StateRef, stateOfLabel } from "../../stored/state.ts";
import { append } from "../../text/maps.ts";
import { ANY_OUTPUT, readsAnyOf } from "../changed-outputs.ts";
import { isMoving } from "../moves/impact.ts";

export interface DamagedRow {
  /** The state that it stands for. Absent when even that cannot be told. */
  readonly id: string | undefined;
  /** Its store and its key, in plain text, so that a person can find it. */
  readonly place: string;
}

/** The ledger at one moment. */
export interface LedgerView {
  readonly rows: LedgerRows;
  /** They stay in the store as they are. */
  readonly damaged: readonly DamagedRow[];
}

export const NO_LEDGER: LedgerView = { rows: new Map(), damaged: [] };

/** A unit as the ledger knows it. */
export interface LedgerUnit {
  readonly label: string;
  /** The address that discovery found, and then the one that `init` chose if that is another. */
  readonly states: readonly StateRef[];
  /** The base branch's address, if the unit has left it. Its resources may be the very same, so it is held too. */
  readonly former?: StateRef | undefined;
  /** The id of that address, if the unit is to have a copy of its state, or has one. */
  readonly copyOf?: string | undefined;
  /** Set when the base branch does not have it at its address, with the ids of the states that it could move back from. */
  readonly arrival?: { readonly mayReturnFrom: readonly string[] } | undefined;
  /** The ids of its rows: those of its addresses, and of the labels under which version 1 may have locked it. */
  readonly ids: readonly string[];
  readonly reads: readonly string[];
  readonly outputsRead?: OutputNames | undefined;
  /** For a stray, the commit that has its files. Its row keeps that one, in case the destroy fails. */
  readonly appliedFrom?: string | undefined;
  /** The same for the copy that it moves back from. */
  readonly formerFrom?: string | undefined;
}

/** Every impacted and every removed unit, by label. */
export function ledgerUnits(
  { units, removed, states: managed, revert }: Impact,
  confirmed: (label: string) => StateRef | undefined = () => undefined,
): Map<string, LedgerUnit> {
  const inUse = new Set(Object.values(managed));
  const left = removed.map(({ state }) => state.id);
  return new Map(
    [...units, ...removed].map((entry) => {
      const { label } = entry.unit;
      const real = confirmed(label);
      const states = real && real.id !== entry.state.id ? [entry.state, real] : [entry.state];
      const base = "base" in entry ? entry.base : undefined;
      const former = base && !inUse.has(base.state.id) && base.state.id !== real?.id ? base.state : undefined;
      const labels = base ? [label, base.unit.label] : [label];
      const ids = [
        ...new Set([...states, ...(former ? [former] : []), ...labels.map(stateOfLabel)].map(({ id }) => id)),
      ];
      const outputsRead = "outputsRead" in entry ? entry.outputsRead : undefined;
      const appliedFrom = "from" in entry ? entry.from?.commit : undefined;
      const copyOf = isMoving(base) ? former?.id : undefined;
      const arrives = !revert && managed[label] === entry.state.id && base?.state.id !== entry.state.id;
      const origins = base ? [base.state.id] : left;
      // A move finds out for itself whether it may replace what is there.
      const arrival = arrives ? { mayReturnFrom: isMoving(base) ? [] : origins } : undefined;
      const commits = { appliedFrom, formerFrom: base?.from?.commit };
      return [label, { label, states, former, copyOf, arrival, ids, reads: entry.reads, ...commits, outputsRead }];
    }),
  );
}

export function rowsAt(rows: LedgerRows, ids: readonly string[]): LedgerRow[] {
  return ids.flatMap((id) => rows.get(id) ?? []);
}

/** A state, the one that it is a copy of, and so on. */
export function ancestry(rows: LedgerRows, first: string): string[] {
  const ids = new Set([first]);
  for (const id of ids) ids.add(rows.get(id)?.copyOf ?? id);
  return [...ids];
}

/** Where the state went that was at the address which a unit is new on. Undefined if the unit is that state's way back. */
export function movedFromAddress(rows: LedgerRows, { states, arrival }: LedgerUnit): string | undefined {
  const row = arrival && rows.get(states[0]?.id ?? "");
  if (row?.movedTo === undefined) return undefined;
  return arrival?.mayReturnFrom.some((id) => ancestry(rows, id).includes(row.id)) ? undefined : row.movedTo;
}

/** An apply holds its state while it runs, also one that takes no lock. */
export function holderOf(rows: LedgerRows, ids: readonly string[], pr: number | undefined): Holder | undefined {
  const own = rowsAt(rows, ids);
  const holder = own.flatMap(({ lock, running }) => [lock, running?.pr]).find((other) => other && other !== pr);
  if (holder === undefined) return undefined;
  return { pr: holder, applied: own.some(({ apply, running }) => apply?.pr === holder || running?.pr === holder) };
}

/** What the pull request that holds a unit has planned there. Release 0.1.0 recorded no plans. */
export function holdersPlan(rows: LedgerRows, ids: readonly string[], pr: number): OpenPlan | undefined {
  const holder = holderOf(rows, ids, pr);
  return (
    holder &&
    rowsAt(rows, ids)
      .flatMap(({ plans }) => plans)
      .find((plan) => plan.pr === holder.pr)
  );
}

export function damageOf({ damaged }: LedgerView, { ids, reads }: LedgerUnit): string | undefined {
  return damaged.find(({ id = "" }) => ids.includes(id) || reads.includes(id))?.place;
}

export function earlierWorkOn(
  rows: LedgerRows,
  ids: readonly string[],
  pr: number | undefined,
): EarlierWork | undefined {
  const { unapplied, apply } = rowsAt(rows, ids).find((row) => row.unapplied ?? row.apply) ?? {};
  if (unapplied !== undefined) return unappliedWork(unapplied, apply);
  return apply && !apply.closed && apply.pr !== pr ? { pr: apply.pr, kind: "unmerged" } : undefined;
}

export function unappliedWork(pr: number, apply: LastApply | undefined): EarlierWork {
  return { pr, kind: "unapplied", ...(apply?.pr === pr && apply.ended === "applied" && { outdated: true }) };
}

/** Whether the last apply of a state was merged, or taken over by someone, and nothing has been left open since. */
export function isAccountedFor(rows: LedgerRows, ids: readonly string[]): boolean {
  return rowsAt(rows, ids).some(({ apply, unapplied }) => apply?.closed !== undefined && unapplied === undefined);
}

/** A plan takes an upstream's outputs as they are live, which may be as a pull request left them that never merged. */
function unmergedOutputs(rows: LedgerRows, unit: LedgerUnit, pr: number | undefined): EarlierWork | undefined {
  for (const { id, label, outputsChanged, outputSerials } of rowsAt(rows, unit.reads)) {
    const work = earlierWorkOn(rows, [id], pr);
    if (work?.kind !== "unmerged" || work.pr !== outputsChanged?.pr) continue;
    const serials = Object.entries(outputSerials ?? { [ANY_OUTPUT]: outputsChanged.serial });
    const outputs = serials.filter(([, serial]) => serial > outputsChanged.before).map(([name]) => name);
    if (readsAnyOf(unit, id, outputs)) return { ...work, upstream: label };
  }
  return undefined;
}

export function serialsOf(rows: LedgerRows): Serials {
  return Object.fromEntries([...rows.values()].flatMap(({ id, serial }) => (serial > 0 ? [[id, serial]] : [])));
}

/** The part of `serials` that a unit's record keeps. */
export function seenBy(serials: Serials, ids: readonly string[]): Serials | undefined {
  const seen = ids.flatMap((id) => (serials[id] ? [[id, serials[id]] as const] : []));
  return seen.length > 0 ? Object.fromEntries(seen) : undefined;
}

/** Whether another pull request has applied the unit, or changed outputs that it reads, since `seen`, or is doing so. */
export function isOvertaken(rows: LedgerRows, unit: LedgerUnit, pr: number, seen: Serials = {}): boolean {
  const isNewer = (id: string, change: LastChange | undefined): boolean =>
    change !== undefined && (change.pr === pr ? change.before : change.serial) > (seen[id] ?? 0);
  return (
    rowsAt(rows, unit.ids).some((row) => isNewer(row.id, row.changed)) ||
    rowsAt(rows, unit.reads).some((row) => isNewer(row.id, row.outputsChanged)) ||
    otherApplier(rows, unit, pr) !== undefined
  );
}

/** Another pull request that has begun to apply the unit, or to change outputs that it reads. Its run may have died. */
export function otherApplier(rows: LedgerRows, { ids, reads }: LedgerUnit, pr: number): number | undefined {
  const concerned = [...rowsAt(rows, ids), ...rowsAt(rows, reads).filter(({ running }) => running?.changesOutputs)];
  return concerned.find(({ running }) => running && running.pr !== pr)?.running?.pr;
}

/** With `heedLocks` off, another pull request's lock does not stand in the way. */
export function claimOf(
  ledger: LedgerView,
  units: readonly LedgerUnit[],
  { pr, heedLocks }: { pr: number | undefined; heedLocks: boolean },
): Claim {
  const { rows } = ledger;
  const entries = units.map((unit) => {
    const holder = heedLocks ? holderOf(rows, unit.ids, pr) : undefined;
    return [
      unit.label,
      {
        holder,
        damaged: damageOf(ledger, unit),
        movedTo: pr === undefined ? undefined : movedFromAddress(rows, unit),
        earlierWork: earlierWorkOn(rows, unit.ids, pr) ?? unmergedOutputs(rows, unit, pr),
      },
    ] as const;
  });
  return {
    serials: serialsOf(rows),
    units: Object.fromEntries(entries.filter(([, facts]) => Object.values(facts).some(Boolean))),
  };
}

/** Tells whether a plan of the state `id` is made stale by another pull request. */
export type IsStalePlan = (id: string, plan: OpenPlan) => boolean;

/** `changes` has the labels that the apply changes, each with whether its outputs change too. */
export function overtakes(
  pr: number,
  units: ReadonlyMap<string, LedgerUnit>,
  changes: ReadonlyMap<string, boolean>,
): IsStalePlan {
  const idsOf = (labels: readonly string[]): Set<string> =>
    new Set(labels.flatMap((label) => units.get(label)?.ids ?? []));
  const states = idsOf([...changes.keys()]);
  const outputs = idsOf([...changes.keys()].filter((label) => changes.get(label)));
  return (id, plan) => plan.pr !== pr && (states.has(id) || plan.reads.some((read) => outputs.has(read)));
}

/** A merge moves the base under every plan of the same states, of those that they read, and of those that read them. */
export function fallsBehind(rows: LedgerRows, merged: number): IsStalePlan {
  const own = [...rows.values()].flatMap(({ id, plans }) =>
    plans.filter(({ pr }) => pr === merged).map(({ reads }) => ({ id, reads })),
  );
  const states = new Set(own.map(({ id }) => id));
  const upstream = new Set(own.flatMap(({ reads }) => reads));
  return (id, plan) =>
    plan.pr !== merged && (states.has(id) || upstream.has(id) || plan.reads.some((read) => states.has(read)));
}

/** Those pull requests, each with its own units that are concerned. */
export function overtakenPullRequests(rows: LedgerRows, isStale: IsStalePlan): Map<number, string[]> {
  const found = new Map<number, string[]>();
  for (const { id, label, plans } of rows.values()) {
    for (const plan of plans) if (isStale(id, plan)) append(found, plan.pr, plan.label ?? label);
  }
  return new Map([...found].map(([pr, labels]) => [pr, [...new Set(labels)]]));
}

/**
 * The same in two parts. The red gate of one that is `waiting` for a lock says so, and stays. But one may wait behind a
 * gate that is still green.
 */
export function gatesToTurnRed(
  rows: LedgerRows,
  isStale: IsStalePlan,
): Record<"working" | "waiting", Map<number, string[]>> {
  const those = (waits: boolean): Map<number, string[]> =>
    overtakenPullRequests(rows, (id, plan) => isStale(id, plan) && waits === (plan.waitsFor !== undefined));
  return { working: those(false), waiting: those(true) };
}

/** The pull requests that wait for each other in a circle through `pr`, beginning with the oldest. */
export function deadlockOf(rows: LedgerRows, pr: number): number[] | undefined {
  const waits = [...rows.values()].flatMap(({ plans }) => plans.filter(({ waitsFor }) => waitsFor !== undefined));
  const paths = new Map([[pr, [pr]]]);
  for (const [waiter, path] of paths) {
    for (const { waitsFor = waiter } of waits.filter((plan) => plan.pr === waiter)) {
      if (waitsFor === pr) {
        const lowest = path.indexOf(Math.min(...path));
        return [...path.slice(lowest), ...path.slice(0, lowest)];
      }
      if (!paths.has(waitsFor)) paths.set(waitsFor, [...path, waitsFor]);
    }
  }
  return undefined;
}

/** Every pull request that the ledger takes to be open. */
export function pullRequestsIn(rows: LedgerRows): Set<number> {
  const mentioned = [...rows.values()].flatMap(({ lock, running, plans }) => [
    lock,
    running?.pr,
    ...plans.map(({ pr }) => pr),
  ]);
  return new Set(mentioned.filter((pr) => pr !== undefined));
}

/** The pull requests whose gate may be green: they cover some state, and every plan of theirs is settled. */
export function settledPullRequests(rows: LedgerRows): number[] {
  const plans = [...rows.values()].flatMap((row) => row.plans);
  const unsettled = new Set(plans.filter(({ settled }) => !settled).map(({ pr }) => pr));
  return [...new Set(plans.map(({ pr }) => pr))].filter((pr) => !unsettled.has(pr));
}

/** The units that a pull request's merge has left different from the base branch. */
export function labelsLeftBy(rows: LedgerRows, pr: number): string[] {
  return [...rows.values()].filter(({ unapplied }) => unapplied === pr).map(({ label }) => label);
}

export function labelsHeldBy(rows: LedgerRows, pr: number): string[] {
  return [...new Set([...rows.values()].filter(({ lock }) => lock === pr).map(({ label }) => label))].sort();
}
