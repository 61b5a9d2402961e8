import { readFileSync } from "node:fs";
import { TableClient } from "@azure/data-tables";
import { startAzurite } from "./azurite.ts";
import { ACCOUNT, type Certificate } from "./certificate.ts";
import { CLIENT_IDS, startSignIn, storageToken, TENANT_ID } from "./sign-in.ts";

/** Plain data, so that one Azure can serve worlds in other processes. */
export interface AzureEndpoints {
  readonly certPath: string;
  readonly tableUrl: string;
  readonly signInUrl: string;
}

export interface Azure {
  readonly endpoints: AzureEndpoints;
  stop(): Promise<void>;
}

export const DEFAULT_LOCK_TABLE = "tfprlocks";

/** Starts Azurite's table service, with the lock table, and the sign-in. */
export async function startAzure(certificate: Certificate): Promise<Azure> {
  const table = await startAzurite("table", certificate);
  const signIn = await startSignIn(certificate);
  const endpoints = {
    certPath: certificate.certPath,
    tableUrl: `https://127.0.0.1:${table.port}/${ACCOUNT}`,
    signInUrl: signIn.url,
  };
  await lockTable(endpoints, DEFAULT_LOCK_TABLE).createTable();
  return {
    endpoints,
    async stop(): Promise<void> {
      await Promise.all([table.stop(), signIn.stop()]);
    },
  };
}

/** The repository variables that point the product at this Azure. */
export function azureVariables({ tableUrl, signInUrl }: AzureEndpoints): Record<string, string> {
  return {
    BACKEND_AZURE_STORAGE_ACCOUNT_NAME: ACCOUNT,
    TFPR_LOCK_ENDPOINT: tableUrl,
    AZURE_AUTHORITY_HOST: signInUrl,
    AZURE_TENANT_ID: TENANT_ID,
    TFPR_PLAN_CLIENT_ID: CLIENT_IDS.plan,
    TFPR_APPLY_CLIENT_ID: CLIENT_IDS.apply,
  };
}

export function lockTable({ tableUrl, certPath }: AzureEndpoints, name: string): TableClient {
  const credential = { getToken: async () => ({ token: storageToken(), expiresOnTimestamp: Date.now() + 3_000_000 }) };
  return new TableClient(tableUrl, name, credential, { tlsOptions: { ca: readFileSync(certPath) } });
}

/** The pull request that holds each unit of one repository. */
export async function readLocks(table: TableClient, repositoryId: number): Promise<Record<string, number>> {
  const queryOptions = { filter: `PartitionKey eq '${repositoryId}'` };
  const locks: [string, number][] = [];
  for await (const { label, pr } of table.listEntities<{ label: string; pr: number }>({ queryOptions })) {
    locks.push([label, pr]);
  }
  return Object.fromEntries(locks.sort(([a], [b]) => (a < b ? -1 : 1)));
}
