import type { Impact } from "../../stored/impact.ts";
import type { LedgerRows } from "../../stored/ledger.ts";
import { append } from "../../text/maps.ts";

/** For each unit of the head that has one, another whose state holds the same resources, by way of one move or several. */
export function twinsIn(rows: LedgerRows, { states, revert }: Impact): Map<string, string> {
  // A revert lists the units of two commits, and a unit that has moved is no twin of its old self.
  if (revert || ![...rows.values()].some(({ copyOf }) => copyOf !== undefined)) return new Map();
  const families = new Map<string, string[]>();
  for (const [label, id] of Object.entries(states)) append(families, originOf(rows, id), label);
  // Units with one and the same state are a fault in the configuration.
  const twins = [...families.values()].flatMap((labels) =>
    labels.flatMap((label) => {
      const other = labels.find((each) => states[each] !== states[label]);
      return other === undefined ? [] : [[label, other] as const];
    }),
  );
  return new Map(twins);
}

/** The states that a unit of this tree has moved away from. */
export function movedAway(rows: LedgerRows, { states }: Impact): Set<string> {
  return new Set(Object.values(states).flatMap((id) => ancestry(rows, id).slice(1)));
}

function originOf(rows: LedgerRows, id: string): string {
  return ancestry(rows, id).at(-1) ?? id;
}

/** A state, the one that it is a copy of, and so on. */
function ancestry(rows: LedgerRows, first: string): string[] {
  const ids = new Set([first]);
  for (const id of ids) ids.add(rows.get(id)?.copyOf ?? id);
  return [...ids];
}
