import type { Verdict } from "@tf-pr-ops/core/decide/verdict";
import { mergeGateCheck } from "@tf-pr-ops/core/report/checks";
import { lockFreeComment } from "@tf-pr-ops/core/report/ledger-notices";
import type { Job } from "../ports/job.ts";
import { bestEffort } from "./best-effort.ts";
import { postComment } from "./replies.ts";

/** Other pull requests, each with the labels that concern it. */
type Concerned = ReadonlyMap<number, readonly string[]>;

/** Tells the pull requests that were waiting for a lock. No verdict depends on it. */
export async function tellWaiters(job: Job, freed: Concerned, self?: number): Promise<void> {
  for (const [pr, labels] of freed) {
    if (pr === self) continue;
    await bestEffort(job.log, `tell #${pr} that a lock is free`, async () => {
      if ((await job.pulls.get(pr)).state === "open")
        await postComment(job, pr, { topic: "reply" }, lockFreeComment(labels));
    });
  }
}

/** Turns red the gates of the pull requests whose plans an apply makes stale. `onlyGreen` leaves the others as they are. */
export function invalidateGates(job: Job, overtaken: Concerned, { onlyGreen = false } = {}): Promise<void> {
  return turnRed(job, overtaken, { onlyGreen }, (labels) => ({ kind: "blocked", by: "overtaken", labels }));
}

/** A green gate was true of a base that a merge has just changed. */
export function markBehindBase(job: Job, behind: Concerned, baseRef: string): Promise<void> {
  return turnRed(job, behind, { onlyGreen: true, onlyInto: baseRef }, (labels) => ({
    kind: "behind",
    baseRef,
    labels,
  }));
}

async function turnRed(
  job: Job,
  concerned: Concerned,
  { onlyGreen, onlyInto }: { onlyGreen: boolean; onlyInto?: string },
  verdictOn: (labels: readonly string[]) => Verdict,
): Promise<void> {
  for (const [number, labels] of concerned) {
    const { state, head, baseRef } = await job.pulls.get(number);
    if (state !== "open" || baseRef !== (onlyInto ?? baseRef)) continue;
    if (onlyGreen && (await job.mergeGate.list(head)).at(-1)?.conclusion !== "success") continue;
    const content = mergeGateCheck(verdictOn(labels), job.url);
    await job.mergeGate.add(head, content);
    job.log.info(`Merge gate of #${number}: red: ${content.title}`);
  }
}
