// A unit that is asked to leave an old state is one unit with whatever had that state on the base branch. So the request
// reshapes the impact, and locks, applied units and secrets follow as they do for any unit whose address has changed.

import type { AppliedUnit } from "../../stored/comment-markers.ts";
import type { BaseUnit, Impact, ImpactedUnit, Leaving } from "../../stored/impact.ts";
import type { Target } from "../../stored/manifest.ts";
import type { Operation } from "../../stored/operation.ts";
import type { Refusal } from "../../stored/refusal.ts";
import { environmentOf } from "../../units/environments.ts";
import type { UnitStatuses } from "../unit-status.ts";

/** The label that had the old state on the base branch, and what becomes of that state. */
interface Departure {
  readonly old: string;
  readonly leaving: Leaving;
}

interface Standing {
  readonly requested: ReadonlyMap<string, { readonly operation: Operation; readonly landed: boolean }>;
  readonly applied: readonly AppliedUnit[];
  readonly statuses: UnitStatuses;
}

export type LeftState = Pick<BaseUnit, "unit" | "state" | "copies">;

/** Whether a unit has another state on the base branch. It has that one to answer for, and can take no other. */
export function isReaddressed<T extends Pick<ImpactedUnit, "state" | "base">>(
  entry: T,
): entry is T & { base: BaseUnit } {
  return entry.base !== undefined && entry.base.state.id !== entry.state.id;
}

/** The base branch's states that a pull request has no unit for. */
export function leftStates({ units, removed }: Impact): LeftState[] {
  const readdressed = units.filter(isReaddressed).map(({ base }) => base);
  return [...removed.filter(({ from }) => !from), ...readdressed];
}

/** The label whose state an operation on a present unit is about. */
export function oldLabelOf(operation: Operation): string | undefined {
  return "old" in operation ? operation.old : undefined;
}

/** Whether a push has taken away what a request was about, as by restoring the old folder. */
export function isMoot(operation: Operation, label: string, impact: Impact): boolean {
  const old = oldLabelOf(operation);
  if (old === undefined) return false;
  const entry = impact.units.find(({ unit }) => unit.label === label);
  return !entry || !oldSelf(entry, old, impact);
}

/** A copy cannot be withdrawn, so one that may have been made counts with or without its request. */
export function withStandingMoves(impact: Impact, { requested, applied, statuses }: Standing): Impact {
  if (impact.revert) return impact;
  // Unlocking by name gives up a copy that the unit has left.
  const kept = applied.filter(
    ({ label, states }) => !statuses.get(label)?.released || states.includes(impact.states[label] ?? ""),
  );
  const copied = new Map(kept.flatMap(({ label, copyOf }) => (copyOf === undefined ? [] : [[label, copyOf]])));
  return withDepartures(impact, ({ unit: { label }, base }) => {
    const request = requested.get(label);
    const asked = request && departureOf(request.operation, request.landed);
    if (asked || !copied.has(label)) return asked;
    const source = (base ? [base] : impact.removed).find(({ state }) => state.id === copied.get(label));
    return source && { old: source.unit.label, leaving: "moved" };
  });
}

/** The same for what the command of this run asks for. */
export function withChosenMoves(impact: Impact, targets: readonly Target[]): Impact {
  const chosen = new Map(targets.map(({ unit, operation }) => [unit.label, departureOf(operation, false)]));
  return withDepartures(impact, ({ unit }) => chosen.get(unit.label));
}

/** Whether a unit is planned on, or checked against, a copy of its old state. */
export function isMoving(base: BaseUnit | undefined): base is BaseUnit {
  return base?.leaving === "move" || base?.leaving === "moved";
}

export interface Rename {
  readonly label: string;
  readonly to: string;
}

/** Those of `renamesIn` for which every way is open. A unit that a move stands against has a refusal of its own. */
export function undecidedRenames(
  impact: Impact,
  records: Pick<Standing, "requested"> & { readonly twins: ReadonlyMap<string, Refusal> },
): Rename[] {
  return renamesIn(impact, records).filter(
    ({ to }) => !["move-begun", "move-skipped"].includes(records.twins.get(to)?.kind ?? ""),
  );
}

/** The removed units that a new unit would create again, and of whose resources nobody has said what is to become. */
export function renamesIn({ units, removed }: Impact, { requested }: Pick<Standing, "requested">): Rename[] {
  const fresh = new Set(units.filter(({ base }) => !base).map(({ unit }) => unit.label));
  return removed.flatMap(({ unit: { label }, renamedTo: to, excluded, copyOf }) =>
    to !== undefined && fresh.has(to) && copyOf === undefined && !excluded && !requested.has(label)
      ? { label, to }
      : [],
  );
}

function departureOf(operation: Operation, landed: boolean): Departure | undefined {
  const old = oldLabelOf(operation);
  if (old === undefined) return undefined;
  if (operation.kind === "move") return { old, leaving: landed ? "moved" : "move" };
  return { old, leaving: landed ? "abandoned" : "abandon" };
}

function withDepartures(impact: Impact, departureFor: (entry: ImpactedUnit) => Departure | undefined): Impact {
  const taken = new Set<string>();
  const units = impact.units.map((entry) => {
    const departure = departureFor(entry);
    const base = departure && !taken.has(departure.old) && oldSelf(entry, departure.old, impact);
    if (!base) return entry;
    taken.add(departure.old);
    return { ...entry, base: { ...base, leaving: departure.leaving } };
  });
  if (taken.size === 0) return impact;
  return { ...impact, units, removed: impact.removed.filter(({ unit }) => !taken.has(unit.label)) };
}

/** A writer can edit the comment that holds a request, so what the command checked is checked again. */
function oldSelf(
  { unit, state, base }: ImpactedUnit,
  old: string,
  { removed, settings }: Impact,
): BaseUnit | undefined {
  if (environmentOf(old, settings) !== environmentOf(unit.label, settings)) return undefined;
  const source = removed.find((each) => each.unit.label === old);
  // A copy may have the label that a renamed unit has on the base branch.
  if (base?.unit.label === old && !source?.from) return base;
  if (!source || source.excluded || source.neededBy.length > 0) return undefined;
  // A copy that was never merged goes back to the unit on its original.
  if (source.from)
    return isReaddressed({ state, base })
      ? undefined
      : { unit: source.unit, state: source.state, from: source.from, lostReads: false };
  // What the old unit was given as a secret is in its state, and the new one may read something else.
  return base ? undefined : { unit: source.unit, state: source.state, lostReads: true, copies: source.copies };
}
