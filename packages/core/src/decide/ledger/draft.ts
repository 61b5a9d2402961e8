import { encodeRow, type LedgerRow, type LedgerRows } from "../../stored/ledger.ts";
import { stateOfLabel } from "../../stored/state.ts";
import { append } from "../../text/maps.ts";
import { type DamagedRow, holderOf, type LedgerUnit, type LedgerView } from "./lookup.ts";

export interface LedgerChanges {
  /** Undefined deletes a row. */
  readonly changes: ReadonlyMap<string, LedgerRow | undefined>;
  /** The waiting pull requests whose lock is now free, with the labels. */
  readonly freed: ReadonlyMap<number, readonly string[]>;
}

/** A copy of the ledger that one job edits, and then writes in one step. */
export class LedgerDraft implements LedgerView {
  readonly damaged: readonly DamagedRow[];
  readonly #before: LedgerRows;
  readonly #rows: Map<string, LedgerRow>;

  constructor({ rows, damaged }: LedgerView) {
    this.damaged = damaged;
    this.#before = rows;
    this.#rows = new Map(rows);
  }

  get rows(): LedgerRows {
    return this.#rows;
  }

  /** Edits a unit's rows, and makes those that are missing. A damaged row is never overwritten. */
  editUnit({ label, states, former }: LedgerUnit, edit: (row: LedgerRow) => Partial<LedgerRow>): void {
    for (const state of former ? [...states, former] : states) {
      const isAlias = state === states[1];
      if (this.damaged.some(({ id }) => id === state.id)) continue;
      const row = this.#rows.get(state.id) ?? { ...state, label, alias: isAlias || undefined, plans: [], serial: 0 };
      this.#rows.set(state.id, { ...row, ...(!isAlias && { alias: undefined }), ...edit(row) });
    }
  }

  editAll(edit: (row: LedgerRow) => Partial<LedgerRow> | false | undefined): void {
    for (const row of this.#rows.values()) {
      const fields = edit(row);
      if (fields) this.#rows.set(row.id, { ...row, ...fields });
    }
  }

  finish(): LedgerChanges {
    const freed = this.#wakeWaiters();
    const changes = new Map<string, LedgerRow | undefined>();
    for (const [id, row] of this.#rows) {
      const before = this.#before.get(id);
      if (row === before) continue;
      const after = isEmpty(row) ? undefined : row;
      if ((before && encodeRow(before)) !== (after && encodeRow(after))) changes.set(id, after);
    }
    return { changes, freed };
  }

  /** Whoever waited for a pull request that has just let go now waits for the next holder, or is free to go on. */
  #wakeWaiters(): Map<number, string[]> {
    const letGo = new Set<number | undefined>();
    for (const { id, lock, running } of this.#before.values()) {
      if (lock !== undefined && lock !== this.#rows.get(id)?.lock) letGo.add(lock);
      if (running && !this.#rows.get(id)?.running) letGo.add(running.pr);
    }
    const freed = new Map<number, string[]>();
    this.editAll(({ id, label, alias, plans }) => {
      if (!plans.some(({ waitsFor }) => letGo.has(waitsFor))) return undefined;
      return {
        plans: plans.map((plan) => {
          if (!letGo.has(plan.waitsFor)) return plan;
          const waitsFor = holderOf(this.#rows, [id, stateOfLabel(label).id], plan.pr)?.pr;
          if (waitsFor === undefined && !alias) append(freed, plan.pr, plan.label ?? label);
          return { ...plan, waitsFor };
        }),
      };
    });
    return new Map([...freed].map(([pr, labels]) => [pr, [...new Set(labels)]]));
  }
}

/** A row that has counted an apply stays for good, since plans remember its serial. */
function isEmpty(row: LedgerRow): boolean {
  const { lock, plans, running, apply, unapplied, left, serial, copyOf, abandonedBy, follows } = row;
  const holdsNothing = lock === undefined && plans.length === 0 && !running && unapplied === undefined;
  const tellsNothing = copyOf === undefined && abandonedBy === undefined && !follows && !left;
  return holdsNothing && tellsNothing && serial === 0 && (!apply || apply.closed !== undefined);
}
