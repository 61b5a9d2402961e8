import type { LedgerView } from "@tf-pr-ops/core/decide/ledger/lookup";
import type { LedgerRow } from "@tf-pr-ops/core/stored/ledger";

export interface LedgerSnapshot extends LedgerView {
  /**
   * Writes these rows, and deletes those given as undefined: all of them, or none. Gives false when another writer has
   * changed one of them since this snapshot, and may when it has changed any other row.
   */
  swap(changes: ReadonlyMap<string, LedgerRow | undefined>): Promise<boolean>;
}

/** What the repository remembers about each state. A store that cannot be reached throws, with the fix. */
export interface Ledger {
  /** What this job may do. With `none`, nothing else is called. */
  access(): Promise<"write" | "read" | "none">;
  read(): Promise<LedgerSnapshot>;
}
