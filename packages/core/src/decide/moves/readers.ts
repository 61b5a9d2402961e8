// An outdated state still gives outputs, which may name what is gone. So whoever reads one is held back like its own unit.
import { mayBeOneState } from "../../impact/state-reads.ts";
import type { Impact, ImpactedUnit } from "../../stored/impact.ts";
import type { LedgerRow, LedgerRows } from "../../stored/ledger.ts";
import type { Refusal } from "../../stored/refusal.ts";
import type { StateRef } from "../../stored/state.ts";
import { ANY_OUTPUT, readsAnyOf } from "../changed-outputs.ts";
import { lastingRefusal, type UnitStatuses } from "../unit-status.ts";
import { isMoving } from "./impact.ts";
import { movedAway, originOf, unmergedCopies } from "./twins.ts";

export type LeftAddressRead = Extract<Refusal, { kind: "reads-left-address" }>;
export type OutdatedUpstream = Extract<Refusal, { kind: "reads-outdated-unit" }>;
type Cause = OutdatedUpstream["cause"];

interface Known {
  /** Absent in a drift run. */
  readonly pr?: number;
  /** What the units themselves are refused for. */
  readonly twins?: ReadonlyMap<string, Refusal>;
  readonly statuses?: UnitStatuses;
}

/** The units that would be planned on the outputs of an outdated state. One that is removed can still be destroyed. */
export function readersOfOutdated(
  rows: LedgerRows,
  impact: Impact,
  known: Known = {},
): Map<string, LeftAddressRead | OutdatedUpstream> {
  return new Map<string, LeftAddressRead | OutdatedUpstream>([
    ...ofOutdatedUnits(rows, impact, known),
    ...ofLeftAddresses(rows, impact),
  ]);
}

/** The readers of a unit that has stayed on, or come back to, a state which was moved. */
function ofOutdatedUnits(rows: LedgerRows, impact: Impact, known: Known): [string, OutdatedUpstream][] {
  const copies = unmergedCopies(rows, impact);
  const causes = new Map([...causesIn(rows, impact, known)].map(([label, cause]) => [impact.states[label], cause]));
  if (causes.size === 0) return [];
  const inRevert = impact.revert && ({ inRevert: true } as const);
  return impact.units.flatMap((entry) =>
    entry.reads.flatMap((id): [string, OutdatedUpstream][] => {
      const cause = causes.get(id);
      if (!cause) return [];
      const copy = copies.get(cause.label);
      const isOpen = copy?.states.some((state) => rows.get(state)?.plans.some(({ pr }) => pr === copy.pr));
      const pr = isOpen && copy?.pr !== known.pr ? copy?.pr : undefined;
      // An open move may be waiting for this unit's lock, and a revert can ask for no move back.
      if ((pr !== undefined || inRevert) && !readsChangedCopy(rows, entry, id)) return [];
      return [[entry.unit.label, { kind: "reads-outdated-unit", label: entry.unit.label, cause, pr, ...inRevert }]];
    }),
  );
}

/** By label, why a unit's state is outdated, unless this pull request moves the current one there. */
function causesIn(rows: LedgerRows, impact: Impact, { twins, statuses }: Known): Map<string, Cause> {
  const { units, removed, states } = impact;
  const moving = new Set(units.flatMap(({ unit, base }) => (isMoving(base) ? unit.label : [])));
  // A drift run refuses nothing, and a revert refuses the unit in words of its own.
  const inLedger = [...unmergedCopies(rows, impact)].flatMap(([label, copy]): Cause[] =>
    !twins || (impact.revert && twins.has(label)) ? [{ kind: "move-outdated", label, to: copy.label }] : [],
  );
  // A request to give up or destroy the copy speaks for the original too, until it is refused.
  const ofRequests = [...units, ...removed].flatMap(({ unit }) => lastingRefusal(statuses?.get(unit.label)) ?? []);
  const ofStrays = removed.flatMap(({ unit, from, copyOf }): Cause[] =>
    from && copyOf !== undefined && (twins?.has(unit.label) || lastingRefusal(statuses?.get(unit.label)))
      ? [{ kind: "move-outdated", label: copyOf, to: unit.label }]
      : [],
  );
  const causes = [
    ...[...inLedger, ...ofStrays, ...ofRequests.filter(isCause)].filter(({ label }) => !moving.has(label)),
    ...[...(twins?.values() ?? [])].filter(isCause),
  ];
  return new Map(causes.filter(({ label }) => Object.hasOwn(states, label)).map((cause) => [cause.label, cause]));
}

function isCause(refusal: Refusal): refusal is Cause {
  return refusal.kind === "move-outdated" || refusal.kind === "move-copy-unreadable";
}

/** Whether an apply on any copy of a state may have changed an output that the unit reads. */
function readsChangedCopy(rows: LedgerRows, reader: ImpactedUnit, original: string): boolean {
  const changed = ({ running, outputSerials, outputsChanged }: LedgerRow): string[] =>
    running?.changesOutputs || (outputsChanged && !outputSerials) ? [ANY_OUTPUT] : Object.keys(outputSerials ?? {});
  return [...rows.values()].some((row) => row.copyOf === original && readsAnyOf(reader, original, changed(row)));
}

/** The readers of an address that a move has left. Once a unit has that address again, its own job looks at the state. */
function ofLeftAddresses(rows: LedgerRows, impact: Impact): [string, LeftAddressRead][] {
  // A revert puts back the base branch's code, which no push can correct.
  const readers = impact.revert ? [] : impact.units.filter(({ outsideReads }) => outsideReads);
  const left = readers.length > 0 ? leftAddresses(rows, impact) : [];
  return readers.flatMap(({ unit: { label }, outsideReads = [] }): [string, LeftAddressRead][] => {
    const found = left.find(({ state }) => outsideReads.some((read) => mayBeOneState(read, state)));
    if (!found) return [];
    const { state, ...rest } = found;
    return [[label, { kind: "reads-left-address", label, address: state.address, ...rest }]];
  });
}

interface LeftAddress extends Pick<LeftAddressRead, "to" | "gone" | "mark"> {
  readonly state: StateRef;
}

function leftAddresses(rows: LedgerRows, impact: Impact): LeftAddress[] {
  const { units, states } = impact;
  const leaving = units.flatMap(({ unit, base }) =>
    isMoving(base) ? [base, ...(base.copies ?? [])].map(({ state }) => ({ state, to: unit.label })) : [],
  );
  const heirs = new Map(Object.entries(states).map(([label, id]) => [originOf(rows, id), label]));
  const originals = movedAway(rows, impact);
  const inLedger = [...rows.values()].flatMap((row): LeftAddress[] => {
    const { id, label, movedTo, copyOf, apply, abandonedBy } = row;
    const heir = heirs.get(originOf(rows, id));
    const isReleased = apply?.closed === "released";
    if (movedTo !== undefined) {
      const found = { state: row, to: heir ?? movedTo, mark: apply && { label, pr: apply.pr } };
      return isReleased ? [] : [heir === undefined ? { ...found, gone: true } : found];
    }
    // A revert leaves its copy as the original of the state in use, and a second rename releases the first copy.
    const isPassed = originals.has(id) || (copyOf !== undefined && isReleased);
    return heir !== undefined && isPassed && abandonedBy === undefined ? [{ state: row, to: heir }] : [];
  });
  const inUse = new Set(Object.values(states));
  return [...leaving, ...inLedger].filter(({ state }) => !inUse.has(state.id));
}
