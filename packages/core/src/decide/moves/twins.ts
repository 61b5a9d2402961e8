// What the ledger and the applied list tell of states that hold the same resources. Jobs compare the states themselves.
import type { AppliedUnit } from "../../stored/comment-markers.ts";
import type { Impact, RemovedUnit } from "../../stored/impact.ts";
import type { LedgerRows } from "../../stored/ledger.ts";
import type { Refusal } from "../../stored/refusal.ts";
import { append } from "../../text/maps.ts";
import { environmentOf } from "../../units/environments.ts";
import { requestsFor } from "../applied.ts";
import { ancestry, type LedgerUnit, movedFromAddress } from "../ledger/lookup.ts";
import type { StandingRequest } from "../standing-requests.ts";
import type { UnitStatuses } from "../unit-status.ts";
import { isMoving, isReaddressed, leftStates, renamesIn } from "./impact.ts";

interface Known {
  readonly pr: number;
  readonly applied: readonly AppliedUnit[];
  readonly requested: ReadonlyMap<string, StandingRequest>;
  readonly statuses: UnitStatuses;
  readonly units: ReadonlyMap<string, LedgerUnit>;
}

/** The units that may not run because a move has left their resources in another state too, each with its refusal. */
export function twinsIn(rows: LedgerRows, impact: Impact, known: Known): Map<string, Refusal> {
  const hasCopies = [...rows.values()].some(({ copyOf }) => copyOf !== undefined);
  const found = [
    ...behindUnmergedCopies(rows, impact, known),
    ...(hasCopies ? inFamilies(rows, impact, known) : []),
    ...pastUnmergedCopies(rows, impact, known),
  ];
  // Their ways out are requests and pushes, and a revert that stands yields to neither.
  return new Map(
    impact.revert ? found.map(([label]) => [label, { kind: "cannot-revert", label, why: "no-move-back" }]) : found,
  );
}

export interface OpenCopy {
  readonly label: string;
  readonly states: readonly string[];
  readonly copyOf: string;
  readonly pr: number;
}

function openCopiesIn(rows: LedgerRows): OpenCopy[] {
  return [...rows.values()].flatMap(({ id, label, copyOf, apply, alias, abandonedBy }) =>
    copyOf !== undefined && apply && !apply.closed && !alias && abandonedBy === undefined
      ? { label, states: [id], copyOf, pr: apply.pr }
      : [],
  );
}

/** By label, the unmerged copy that has outdated the state of a unit of this tree. */
export function unmergedCopies(rows: LedgerRows, { states }: Impact): Map<string, OpenCopy> {
  const labels = new Map(Object.entries(states).map(([label, id]) => [id, label]));
  return new Map(
    openCopiesIn(rows).flatMap((copy): [string, OpenCopy][] => {
      const label = labels.get(copy.copyOf);
      // After a move back, the copy is the state in use.
      return label === undefined || copy.states.some((id) => labels.has(id)) ? [] : [[label, copy]];
    }),
  );
}

/** The units that would take the place of a state, and pass over what was applied to an unmerged copy of it. */
function pastUnmergedCopies(rows: LedgerRows, impact: Impact, known: Known): Map<string, Refusal> {
  const { units, removed } = impact;
  const { pr, applied, statuses } = known;
  const givenUp = (id: string): boolean =>
    rows.get(id)?.abandonedBy !== undefined || removed.some(({ state }) => state.id === id);
  const open = [
    ...applied.flatMap(({ label, states, copyOf }) => (copyOf === undefined ? [] : { label, states, copyOf, pr })),
    ...openCopiesIn(rows),
  ].filter((copy) => !copy.states.some(givenUp) && !(copy.pr === pr && statuses.get(copy.label)?.released));

  const refusals = new Map<string, Refusal>();
  const renames = renamesIn(impact, known);
  for (const entry of removed) {
    const {
      unit: { label },
      state,
      copies: [found] = [],
    } = entry;
    const copy =
      open.find(({ copyOf }) => copyOf === state.id) ??
      (found && { ...found.unit, ...found.from, states: [found.state.id] });
    if (!copy) continue;
    const begun = { kind: "move-begun", label, copy: copy.label, pr: copy.pr } as const;
    const rename = renames.find((each) => each.label === label);
    if (rename) refusals.set(rename.to, { ...begun, to: rename.to });
    else if (!known.requested.has(label))
      for (const to of possibleSuccessors(entry, copy.states, impact)) refusals.set(to, { ...begun, to, unlike: true });
  }
  for (const { unit, state, base } of units) {
    if (base && !base.leaving && isReaddressed({ state, base })) {
      // Its address may hold an earlier copy, which has every resource of the original and so passes for one by hand.
      const copy = open.find(({ copyOf, states }) => copyOf === base.state.id && !states.includes(state.id));
      if (copy) refusals.set(unit.label, moveBegun(base.unit.label, copy, unit.label));
    }
    if (!isMoving(base)) continue;
    const seen = [state, base.state, ...(base.copies ?? []).map((copy) => copy.state)].map(({ id }) => id);
    const original = base.from ? state.id : base.state.id;
    const copy = open.find(({ copyOf, states }) => copyOf === original && !states.some((id) => seen.includes(id)));
    if (!copy) continue;
    const names = { label: base.unit.label, copy: copy.label };
    if (base.from) {
      // This move back is from a copy that the other one has taken over.
      if (copy.pr !== pr && rows.get(base.state.id)?.apply?.closed)
        refusals.set(unit.label, { kind: "move-outdated", label: unit.label, to: copy.label });
    } else if (base.leaving === "moved") refusals.set(unit.label, moveBegun(names.label, copy, unit.label));
    else refusals.set(unit.label, { kind: "move-copy-unreadable", ...names, pr: copy.pr === pr ? undefined : copy.pr });
  }
  return refusals;
}

function moveBegun(label: string, copy: OpenCopy, to: string): Refusal {
  return { kind: "move-begun", label, copy: copy.label, to, pr: copy.pr };
}

/** Someone was renaming this unit, so any new one may be it, however little the two look alike. */
function possibleSuccessors(old: RemovedUnit, copyIds: readonly string[], impact: Impact): string[] {
  const { units, removed, states, settings } = impact;
  const isCopyInUse = Object.values(states).some((id) => copyIds.includes(id));
  if (old.from || old.excluded || old.copyOf !== undefined || isCopyInUse || impact.revert) return [];
  const taken = new Set(removed.flatMap((other) => (other === old ? [] : other.renamedTo)));
  const environment = environmentOf(old.unit.label, settings);
  return units.flatMap(({ unit: { label }, base }) =>
    base || taken.has(label) || environmentOf(label, settings) !== environment ? [] : label,
  );
}

/** The units of the head, and the removed ones, that are tied to another by one move or several. */
function inFamilies(rows: LedgerRows, { states, units, removed }: Impact, known: Known): Map<string, Refusal> {
  // A move that still waits is about to tie its unit to the old state.
  const sources = new Map(units.flatMap(({ state, base }) => (isMoving(base) ? [[state.id, base.state.id]] : [])));
  const familyOf = (id: string): string => originOf(rows, sources.get(id) ?? id);
  const families = new Map<string, string[]>();
  // The job of a unit that is new on an outdated state's address sees whether that state is still there.
  const reusing = [...known.units.values()].filter(
    (unit) => !unit.copyOf && movedFromAddress(rows, unit) !== undefined,
  );
  const members = Object.entries(states).filter(([label]) => !reusing.some((unit) => unit.label === label));
  for (const [label, id] of members) append(families, familyOf(id), label);
  // Units with one and the same state are a fault in the configuration.
  const twinOf = (id: string): string | undefined => families.get(familyOf(id))?.find((label) => states[label] !== id);

  const refusals = new Map<string, Refusal>();
  for (const { unit, state } of removed) {
    const twin = twinOf(state.id);
    if (twin === undefined || known.requested.get(unit.label)?.operation.kind === "abandon") continue;
    const isBack = units.some((entry) => entry.unit.label === twin && !entry.base);
    if (isBack && ancestry(rows, state.id).includes(states[twin] ?? "")) {
      refusals.set(twin, { kind: "move-outdated", label: twin, to: unit.label });
      refusals.set(unit.label, { kind: "move-shared", label: twin, to: unit.label });
    } else refusals.set(unit.label, { kind: "moved-away", label: unit.label, to: twin });
  }
  for (const [label, id] of members) {
    const other = twinOf(id);
    if (other !== undefined) refusals.set(label, { kind: "shares-resources", label, other });
  }
  return refusals;
}

/** The units whose state a pull request has moved away, and that neither its merge nor a request has settled since. */
function behindUnmergedCopies(
  rows: LedgerRows,
  impact: Impact,
  { pr, applied, statuses }: Known,
): Map<string, Refusal> {
  const { states, units, removed } = impact;
  const inList = applied
    .filter((entry) => entry.copyOf !== undefined && requestsFor(entry, impact).length > 0)
    .map((entry) => ({ ...entry, pr }));
  const leaving = units.flatMap(({ state, base }) => (base?.leaving ? [state.id, base.state.id] : []));
  const left = [...removed, ...leftStates(impact)].map(({ state }) => state.id);
  const settled = new Set([...leaving, ...left]);
  const readdressed = new Set(units.filter(isReaddressed).map(({ state }) => state.id));
  const labels = new Map(Object.entries(states).map(([label, id]) => [id, label]));

  const refusals = new Map<string, Refusal>();
  for (const { label: to, states: ids, copyOf = "", pr: mover } of [...openCopiesIn(rows), ...inList]) {
    const label = labels.get(copyOf);
    if (label === undefined || settled.has(copyOf) || ids.some((id) => settled.has(id) || labels.has(id))) continue;
    // A copy whose label is in use goes by that of its original. If it is this pull request's, the job refuses the unit.
    const isInUse = Object.hasOwn(states, to);
    if (isInUse ? mover === pr : statuses.get(to)?.released) continue;
    // A move back runs the commit that made the copy, and an apply that was killed may have left no proof of it.
    const wasKilled = !isInUse && applied.some((entry) => entry.label === to && entry.unfinished && !entry.failed);
    if (readdressed.has(copyOf)) refusals.set(label, { kind: "shares-resources", label, other: to });
    else if (wasKilled) refusals.set(label, { kind: "move-copy-unreadable", label, copy: to });
    else if (isInUse) refusals.set(label, { kind: "move-begun", label, copy: label, to: label, pr: mover });
    else refusals.set(label, { kind: "move-outdated", label, to });
  }
  return refusals;
}

/** Marks each removed unit whose state is a copy of one that a new unit takes up again, as when a move is undone. */
export function withKnownCopies(impact: Impact, rows: LedgerRows): Impact {
  const fresh = new Map(impact.units.flatMap(({ unit, state, base }) => (base ? [] : [[state.id, unit.label]])));
  const removed = impact.removed.map((entry) => {
    const copyOf = fresh.get(rows.get(entry.state.id)?.copyOf ?? "");
    return copyOf === undefined ? entry : { ...entry, copyOf };
  });
  return { ...impact, removed };
}

/** The states that a unit of this tree has moved away from. */
export function movedAway(rows: LedgerRows, { states }: Impact): Set<string> {
  return new Set(Object.values(states).flatMap((id) => ancestry(rows, id).slice(1)));
}

export function originOf(rows: LedgerRows, id: string): string {
  return ancestry(rows, id).at(-1) ?? id;
}
