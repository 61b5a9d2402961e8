// A copy that was never merged goes back to the unit on its original. The lists and the ledger may each have
// another label for that copy, so where the label fails, the unit that it goes back to tells which one is meant.
import type { Impact, ImpactedUnit, RemovedUnit } from "../../stored/impact.ts";
import type { Request } from "../../stored/request.ts";
import type { StoredFacts } from "../pull-request-records.ts";
import { policyFor } from "../run-policy.ts";
import type { Stray } from "../strays.ts";
import { unitStatuses } from "../unit-status.ts";
import { isReaddressed } from "./impact.ts";

export interface MoveBack {
  readonly taker: ImpactedUnit;
  /** The copy, if a request stands for it already. */
  readonly standing: Stray | undefined;
}

/** The moves back that this command and the standing requests may ask for, by the label that they give the copy. */
export function movesBackIn(request: Request, { units }: Impact, facts: StoredFacts): Map<string, MoveBack> {
  const planned = [...unitStatuses(facts.journal)].map(([label, { operation }]) => ({ label, operation }));
  const standing = [...planned, ...facts.requests].flatMap(({ label: to, operation }) =>
    "oldFrom" in operation && operation.oldFrom && operation.old !== undefined
      ? { label: operation.old, to, standing: { label: operation.old, states: [], from: operation.oldFrom } }
      : [],
  );
  const patterns = policyFor(request).namesCopies ? request.patterns : [];
  const asked = patterns.map((label) => ({ label, to: request.to ?? label, standing: undefined }));
  return new Map(
    [...asked, ...standing].flatMap(({ label, to, standing }) => {
      const taker = units.find((entry) => entry.unit.label === to && !isReaddressed(entry));
      return taker ? [[label, { taker, standing }] as const] : [];
    }),
  );
}

/** The copy of a unit's state. Of several, the latest pull request's has taken over the others. */
export function latestCopyOf({ state }: ImpactedUnit, strays: readonly Stray[]): Stray | undefined {
  return strays
    .filter(({ copyOf, states }) => copyOf === state.id && !states.includes(state.id))
    .sort((a, b) => b.from.pr - a.from.pr)[0];
}

/** Adds strays as removed units. One that is listed under the unit that it goes back to is that unit's old address. */
export function withRemovedStrays(impact: Impact, strays: ReadonlyMap<string, RemovedUnit>): Impact {
  const units = impact.units.map((entry) => {
    const own = strays.get(entry.unit.label);
    if (!own || own.neededBy.length > 0) return entry;
    return { ...entry, base: { unit: own.unit, state: own.state, from: own.from, lostReads: false } };
  });
  const removed = [...strays].flatMap(([label, stray]) => (Object.hasOwn(impact.states, label) ? [] : stray));
  return { ...impact, units, removed: [...impact.removed, ...removed] };
}
