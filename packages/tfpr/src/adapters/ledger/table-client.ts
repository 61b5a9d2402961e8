import type { TableClient } from "@azure/data-tables";

export interface TableSettings {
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

export interface TableClients {
  readonly reader: TableClient;
  /** It never retries: a write whose answer was lost would meet itself, and look like a lost race. */
  readonly writer: TableClient;
}

export async function connect(settings: TableSettings): Promise<TableClients> {
  const { endpoint, table, tenantId, clientId, authorityHost, idToken, second } = settings;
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
  const client = (maxRetries: number): TableClient =>
    new TableClient(endpoint, table, credential, { retryOptions: { maxRetries, retryDelayInMs: second } });
  return { reader: client(3), writer: client(0) };
}
