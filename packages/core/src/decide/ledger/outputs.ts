// Which outputs have changed since a reader of theirs was last known to be up to date. Serials order the two.
import type { Serials } from "../../stored/claim.ts";
import type { LedgerRow, LedgerRows } from "../../stored/ledger.ts";
import { ANY_OUTPUT, readsAnyOf } from "../changed-outputs.ts";
import { type LedgerUnit, rowsAt } from "./lookup.ts";

/** Before version 4 a row named no outputs. The readers of an apply that was merged had been planned with it. */
function outputSerialsOf({ outputSerials, outputsChanged, apply }: LedgerRow): Serials | undefined {
  return outputSerials ?? (outputsChanged && !apply?.closed ? { [ANY_OUTPUT]: outputsChanged.serial } : undefined);
}

/** A row's `outputSerials`, once the apply with this serial has changed these outputs. */
export function outputSerialsAfter(row: LedgerRow, serial: number, outputs: readonly string[]): Serials | undefined {
  if (outputs.length === 0) return outputSerialsOf(row);
  return { ...outputSerialsOf(row), ...Object.fromEntries(outputs.map((name) => [name, serial])) };
}

/** The rows of which a unit reads an output that it has not been shown to follow. */
export function unfollowedRows(rows: LedgerRows, unit: LedgerUnit): LedgerRow[] {
  const own = rowsAt(rows, unit.ids);
  return rowsAt(rows, unit.reads).filter((row) => {
    const followed = Math.max(0, ...own.map(({ follows }) => follows?.[row.id] ?? 0));
    const newer = Object.entries(outputSerialsOf(row) ?? {}).filter(([, serial]) => serial > followed);
    return readsAnyOf(
      unit,
      row.id,
      newer.map(([name]) => name),
    );
  });
}

/** What a unit that is up to date adds to its `follows`: of now, or of `seen`. Undefined for nothing. */
export function newlyFollowed(rows: LedgerRows, unit: LedgerUnit, seen?: Serials): Serials | undefined {
  const entries = unfollowedRows(rows, unit).map(({ id, serial }) => [id, seen ? (seen[id] ?? 0) : serial] as const);
  const known = entries.filter(([, serial]) => serial > 0);
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}
