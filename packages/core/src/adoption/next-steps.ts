import { GATE_NAME } from "../report/checks.ts";
import type { Engine } from "./callers.ts";

interface SetupFacts {
  readonly engine: Engine;
  /** The fixes that `tfpr doctor` would ask for in the repository's own files. */
  readonly fixes: readonly string[];
}

/** What only a person can do after `tfpr setup`, in an order that never leaves the apply identity open. */
export function nextSteps({ engine, fixes }: SetupFacts): string[] {
  const manual = `https://github.com/${engine.repository}/blob/${engine.ref}`;
  return [
    ...fixes,
    "In Settings > Environments, create plan, and create apply restricted to the default branch.\n" +
      "That restriction is what keeps unapproved code from the apply identity.",
    "Give plan and apply separate cloud identities. For Azure, examples/azure-bootstrap creates them and prints\n" +
      "the repository variables: TFPR_PLAN_CLIENT_ID, TFPR_APPLY_CLIENT_ID, AZURE_TENANT_ID,\n" +
      `AZURE_SUBSCRIPTION_ID and BACKEND_AZURE_STORAGE_ACCOUNT_NAME. For other clouds:\n${manual}/docs/tools-and-credentials.md`,
    "Commit these files and merge them: comment commands run from the default branch.\n" +
      `Locks need no set-up: without an Azure account, they are kept in a git ref of this repository.\n${manual}/docs/ledger.md`,
    `In Settings > Rules, require an approving review, dismiss stale approvals, and require the check\n"${GATE_NAME}".`,
    "Check it all: GH_TOKEN=$(gh auth token) tfpr doctor",
  ];
}
