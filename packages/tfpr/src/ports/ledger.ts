import type { LedgerRow, LedgerRows } from "@tf-pr-ops/core/stored/ledger";

export interface DamagedRow {
  /** The state that it stands for. Absent when even that cannot be told. */
  readonly id: string | undefined;
  /** Its store and its key, in plain text, so that a person can find it. */
  readonly place: string;
}

/** The ledger at one moment. */
export interface LedgerSnapshot {
  readonly rows: LedgerRows;
  /** They stay in the store as they are. */
  readonly damaged: readonly DamagedRow[];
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
