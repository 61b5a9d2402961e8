// A stray is a unit that a pull request applied, and that neither this one nor its base branch has.
import type { AppliedUnit } from "../stored/comment-markers.ts";
import type { Impact, RemovedUnit } from "../stored/impact.ts";
import type { LedgerRows } from "../stored/ledger.ts";
import type { AppliedAt } from "../stored/operation.ts";
import { earlierWorkOn } from "./ledger/lookup.ts";
import type { StoredFacts } from "./pull-request-records.ts";
import { unitStatuses } from "./unit-status.ts";

export interface Stray {
  readonly label: string;
  /** The ids that its state is known by. Empty when only the label is known. */
  readonly states: readonly string[];
  readonly from: AppliedAt;
  /** The id of the state that it holds a copy of. */
  readonly copyOf?: string | undefined;
}

/** Those whose destroy or abandonment a comment or a plan stands for. */
export function requestedStrays({ requests, journal }: StoredFacts): Stray[] {
  const planned = [...unitStatuses(journal)].map(([label, { operation }]) => ({ label, state: undefined, operation }));
  return [...requests, ...planned].flatMap(({ label, state, operation }) =>
    "from" in operation && operation.from
      ? { label, states: state === undefined ? [] : [state], from: operation.from }
      : [],
  );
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

export interface StrayContext {
  /** Every unit of the commit that applied it. */
  readonly applied: Impact;
  /** The units of the head and of the base branch's tip. */
  readonly now: readonly Pick<Impact, "states">[];
  /** The labels of all known strays. */
  readonly known: ReadonlySet<string>;
}

/** The stray as a unit to destroy. Undefined if that commit has no such unit on that state. */
export function asRemoved(
  { label, states, from, copyOf }: Stray,
  { applied, now, known }: StrayContext,
): RemovedUnit | undefined {
  const entry = applied.units.find(({ unit }) => unit.label === label);
  if (!entry || (states.length > 0 && !states.includes(entry.state.id))) return undefined;
  const { unit, state, reads, after } = entry;
  const users = now.flatMap((each) =>
    Object.keys(each.states).filter((name) => [state.id, copyOf].includes(each.states[name])),
  );
  const dependents = applied.units.filter((other) => other.reads.includes(state.id) && known.has(other.unit.label));
  return {
    unit,
    state,
    reads,
    from,
    excluded: false,
    // The runner reads it from that commit, and refuses the plan.
    preventDestroy: false,
    neededBy: [...new Set(users)].sort(),
    after: after.filter((upstream) => known.has(upstream)),
    strayDependents: dependents.map((other) => other.unit.label),
  };
}
