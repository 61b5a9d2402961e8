// A state that a pull request has moved and not merged is outdated. So the next move of it takes the newest copy, and
// counts as a move from the original all the same: every copy is tied to the base branch's state, and none to another.

import type { Impact, StateCopy } from "../../stored/impact.ts";
import type { LedgerRows } from "../../stored/ledger.ts";
import type { Request } from "../../stored/request.ts";
import { environmentOf } from "../../units/environments.ts";
import { rowsAt } from "../ledger/lookup.ts";
import type { StoredFacts } from "../pull-request-records.ts";
import { hasLanded } from "../request-ends.ts";
import { policyFor } from "../run-policy.ts";
import { requestedStrays, type Stray } from "../strays.ts";
import { labelsOf } from "../targets.ts";
import { unitStatuses } from "../unit-status.ts";
import { type LeftState, leftStates } from "./impact.ts";

/** Whether a run may come to copy a state, which is worth a look at other pull requests. */
export function mayCopy(request: Request, facts: StoredFacts): boolean {
  const waits = facts.requests.some((each) => each.operation.kind === "move" && !hasLanded(each, facts));
  return waits || policyFor(request).moves;
}

/** Those of `strays` that are a copy of a state which the pull request leaves, and that nobody has given up. */
export function copiesAmong(strays: readonly Stray[], impact: Impact, rows: LedgerRows, facts: StoredFacts): Stray[] {
  const statuses = unitStatuses(facts.journal);
  const inUse = new Set(Object.values(impact.states));
  // The lists forget it only at the end of the run that follows the unlock.
  const isReleased = ({ label, states, from }: Stray): boolean =>
    from.pr === facts.pr && statuses.get(label)?.released === true && !states.some((id) => inUse.has(id));
  const left = new Set<string | undefined>(leftStates(impact).map(({ state }) => state.id));
  return strays.filter(
    (stray) =>
      left.has(stray.copyOf) &&
      !isReleased(stray) &&
      rowsAt(rows, stray.states).every((row) => row.abandonedBy === undefined),
  );
}

/** Gives each state that the pull request leaves its copies. One that is named to be abandoned counts no more. */
export function withCopies(impact: Impact, copies: readonly (StateCopy & Pick<Stray, "copyOf">)[]): Impact {
  const givenUp = new Set(impact.removed.map(({ state }) => state.id));
  // A job has no right to another environment's states.
  const isNear = (copy: StateCopy, { unit }: LeftState): boolean =>
    environmentOf(copy.unit.label, impact.settings) === environmentOf(unit.label, impact.settings);
  const marked = <T extends LeftState>(entry: T): T => {
    const own = copies.filter(
      (copy) => copy.copyOf === entry.state.id && !givenUp.has(copy.state.id) && isNear(copy, entry),
    );
    return own.length > 0 ? { ...entry, copies: own.map(({ unit, state, from }) => ({ unit, state, from })) } : entry;
  };
  if (copies.length === 0) return impact;
  return {
    ...impact,
    units: impact.units.map((entry) => (entry.base ? { ...entry, base: marked(entry.base) } : entry)),
    removed: impact.removed.map(marked),
  };
}

/** `/move` may name a copy in place of its original. */
export function namingOriginals(request: Request, impact: Impact, facts: StoredFacts): Request {
  if (!policyFor(request).moves) return request;
  const taken = [...impact.allLabels, ...labelsOf(impact.removed), ...requestedStrays(facts).map(({ label }) => label)];
  const originalOf = (label: string): string | undefined =>
    leftStates(impact).find(({ copies = [] }) => labelsOf(copies).includes(label))?.unit.label;
  const patterns = request.patterns.map((pattern) =>
    taken.includes(pattern) ? pattern : (originalOf(pattern) ?? pattern),
  );
  return { ...request, patterns };
}
