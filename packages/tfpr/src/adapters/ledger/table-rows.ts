import type { TableClient, TableEntity } from "@azure/data-tables";
import type { DamagedRow } from "@tf-pr-ops/core/decide/ledger/lookup";
import { decodeRow, encodeRow, type LedgerRow, type LedgerRows } from "@tf-pr-ops/core/stored/ledger";
import { upgradeLockRow } from "@tf-pr-ops/core/stored/lock-row";
import { stateOfLabel } from "@tf-pr-ops/core/stored/state";

export type StoredEntity = TableEntity & { readonly etag: string };

/** One repository's part of the table. */
export interface TableContents {
  readonly rows: LedgerRows;
  readonly damaged: readonly DamagedRow[];
  /** The version 2 entities by state, those of deleted rows included. */
  readonly entities: ReadonlyMap<string, StoredEntity>;
  /** The version 1 entities that `rows` shows, by state. Writing the state's row replaces them. */
  readonly absorbed: ReadonlyMap<string, StoredEntity>;
}

/** The first release fails on any row of its own partition that it cannot read, so version 2 keeps out of it. */
export function partitionOf(repositoryId: string): string {
  return `${repositoryId}-v2`;
}

/**
 * A deleted row stays as an entity that says so, because the client sends no ETag with a transaction's deletes.
 * `swap` marks the entities of one swap, so that its writer can recognize them.
 */
export function toEntity(repositoryId: string, id: string, row: LedgerRow | undefined, swap: string): TableEntity {
  const common = { partitionKey: partitionOf(repositoryId), rowKey: id, swap };
  if (!row) return { ...common, deleted: true };
  // Azurite's reader of transactions ends a line at these two, and then drops rows without a word.
  const json = encodeRow(row).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
  // A property holds 32,768 UTF-16 units, and a character takes up to two.
  const parts = json.match(/.{1,16000}/gsu) ?? [];
  return { ...common, ...Object.fromEntries(parts.map((part, index) => [`json${index}`, part])) };
}

export async function listPartition(table: TableClient, partition: string): Promise<Map<string, StoredEntity>> {
  const entities = new Map<string, StoredEntity>();
  const queryOptions = { filter: `PartitionKey eq '${partition}'` };
  for await (const entity of table.listEntities<TableEntity>({ queryOptions })) entities.set(entity.rowKey, entity);
  return entities;
}

export async function readTable(table: TableClient, repositoryId: string): Promise<TableContents> {
  // A swap writes version 2 before it removes version 1, so in this order a row that moves is seen at least once.
  const old = await listPartition(table, repositoryId);
  const entities = await listPartition(table, partitionOf(repositoryId));
  const rows = new Map<string, LedgerRow>();
  const absorbed = new Map<string, StoredEntity>();
  const damaged: DamagedRow[] = [];
  const report = (id: string | undefined, { partitionKey, rowKey }: TableEntity): void => {
    damaged.push({ id, place: `PartitionKey ${partitionKey}, RowKey ${rowKey} of the Azure table ${table.tableName}` });
  };

  for (const [id, entity] of entities) {
    if (entity.deleted === true) continue;
    const row = decodeRow(jsonOf(entity));
    if (row?.id === id) rows.set(id, row);
    else report(id, entity);
  }
  for (const entity of old.values()) {
    const row = upgradeLockRow(entity);
    if (!row) {
      report(typeof entity.label === "string" ? stateOfLabel(entity.label).id : undefined, entity);
      continue;
    }
    const joined = join(rows.get(row.id), row);
    if (!joined) continue;
    rows.set(row.id, joined);
    absorbed.set(row.id, entity);
  }
  for (const { id } of damaged) if (id !== undefined) rows.delete(id);
  return { rows, damaged, entities, absorbed };
}

function jsonOf(entity: TableEntity): string {
  let json = "";
  for (let index = 0; `json${index}` in entity; index++) json += entity[`json${index}`];
  return json;
}

/**
 * A state has rows of both versions when a swap was cut off, or when the first release locked it later. If two pull
 * requests hold it, this gives undefined: the version 1 row stays in the table, and shows once the other lock is gone.
 */
function join(current: LedgerRow | undefined, old: LedgerRow): LedgerRow | undefined {
  if (!current) return old;
  if (current.lock !== undefined && current.lock !== old.lock) return undefined;
  const apply = current.apply && !current.apply.closed ? current.apply : (old.apply ?? current.apply);
  return { ...current, lock: old.lock, ...(apply && { apply }) };
}
