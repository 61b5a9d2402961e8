import type { LedgerChanges } from "@tf-pr-ops/core/decide/ledger/draft";
import { mergeGateCheck } from "@tf-pr-ops/core/report/checks";
import { lockFreeComment } from "@tf-pr-ops/core/report/ledger-notices";
import type { Job } from "../ports/job.ts";
import { bestEffort } from "./best-effort.ts";
import { postComment } from "./replies.ts";

/** Tells the pull requests that were waiting for a lock. No verdict depends on it. */
export async function tellWaiters(job: Job, freed: LedgerChanges["freed"], self?: number): Promise<void> {
  for (const [pr, labels] of freed) {
    if (pr === self) continue;
    await bestEffort(job.log, `tell #${pr} that a lock is free`, async () => {
      if ((await job.pulls.get(pr)).state === "open")
        await postComment(job, pr, { topic: "reply" }, lockFreeComment(labels));
    });
  }
}

/** Turns red the gates of the pull requests whose plans an apply makes stale. `onlyGreen` leaves the others as they are. */
export async function invalidateGates(
  job: Job,
  overtaken: ReadonlyMap<number, readonly string[]>,
  { onlyGreen = false } = {},
): Promise<void> {
  for (const [number, labels] of overtaken) {
    const { state, head } = await job.pulls.get(number);
    if (state !== "open") continue;
    if (onlyGreen && (await job.mergeGate.list(head)).at(-1)?.conclusion !== "success") continue;
    await job.mergeGate.add(head, mergeGateCheck({ kind: "blocked", by: "overtaken", labels }, job.url));
    job.log.info(`#${number} must plan again: ${labels.join(", ")}`);
  }
}
