import { randomUUID } from "node:crypto";
import type { TableEntity, TransactionAction } from "@azure/data-tables";
import type { LedgerRow } from "@tf-pr-ops/core/stored/ledger";
import { attempts } from "./retry.ts";
import type { TableClients, TableSettings } from "./table-client.ts";
import { listPartition, partitionOf, type StoredEntity, type TableContents, toEntity } from "./table-rows.ts";

const BATCH_ROWS = 100;
/** A transaction may take 4 MiB, with its headers. */
const BATCH_BYTES = 3_500_000;
/** The entity is gone, exists already, or has another ETag. */
const CONFLICTS = [404, 409, 412];

/**
 * One swap. A transaction covers 100 rows of one partition, so a larger swap, or one of version 1 rows, takes several
 * writes, and the earlier ones are taken back when a later one loses. A row that another job has changed in between
 * is that job's by then, and stays.
 */
export class TableSwap {
  readonly #id = randomUUID();
  readonly #clients: TableClients;
  readonly #settings: TableSettings;
  readonly #seen: TableContents;
  readonly #removed: StoredEntity[] = [];
  #wrote = false;

  constructor(clients: TableClients, settings: TableSettings, seen: TableContents) {
    this.#clients = clients;
    this.#settings = settings;
    this.#seen = seen;
  }

  async run(changes: ReadonlyMap<string, LedgerRow | undefined>): Promise<boolean> {
    const won = await this.#writeAll(changes).catch(async (error) => {
      // The first error is the one that explains the failure.
      await this.#takeBack().catch(() => {});
      throw error;
    });
    if (!won) await this.#takeBack();
    return won;
  }

  async #writeAll(changes: ReadonlyMap<string, LedgerRow | undefined>): Promise<boolean> {
    // In one order, two swaps meet at their first common row, and the one that wins there is not stopped later.
    const ids = [...changes.keys()].sort();
    const actions = ids.map((id) =>
      put(toEntity(this.#settings.repositoryId, id, changes.get(id), this.#id), this.#seen.entities.get(id)),
    );
    for (const batch of batches(actions)) {
      const isTaken = async (): Promise<boolean> => {
        const own = new Set((await this.#ownEntities()).map(({ rowKey }) => rowKey));
        return batch.some(([, { rowKey }]) => own.has(rowKey));
      };
      if (!(await this.#write(() => this.#submit(batch), isTaken))) return false;
      this.#wrote = true;
    }
    for (const entity of ids.flatMap((id) => this.#seen.absorbed.get(id) ?? [])) {
      if (!(await this.#remove(entity))) return false;
    }
    return true;
  }

  async #remove(entity: StoredEntity): Promise<boolean> {
    const { reader, writer } = this.#clients;
    const { partitionKey, rowKey, etag } = entity;
    // Noted first: if the table fails now, nobody knows whether the row is still there.
    this.#removed.push(entity);
    const removed = await this.#write(
      () => writer.deleteEntity(partitionKey, rowKey, { etag }),
      async () => !(await listPartition(reader, partitionKey)).has(rowKey),
    );
    if (!removed) this.#removed.pop();
    return removed;
  }

  /** Version 1 rows come back first, so that no lock is missing at any moment. */
  async #takeBack(): Promise<void> {
    if (!this.#wrote) return;
    const { writer } = this.#clients;
    for (const entity of this.#removed) await this.#write(() => writer.createEntity(propertiesOf(entity)));
    for await (const _ of attempts(this.#settings.second)) {
      const actions = (await this.#ownEntities()).map((entity) => {
        const before = this.#seen.entities.get(entity.rowKey);
        const absent = toEntity(this.#settings.repositoryId, entity.rowKey, undefined, "");
        return put(before ? propertiesOf(before) : absent, entity);
      });
      const results: boolean[] = [];
      for (const batch of batches(actions)) results.push(await this.#write(() => this.#submit(batch)));
      if (results.every(Boolean)) return;
    }
    throw new Error("A change was written in part, and other jobs kept it from being taken back");
  }

  /** The client throws for a failed part only when that has a body. */
  async #submit(batch: TransactionAction[]): Promise<void> {
    const { subResponses } = await this.#clients.writer.submitTransaction(batch);
    const statusCode = subResponses.find(({ status }) => status >= 300)?.status;
    if (statusCode) throw Object.assign(new Error(`A transaction failed with status ${statusCode}`), { statusCode });
  }

  async #ownEntities(): Promise<StoredEntity[]> {
    const entities = await listPartition(this.#clients.reader, partitionOf(this.#settings.repositoryId));
    return [...entities.values()].filter(({ swap }) => swap === this.#id);
  }

  /** Gives false when another writer came first. After an outage, `isTaken` tells whether the write got through. */
  async #write(send: () => Promise<unknown>, isTaken?: () => Promise<boolean>): Promise<boolean> {
    let failure: unknown;
    for await (const attempt of attempts(this.#settings.second)) {
      try {
        await send();
        return true;
      } catch (error) {
        const { statusCode = 500 } = error as { statusCode?: number };
        if (CONFLICTS.includes(statusCode)) return attempt > 1 && ((await isTaken?.()) ?? false);
        if (statusCode < 500 && statusCode !== 408 && statusCode !== 429) throw error;
        if (await isTaken?.()) return true;
        failure = error;
      }
    }
    throw failure;
  }
}

function put(entity: TableEntity, over: StoredEntity | undefined): TransactionAction {
  return over ? ["update", entity, "Replace", { etag: over.etag }] : ["create", entity];
}

function propertiesOf({ etag: _etag, timestamp: _timestamp, ...properties }: StoredEntity): TableEntity {
  return properties;
}

function* batches(actions: readonly TransactionAction[]): Generator<TransactionAction[]> {
  let batch: TransactionAction[] = [];
  let bytes = 0;
  for (const action of actions) {
    const size = Buffer.byteLength(JSON.stringify(action));
    if (batch.length === BATCH_ROWS || (batch.length > 0 && bytes + size > BATCH_BYTES)) {
      yield batch;
      batch = [];
      bytes = 0;
    }
    batch.push(action);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}
