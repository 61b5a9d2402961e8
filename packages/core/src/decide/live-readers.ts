import type { Impact, RemovedUnit } from "../stored/impact.ts";
import type { LedgerRows } from "../stored/ledger.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { LedgerUnit } from "./ledger/lookup.ts";
import type { StandingRequest } from "./standing-requests.ts";

interface Known {
  readonly units: ReadonlyMap<string, LedgerUnit>;
  readonly requested: ReadonlyMap<string, StandingRequest>;
}

/**
 * The units whose destroy is asked for while a live unit reads them, though its code on the branch does not: an apply
 * that was never merged left it so. A reader that the pull request covers lets go first, since destroys go last.
 */
export function liveReadersIn(rows: LedgerRows, impact: Impact, { units, requested }: Known): Map<string, Refusal> {
  const destroys = impact.removed.filter(({ unit }) => requested.get(unit.label)?.operation.kind === "destroy");
  if (impact.revert || destroys.length === 0) return new Map();
  const removed = new Set(impact.removed.map(({ unit }) => unit.label));
  const covered = new Set(
    [...units.values()].flatMap(({ label, ids }) => (removed.has(label) && !requested.has(label) ? [] : ids)),
  );
  const labels = new Map(Object.entries(impact.states).map(([label, id]) => [id, label]));
  const originals = new Set([...rows.values()].map(({ copyOf }) => copyOf));

  const inLedger = ({ unit, state, strayDependents = [] }: RemovedUnit): Reader[] =>
    [...rows.values()].flatMap(({ id, label, apply, alias, abandonedBy, copyOf }) => {
      if (!apply?.reads.includes(state.id) || apply.closed || apply.ended === "destroyed") return [];
      if (alias || abandonedBy !== undefined || covered.has(id)) return [];
      const present = labels.get(id);
      if (present !== undefined) return { reader: present, pr: apply.pr, inBranch: true };
      // Both states of a move have the same row, and the one in use speaks for them.
      if (originals.has(id) || (copyOf !== undefined && (labels.has(copyOf) || covered.has(copyOf)))) return [];
      const isOrdered = impact.removed.some((other) => other.state.id === id && other.after.includes(unit.label));
      return isOrdered || strayDependents.includes(label) ? [] : { reader: label, pr: apply.pr, inBranch: false };
    });
  // With locks off, only the commit that applied it tells, and not whether the reader has been put back since.
  const inCommit = ({ state, from, readers = [] }: RemovedUnit): Reader[] =>
    from && !rows.get(state.id)?.apply
      ? readers.flatMap((reader) => (units.has(reader) ? [] : { reader, pr: from.pr, inBranch: true }))
      : [];

  return new Map(
    destroys.flatMap((entry): [string, Refusal][] => {
      const { label } = entry.unit;
      const [first] = [...inLedger(entry), ...inCommit(entry)];
      return first ? [[label, { kind: "live-reader", label, ...first }]] : [];
    }),
  );
}

type Reader = Pick<Extract<Refusal, { kind: "live-reader" }>, "reader" | "pr" | "inBranch">;
