import type { TableClient } from "@azure/data-tables";
import type { LedgerRows } from "@tf-pr-ops/core/stored/ledger";
import { LEDGER_FILE, LEDGER_REF, parseLedgerFile } from "@tf-pr-ops/tfpr/adapters/ledger/ledger-file";
import { readTable } from "@tf-pr-ops/tfpr/adapters/ledger/table-rows";
import type { Records } from "../github/records.ts";

/** The readable rows of both stores, since a story's variables decide which one the workflows use. */
export async function readLedger({ id, repository }: Records, table: TableClient | undefined): Promise<LedgerRows> {
  const text = repository.resolve(LEDGER_REF) && repository.read(LEDGER_REF, LEDGER_FILE);
  const inTable = table ? (await readTable(table, String(id))).rows : [];
  return new Map([...parseLedgerFile(Buffer.from(text ?? "")).rows, ...inTable]);
}

/** The pull request that holds each unit, by label. */
export function locksIn(rows: LedgerRows): Record<string, number> {
  const locks = [...rows.values()].flatMap(({ label, lock, alias }) =>
    lock === undefined || alias ? [] : [[label, lock] as const],
  );
  return Object.fromEntries(locks.sort(([a], [b]) => (a < b ? -1 : 1)));
}
