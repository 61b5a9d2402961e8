import { Buffer } from "node:buffer";
import type { JournalRecord } from "./journal.ts";
import { journalMarker } from "./journal.ts";

/** The bytes of a check's summary that its journal marker may take. */
const JOURNAL_LIMIT = 36_000;
const MOST_LISTED_CHANGES = 6_000;
const ROWS_IN_A_RECORD = 1_200;

/** Splits records into markers that each fit a check. The longest lists of changes give way first. */
export function journalPages(pr: number, records: readonly JournalRecord[]): string[] {
  const sizeOf = (record: JournalRecord): number => (record.kind === "planned" ? record.size : 0);
  let room = MOST_LISTED_CHANGES;
  const affordable = records
    .toSorted((a, b) => sizeOf(a) - sizeOf(b))
    .map((record) => {
      room -= sizeOf(record);
      return room < 0 ? withoutChanges(record) : record;
    });
  return paginate(pr, affordable.flatMap(inPieces));
}

function paginate(pr: number, records: JournalRecord[]): string[] {
  const page = journalMarker.write({ pr, records });
  if (Buffer.byteLength(page) <= JOURNAL_LIMIT) return [page];
  if (records.length === 1) return [journalMarker.write({ pr, records: records.map(withoutChanges) })];
  const half = Math.ceil(records.length / 2);
  return [...paginate(pr, records.slice(0, half)), ...paginate(pr, records.slice(half))];
}

function withoutChanges(record: JournalRecord): JournalRecord {
  return record.kind === "planned" ? { ...record, changes: undefined } : record;
}

function inPieces(record: JournalRecord): JournalRecord[] {
  if (record.kind !== "apply-failed" || !record.rows?.length) return [record];
  const { rows } = record;
  return Array.from({ length: Math.ceil(rows.length / ROWS_IN_A_RECORD) }, (_, index) => ({
    ...record,
    rows: rows.slice(index * ROWS_IN_A_RECORD, (index + 1) * ROWS_IN_A_RECORD),
  }));
}
