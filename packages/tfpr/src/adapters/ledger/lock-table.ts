import type { TableClient } from "@azure/data-tables";
import { fromLockRow, lockKey, toLockRow } from "@tf-pr-ops/core/stored/lock-row";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { LockStore, StoredLock } from "../../ports/locks.ts";

export interface LockTableSettings {
  readonly endpoint: string;
  readonly table: string;
  readonly tenantId: string | undefined;
  readonly clientId: string | undefined;
  readonly authorityHost: string | undefined;
  readonly repositoryId: string;
  /** Asks GitHub for a new ID token. They last minutes, so one is never kept. */
  readonly idToken: () => Promise<string>;
  /** How long a second of waiting lasts, in milliseconds. */
  readonly second: number;
}

async function connect({
  endpoint,
  table,
  tenantId,
  clientId,
  authorityHost,
  idToken,
  second,
}: LockTableSettings): Promise<TableClient> {
  if (!tenantId || !clientId) {
    throw new Error("The variables AZURE_TENANT_ID and TFPR_PLAN_CLIENT_ID or TFPR_APPLY_CLIENT_ID are not all set");
  }
  const [{ TableClient }, { ClientAssertionCredential }] = await Promise.all([
    import("@azure/data-tables"),
    import("@azure/identity"),
  ]);
  // Discovery would ask the public cloud about an authority that belongs to another.
  const authority = authorityHost ? { authorityHost, disableInstanceDiscovery: true } : {};
  const credential = new ClientAssertionCredential(tenantId, clientId, idToken, authority);
  return new TableClient(endpoint, table, credential, { retryOptions: { maxRetries: 3, retryDelayInMs: second } });
}

function toStoredLock(row: { readonly rowKey?: string | undefined; readonly etag: string }): StoredLock {
  return { ...fromLockRow(row), etag: row.etag };
}

/** The lock store, in an Azure Table. It signs in when it is first used. */
export function lockTable(settings: LockTableSettings): LockStore {
  const { repositoryId, endpoint, table } = settings;
  let client: Promise<TableClient> | undefined;

  /** Gives undefined when the table answers with one of the `expected` statuses. */
  async function call<T>(
    expected: readonly number[],
    operation: (client: TableClient) => Promise<T>,
  ): Promise<T | undefined> {
    try {
      client ??= connect(settings);
      return await operation(await client);
    } catch (error) {
      const { statusCode } = error as { statusCode?: number };
      if (statusCode !== undefined && expected.includes(statusCode)) return undefined;
      throw new Error(
        `The lock store (table ${table} at ${endpoint}) cannot be reached: ${messageOf(error).trim()}\n` +
          "Check that the table exists and that this job's identity has Storage Table Data Contributor on it. " +
          "To run without locks, set the variable TFPR_DISABLE_LOCKS to true.",
      );
    }
  }
  const wins = async (
    expected: readonly number[],
    write: (client: TableClient) => Promise<unknown>,
  ): Promise<boolean> => (await call(expected, (rows) => write(rows).then(() => true))) ?? false;

  return {
    async list() {
      const locks: StoredLock[] = [];
      const queryOptions = { filter: `PartitionKey eq '${repositoryId}'` };
      await call([], async (rows) => {
        for await (const row of rows.listEntities({ queryOptions })) locks.push(toStoredLock(row));
      });
      return locks;
    },
    get(label) {
      const { partitionKey, rowKey } = lockKey(repositoryId, label);
      return call([404], async (rows) => toStoredLock(await rows.getEntity(partitionKey, rowKey)));
    },
    insert: (lock) => wins([409], (rows) => rows.createEntity(toLockRow(repositoryId, lock))),
    replace: ({ etag }, lock) =>
      wins([404, 412], (rows) => rows.updateEntity(toLockRow(repositoryId, lock), "Replace", { etag })),
    remove({ label, etag }) {
      const { partitionKey, rowKey } = lockKey(repositoryId, label);
      return wins([404, 412], (rows) => rows.deleteEntity(partitionKey, rowKey, { etag }));
    },
  };
}
