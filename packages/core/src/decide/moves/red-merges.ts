// A merge past a red gate can leave a state that no unit has, and a new unit that would create its resources again. A
// later pull request that meets either takes the change up as its own: its impact is reshaped as if it removed the old
// unit itself, and `/move`, `/destroy` and `/abandon` follow as usual. Only the old unit's files come from elsewhere.

import type { AppliedUnit, RequestedUnit } from "../../stored/comment-markers.ts";
import type { Impact, ImpactedUnit, RemovedUnit } from "../../stored/impact.ts";
import type { JournalRecord } from "../../stored/journal.ts";
import type { LedgerRow, LedgerRows, MergedDeparture } from "../../stored/ledger.ts";
import type { Refusal } from "../../stored/refusal.ts";
import { rulesOf } from "../operation-rules.ts";
import { unitStatuses } from "../unit-status.ts";
import { leftStates, oldLabelOf } from "./impact.ts";

export type LeftRow = LedgerRow & { readonly left: MergedDeparture };

interface Asked {
  readonly journal: readonly JournalRecord[];
  readonly requests: readonly RequestedUnit[];
  readonly applied: readonly AppliedUnit[];
}

export function leftRows(rows: LedgerRows): LeftRow[] {
  return [...rows.values()].filter((row): row is LeftRow => row.left !== undefined);
}

/** Whether its resources may still be live, with nobody's word that they are to stay unmanaged. */
export function isOutstanding({ apply, abandonedBy }: LedgerRow): boolean {
  return abandonedBy === undefined && apply?.ended !== "destroyed";
}

/** Those that `named` has by their exact label, or that the pull request has asked for or applied before. */
export function takenUp(rows: LedgerRows, named: readonly string[], facts: Asked): LeftRow[] {
  const planned = [...unitStatuses(facts.journal)].flatMap(([label, { kind, operation }]) =>
    kind === "unplanned" ? [] : { label, operation },
  );
  const asked = [...facts.requests, ...planned].map(({ label, operation }) =>
    rulesOf(operation).unit === "removed" ? label : oldLabelOf(operation),
  );
  return leftRows(rows).filter(
    ({ id, left: { label } }) =>
      named.includes(label) || asked.includes(label) || facts.applied.some(({ states }) => states.includes(id)),
  );
}

/** Those whose new unit the impact has. */
export function metBy(rows: LedgerRows, impact: Impact): LeftRow[] {
  return leftRows(rows).filter((row) => isOutstanding(row) && successorOf(row, impact, rows));
}

/** The unit that was to have the state, also if this pull request renames it again or gives it yet another address. */
function successorOf(
  { left: { to } }: LeftRow,
  { units, removed }: Impact,
  rows: LedgerRows,
): ImpactedUnit | undefined {
  if (!to) return undefined;
  const staying = units.find(({ state }) => state.id === to.id);
  if (staying || hasOwnResources(rows.get(to.id))) return staying;
  const renamedTo = removed.find(({ state }) => state.id === to.id)?.renamedTo;
  return units.find(({ unit, base }) => (base ? base.state.id === to.id : unit.label === renamedTo));
}

function hasOwnResources(row: LedgerRow | undefined): boolean {
  return row?.apply !== undefined && row.apply.ended !== "destroyed" && row.copyOf === undefined;
}

/** The units of `earlier`, the commit that the row names, that read its state. A destroy must wait for them. */
export function readersOf({ id }: LeftRow, earlier: Impact): ImpactedUnit[] {
  return earlier.units.filter(({ reads }) => reads.includes(id));
}

interface History {
  /** Every unit of the commit that the row names. */
  readonly earlier: Impact;
  /** The units that the base branch has gained since. Someone may have copied the state to one by hand. */
  readonly gained: readonly ImpactedUnit[];
}

/** The impact of a pull request that takes up one such change. */
export function withLeftUnit(impact: Impact, row: LeftRow, { earlier, gained }: History, rows: LedgerRows): Impact {
  const { id, left } = row;
  const old = earlier.units.find(({ state }) => state.id === id);
  // A branch from before that merge has the unit, or removes it by itself.
  if (!old || left.commit === undefined || leftStates(impact).some(({ state }) => state.id === id)) return impact;
  const successor = successorOf(row, impact, rows);
  const unit = { ...old.unit, leftBy: { pr: left.pr, commit: left.commit } };
  const reshaped = (change: Partial<ImpactedUnit>): ImpactedUnit[] =>
    impact.units.map((entry) => (entry === successor ? { ...entry, same: undefined, ...change } : entry));
  // The unit in between never had the resources, so nothing is to be moved from it.
  const others = impact.removed.map((entry) =>
    successor && entry.state.id === left.to?.id ? { ...entry, renamedTo: undefined } : entry,
  );
  if (successor?.state.id === id) return { ...impact, units: reshaped({ returns: true }), removed: others };
  if (Object.values(impact.states).includes(id)) return impact;
  if (successor?.unit.label === unit.label) {
    const base = { unit, state: old.state, lostReads: true };
    return { ...impact, units: reshaped({ base }), removed: others };
  }
  if (impact.allLabels.includes(unit.label) || others.some((other) => other.unit.label === unit.label)) return impact;

  const gone = leftRows(rows).filter(
    (other) => isOutstanding(other) && !Object.hasOwn(impact.states, other.left.label),
  );
  const isGone = (label: string): boolean => gone.some((other) => other.left.label === label);
  const removed: RemovedUnit = {
    unit,
    state: old.state,
    reads: old.reads,
    excluded: false,
    renamedTo: successor?.unit.label,
    // The runner reads it from that commit, and refuses the plan.
    preventDestroy: false,
    neededBy: [],
    // The new unit is compared with it as any that a pull request adds.
    mayBeCopyOf: gained.filter(({ state }) => state.id !== successor?.state.id).map((other) => other.unit),
    after: old.after.filter(isGone),
    strayDependents: readersOf(row, earlier)
      .map((reader) => reader.unit.label)
      .filter(isGone),
  };
  return { ...impact, units: reshaped({ base: undefined }), removed: [...others, removed] };
}

/** The units that may not run until a request says what becomes of the state that they were to have. */
export function behindRedMerges(
  rows: LedgerRows,
  impact: Impact,
  requested: ReadonlyMap<string, unknown>,
): Map<string, Refusal> {
  const refusals = new Map<string, Refusal>();
  for (const row of leftRows(rows).filter(isOutstanding)) {
    const { id, left } = row;
    const own = leftStates(impact).find(({ state }) => state.id === id);
    if (Object.values(impact.states).includes(id) || (own && !own.unit.leftBy)) continue;
    const removed = impact.removed.find((entry) => entry === own);
    const successor = own
      ? impact.units.find(({ unit, base }) => base === own || unit.label === removed?.renamedTo)
      : successorOf(row, impact, rows);
    if (!successor || (removed ? requested.has(removed.unit.label) : own && successor.base?.leaving)) continue;
    const to = successor.unit.label;
    refusals.set(to, { kind: "move-skipped", label: left.label, to, pr: left.pr, nameable: own !== undefined });
  }
  return refusals;
}
