import { z } from "zod";

/** The repository variables that the workflows' steps read. */
export const VARIABLE_NAMES = [
  "AZURE_AUTHORITY_HOST",
  "AZURE_CLIENT_ID",
  "AZURE_SUBSCRIPTION_ID",
  "AZURE_TENANT_ID",
  "BACKEND_AZURE_STORAGE_ACCOUNT_NAME",
  "TFPR_ALLOW_UNREVIEWED_APPLY",
  "TFPR_APPLY_CLIENT_ID",
  "TFPR_APPLY_IGNORES_CANCEL",
  "TFPR_APPLY_TIMEOUT_MINUTES",
  "TFPR_AZURE_AUDIENCE",
  "TFPR_CHECKS_APP_CLIENT_ID",
  "TFPR_DISABLE_LOCKS",
  "TFPR_FETCH_HISTORY",
  "TFPR_GATE_AS_STATUS",
  "TFPR_LOCK_ENDPOINT",
  "TFPR_LOCK_STORAGE_ACCOUNT",
  "TFPR_LOCK_TABLE",
  "TFPR_MINIMIZE_OUTDATED",
  "TFPR_PLAN_CLIENT_ID",
  "TFPR_PLAN_TIMEOUT_MINUTES",
] as const;
type Name = (typeof VARIABLE_NAMES)[number];

export type Identity = "plan" | "apply";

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
  flag(name: Name, fallback: boolean): boolean {
    const value = this.text(name)?.toLowerCase();
    if (value === undefined) return fallback;
    if (value === "true" || value === "false") return value === "true";
    throw new Error(`The repository variable ${name} is "${value}". Set it to true or false.`);
  }

  clientId(identity: Identity): string | undefined {
    return (
      this.text(identity === "apply" ? "TFPR_APPLY_CLIENT_ID" : "TFPR_PLAN_CLIENT_ID") ?? this.text("AZURE_CLIENT_ID")
    );
  }

  /** The URL of the table service that holds the ledger. Without one, the ledger is in git. */
  tableEndpoint(): string | undefined {
    const account = this.text("TFPR_LOCK_STORAGE_ACCOUNT") ?? this.text("BACKEND_AZURE_STORAGE_ACCOUNT_NAME");
    return account && (this.text("TFPR_LOCK_ENDPOINT") ?? `https://${account}.table.core.windows.net`);
  }
}
