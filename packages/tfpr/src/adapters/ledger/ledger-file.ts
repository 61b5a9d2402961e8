import type { DamagedRow } from "@tf-pr-ops/core/decide/ledger/lookup";
import { decodeRow, encodeRow, type LedgerRow, type LedgerRows } from "@tf-pr-ops/core/stored/ledger";

export const LEDGER_REF = "refs/tfpr/ledger";
/** The one file of that ref's commit. Each line is `ID JSON`. */
export const LEDGER_FILE = "ledger.txt";

export interface LedgerFile {
  readonly rows: LedgerRows;
  readonly damaged: readonly DamagedRow[];
  /** The file with these rows written or deleted, and every other line as it was. */
  with(changes: ReadonlyMap<string, LedgerRow | undefined>): Buffer;
}

export function parseLedgerFile(content: Buffer): LedgerFile {
  // Latin-1 keeps every byte, so a line that is not even UTF-8 is written back as it came.
  const lines = content
    .toString("latin1")
    .split("\n")
    .map((bytes, index) => ({ bytes, number: index + 1, ...parseLine(Buffer.from(bytes, "latin1").toString()) }))
    .filter(({ bytes }) => bytes.trim() !== "");
  const counts = new Map<string | undefined, number>();
  for (const { id } of lines) counts.set(id, (counts.get(id) ?? 0) + 1);

  const rows = new Map<string, LedgerRow>();
  const damaged: DamagedRow[] = [];
  for (const { id, row, number } of lines) {
    // Of two lines for one state, neither is known to be the true one.
    if (row && counts.get(id) === 1) rows.set(row.id, row);
    else damaged.push({ id, place: `line ${number} of ${LEDGER_FILE} in the git ref ${LEDGER_REF}` });
  }
  return {
    rows,
    damaged,
    with(changes) {
      const kept = lines.filter(({ id }) => id === undefined || !changes.has(id)).map(({ bytes }) => `${bytes}\n`);
      const written = [...changes].flatMap(([id, row]) =>
        row ? Buffer.from(`${id} ${encodeRow(row)}\n`).toString("latin1") : [],
      );
      return Buffer.from([...kept, ...written].sort().join(""), "latin1");
    },
  };
}

function parseLine(line: string): { id: string | undefined; row?: LedgerRow } {
  const row = decodeRow(line.slice(Math.max(line.indexOf("{"), 0)));
  if (row && line.startsWith(`${row.id} `)) return { id: row.id, row };
  return { id: row?.id ?? /^[0-9a-f]{20}\b/.exec(line)?.[0] };
}
