// A stray is a unit that a pull request applied, and that neither this one nor its base branch has.
import type { AppliedUnit } from "../stored/comment-markers.ts";
import type { Impact, ImpactedUnit, RemovedUnit } from "../stored/impact.ts";
import type { LedgerRows } from "../stored/ledger.ts";
import type { AppliedAt } from "../stored/operation.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { StateRef } from "../stored/state.ts";
import { environmentOf } from "../units/environments.ts";
import { earlierWorkOn } from "./ledger/lookup.ts";
import { leftStates } from "./moves/impact.ts";
import type { StoredFacts } from "./pull-request-records.ts";
import { labelsOf } from "./targets.ts";
import { unitStatuses } from "./unit-status.ts";

export interface Stray {
  readonly label: string;
  /** The ids that its state is known by. Empty when only the label is known. */
  readonly states: readonly string[];
  readonly from: AppliedAt;
  /** The id of the state that it holds a copy of. */
  readonly copyOf?: string | undefined;
}

/** Those whose destroy, abandonment or move back a comment or a plan stands for. */
export function requestedStrays({ requests, journal }: StoredFacts): Stray[] {
  const planned = [...unitStatuses(journal)].map(([label, { operation }]) => ({ label, state: undefined, operation }));
  return [...requests, ...planned].flatMap(({ label, state, operation }) => {
    if ("oldFrom" in operation && operation.oldFrom && operation.old !== undefined)
      return { label: operation.old, states: [], from: operation.oldFrom };
    return "from" in operation && operation.from
      ? { label, states: state === undefined ? [] : [state], from: operation.from }
      : [];
  });
}

/** A state whose apply was merged or taken over is left out: it may since have been copied to one that is in use. */
export function straysInLedger(rows: LedgerRows): Stray[] {
  return [...rows.values()].flatMap(({ id, label, alias, apply, copyOf }) =>
    apply?.commit === undefined || apply.ended === "destroyed" || alias || !earlierWorkOn(rows, [id], undefined)
      ? []
      : { label, states: [id], copyOf, from: { pr: apply.pr, commit: apply.commit } },
  );
}

/** `head` stands in where an entry names no commit, as before version 3. */
export function straysInList(applied: readonly AppliedUnit[], pr: number, head?: string): Stray[] {
  return applied.flatMap(({ label, states, copyOf, commit = head }) =>
    commit === undefined ? [] : { label, states, copyOf, from: { pr, commit } },
  );
}

/** A state that a unit of the head has taken up is no stray any more, unless this command names it, to be told so. */
export function stillStray(strays: readonly Stray[], impact: Impact, named: readonly string[]): Stray[] {
  const covered = new Set([...impact.allLabels, ...labelsOf(impact.removed)]);
  const inUse = new Set(Object.values(impact.states));
  return strays.filter(
    ({ label, states }) => !covered.has(label) && (named.includes(label) || !states.some((id) => inUse.has(id))),
  );
}

/** The one that a label stands for. `strays` has the best source first. */
export function strayNamed(
  name: string,
  strays: readonly Stray[],
  { isRequested }: { isRequested: boolean },
): Stray | undefined {
  const named = strays.filter(({ label }) => label === name);
  // A unit that has moved has left its label on the old state too.
  const originals = new Set(strays.map(({ copyOf }) => copyOf));
  const latest = named.filter(({ states }) => !states.some((id) => originals.has(id)));
  // Of two with one label, a copy goes first, since it holds up its original.
  const copy = isRequested ? undefined : latest.find(({ copyOf }) => copyOf);
  const first = copy ?? latest[0] ?? named[0];
  if (!first) return undefined;
  // A request does not tell what its state is a copy of.
  const records = first.states.length === 0 ? latest : named.filter(({ states }) => isShared(states, first.states));
  return { ...first, copyOf: records.find(({ copyOf }) => copyOf)?.copyOf };
}

function isShared(states: readonly string[], others: readonly string[]): boolean {
  return states.some((id) => others.includes(id));
}

export interface StrayContext {
  /** Every unit of the commit that applied it. */
  readonly applied: Impact;
  readonly head: Pick<Impact, "states">;
  /** Every unit of the base branch's tip. */
  readonly base: Impact;
  /** The labels of all known strays. */
  readonly known: ReadonlySet<string>;
}

/** The base branch's units whose state a commit has no unit for. Only from such a state can that commit have moved one. */
export function lackedBy({ states }: Pick<Impact, "states">, base: Impact): ImpactedUnit[] {
  const kept = new Set(Object.values(states));
  return base.units.filter(({ state }) => !kept.has(state.id));
}

/** A stray's unit in the commit that applied it. It may have been renamed since, so its state decides. */
export function unitOfStray({ label, states }: Stray, { units }: Impact): ImpactedUnit | undefined {
  const onState = units.filter(({ state }) => states.includes(state.id));
  return (states.length > 0 ? onState : units).find(({ unit }) => unit.label === label) ?? onState[0];
}

/** A stray whose label another unit has taken goes by `name`, unless that would run its code in another environment. */
export function underFreeLabel(
  entry: ImpactedUnit,
  name: string,
  taken: readonly string[],
  { settings }: Impact,
): ImpactedUnit {
  const { unit } = entry;
  const isNear = environmentOf(name, settings) === environmentOf(unit.label, settings);
  return taken.includes(unit.label) && isNear ? { ...entry, unit: { ...unit, label: name } } : entry;
}

/** Two targets never share a state. So a command may not name a stray whose state this pull request has a unit for. */
export function refuseCoveredStray(name: string, { id }: StateRef, impact: Impact): Refusal | undefined {
  const user = Object.keys(impact.states).find((label) => impact.states[label] === id);
  if (user !== undefined) return { kind: "still-present", labels: [user] };
  const nearest = leftStates(impact).find(({ state }) => state.id === id)?.unit.label;
  return nearest === undefined ? undefined : { kind: "unknown-label", pattern: name, among: "removed", nearest };
}

/** The stray as a unit to destroy. `entry` is its unit in the commit that applied it. */
export function asRemoved(
  { from, copyOf }: Stray,
  entry: ImpactedUnit,
  { applied, head, base, known }: StrayContext,
): RemovedUnit {
  const { unit, state, reads, after } = entry;
  const usersOf = (id: string | undefined): string[] =>
    [head, base].flatMap((each) => Object.keys(each.states).filter((name) => each.states[name] === id));
  const dependents = applied.units.filter((other) => other.reads.includes(state.id) && known.has(other.unit.label));
  const readers = new Set(applied.units.flatMap((other) => (other.reads.includes(state.id) ? other.state.id : [])));
  return {
    unit,
    state,
    reads,
    from,
    excluded: false,
    // The runner reads it from that commit, and refuses the plan.
    preventDestroy: false,
    neededBy: [...new Set(usersOf(state.id))].sort(),
    copyOf: usersOf(copyOf)[0],
    mayBeCopyOf: lackedBy(applied, base).map((other) => other.unit),
    after: after.filter((upstream) => known.has(upstream)),
    strayDependents: dependents.map((other) => other.unit.label),
    readers: Object.keys(head.states).filter((name) => readers.has(head.states[name] ?? "")),
  };
}
