import { once } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import pLimit from "p-limit";
import type { Ledger } from "../../ports/ledger.ts";
import { refuseDamaged } from "./damaged.ts";
import { mayUse } from "./git-access.ts";
import { LEDGER_REF, parseLedgerFile } from "./ledger-file.ts";
import { LedgerRef } from "./ledger-ref.ts";
import { scratchRepository } from "./scratch-repository.ts";

export interface GitLedgerSettings {
  /** SERVER/OWNER/REPO. */
  readonly url: string;
  readonly token: string;
  /** A folder for a temporary repository. */
  readonly scratch: string;
  /** How long a second of waiting lasts, in milliseconds. */
  readonly second: number;
  /** For a job that is known to have `contents: read` and no more. */
  readonly readOnly: boolean;
}

/** The ledger, in one ref of the repository itself. */
export function gitLedger(settings: GitLedgerSettings): Ledger {
  const { url, token, scratch, second, readOnly } = settings;
  const ref = once(async () => new LedgerRef(await scratchRepository(scratch, url, token), url, second));
  const queue = pLimit(1);

  async function call<T>(verb: "reached" | "read" | "written", operation: () => Promise<T>): Promise<T> {
    try {
      return await queue(operation);
    } catch (error) {
      throw new Error(
        `The ledger (the git ref ${LEDGER_REF} of ${url}) cannot be ${verb}: ${messageOf(error).trim()}\n` +
          "If GitHub is failing, run this again later. Otherwise check that all four callers grant `contents: write`, " +
          "and that no push ruleset refuses the commit. " +
          "To run without locks, set the variable TFPR_DISABLE_LOCKS to true.",
      );
    }
  }

  return {
    access: once(async () => {
      if (readOnly) return "read";
      return call("reached", async () => {
        if (await mayUse("git-receive-pack", settings)) return "write";
        return (await mayUse("git-upload-pack", settings)) ? "read" : "none";
      });
    }),
    async read() {
      const { commit, content } = await call("read", async () => (await ref()).read());
      const file = parseLedgerFile(content);
      return {
        rows: file.rows,
        damaged: file.damaged,
        async swap(changes) {
          if (changes.size === 0) return true;
          refuseDamaged(file.damaged, changes);
          const changed = file.with(changes);
          return call("written", async () => (await ref()).swap(commit, changed));
        },
      };
    },
  };
}
