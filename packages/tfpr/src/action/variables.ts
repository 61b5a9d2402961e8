import { SWITCHES, type Switch } from "@tf-pr-ops/core/adoption/switches";
import { type Identity, identityOn } from "@tf-pr-ops/core/decide/cloud-identity";
import { z } from "zod";

/** The repository variables that the workflows' steps read. */
export const VARIABLE_NAMES = [
  ...SWITCHES,
  "AZURE_AUTHORITY_HOST",
  "AZURE_CLIENT_ID",
  "AZURE_SUBSCRIPTION_ID",
  "AZURE_TENANT_ID",
  "BACKEND_AZURE_STORAGE_ACCOUNT_NAME",
  "TFPR_APPLY_CLIENT_ID",
  "TFPR_APPLY_TIMEOUT_MINUTES",
  "TFPR_AZURE_AUDIENCE",
  "TFPR_CHECKS_APP_CLIENT_ID",
  "TFPR_LOCK_ENDPOINT",
  "TFPR_LOCK_STORAGE_ACCOUNT",
  "TFPR_LOCK_TABLE",
  "TFPR_PLAN_CLIENT_ID",
  "TFPR_PLAN_TIMEOUT_MINUTES",
] as const;
type Name = (typeof VARIABLE_NAMES)[number];

export class Variables {
  readonly all: Readonly<Record<string, string>>;

  constructor(json: string) {
    this.all =
      z
        .record(z.string(), z.coerce.string())
        .nullable()
        .parse(JSON.parse(json || "{}")) ?? {};
  }

  text(name: Name): string | undefined {
    return this.all[name]?.trim() || undefined;
  }

  /** A switch with a typo stops the run, since either guess could be the unsafe one. */
  flag(name: Switch, fallback: boolean): boolean {
    const value = this.text(name)?.toLowerCase();
    if (value === undefined) return fallback;
    if (value === "true" || value === "false") return value === "true";
    throw new Error(`The repository variable ${name} is "${value}". Set it to true or false.`);
  }

  clientId(identity: Identity): string | undefined {
    return identityOn("azure", identity, this.all)?.value;
  }

  /** The URL of the table service that holds the ledger. Without one, the ledger is in git. */
  tableEndpoint(): string | undefined {
    const account = this.text("TFPR_LOCK_STORAGE_ACCOUNT") ?? this.text("BACKEND_AZURE_STORAGE_ACCOUNT_NAME");
    return account && (this.text("TFPR_LOCK_ENDPOINT") ?? `https://${account}.table.core.windows.net`);
  }
}
