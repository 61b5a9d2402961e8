import { readFileSync } from "node:fs";
import { TableClient } from "@azure/data-tables";
import { startAzurite } from "./azurite.ts";
import { ACCOUNT, type Certificate } from "./certificate.ts";
import { CLIENT_IDS, startSignIn, storageToken, TENANT_ID } from "./sign-in.ts";

/** Plain data, so that one Azure can serve worlds in other processes. */
export interface AzureEndpoints {
  readonly certPath: string;
  /** Undefined when Azurite was not started. */
  readonly tableUrl: string | undefined;
  readonly signInUrl: string;
}

export interface Azure {
  readonly endpoints: AzureEndpoints;
  stop(): Promise<void>;
}

export const DEFAULT_LOCK_TABLE = "tfprlocks";

/** Starts the sign-in, which also issues GitHub's ID tokens, and Azurite's table service with the lock table. */
export async function startAzure(certificate: Certificate, { withTable = true } = {}): Promise<Azure> {
  const table = withTable ? await startAzurite("table", certificate) : undefined;
  const signIn = await startSignIn(certificate);
  const endpoints = {
    certPath: certificate.certPath,
    tableUrl: table && `https://127.0.0.1:${table.port}/${ACCOUNT}`,
    signInUrl: signIn.url,
  };
  await lockTable(endpoints, DEFAULT_LOCK_TABLE)?.createTable();
  return {
    endpoints,
    async stop(): Promise<void> {
      await Promise.all([table?.stop(), signIn.stop()]);
    },
  };
}

/** The repository variables that point the product at this Azure. */
export function azureVariables({ tableUrl, signInUrl }: AzureEndpoints): Record<string, string> {
  if (!tableUrl) return {};
  return {
    BACKEND_AZURE_STORAGE_ACCOUNT_NAME: ACCOUNT,
    TFPR_LOCK_ENDPOINT: tableUrl,
    AZURE_AUTHORITY_HOST: signInUrl,
    AZURE_TENANT_ID: TENANT_ID,
    TFPR_PLAN_CLIENT_ID: CLIENT_IDS.plan,
    TFPR_APPLY_CLIENT_ID: CLIENT_IDS.apply,
  };
}

export function lockTable({ tableUrl, certPath }: AzureEndpoints, name: string): TableClient | undefined {
  if (!tableUrl) return undefined;
  const credential = { getToken: async () => ({ token: storageToken(), expiresOnTimestamp: Date.now() + 3_000_000 }) };
  return new TableClient(tableUrl, name, credential, { tlsOptions: { ca: readFileSync(certPath) } });
}
