import type { LedgerRow } from "@tf-pr-ops/core/stored/ledger";
import type { Ledger } from "@tf-pr-ops/tfpr/ports/ledger";
import type { Network } from "./network.ts";

/** The ledger as each store keeps it: git swaps all of it at once, and the table only the rows that change. */
export class MemoryLedger {
  rows: ReadonlyMap<string, LedgerRow> = new Map();
  readonly store: "git" | "table";

  constructor(store: MemoryLedger["store"]) {
    this.store = store;
  }

  port(access: "write" | "read", network: Network): Ledger {
    return {
      access: async () => access,
      read: () =>
        network(async () => {
          const { rows } = this;
          return { rows, damaged: [], swap: (changes) => network(async () => this.#swap(rows, changes)) };
        }),
    };
  }

  #swap(seen: MemoryLedger["rows"], changes: ReadonlyMap<string, LedgerRow | undefined>): boolean {
    const lost =
      this.store === "git" ? seen !== this.rows : [...changes.keys()].some((id) => seen.get(id) !== this.rows.get(id));
    if (lost) return false;
    const rows = new Map(this.rows);
    for (const [id, row] of changes) row ? rows.set(id, row) : rows.delete(id);
    this.rows = rows;
    return true;
  }
}
