import { UNFINISHED, type Verdict } from "@tf-pr-ops/core/decide/merge-gate";
import { movesGate } from "@tf-pr-ops/core/decide/scope";
import { GATE_NAME } from "@tf-pr-ops/core/report/checks";
import type { Request } from "@tf-pr-ops/core/stored/request";
import { closeGate } from "./gate-writer.ts";
import type { Check, Job } from "./ports.ts";

/** The abandon step: closes whatever a cancelled or crashed run left open, and never in green. */
export async function abandon(job: Job, request: Request, verdict: Verdict = UNFINISHED): Promise<void> {
  if (request.pr === undefined) return;
  if (movesGate(request)) {
    const entries = await job.gate.list(request.head);
    const own = entries.findLast(({ runId }) => runId === job.run.id);
    // A command that never began leaves the last verdict standing. A new commit or base has no verdict to keep.
    const needsVerdict = request.trigger.kind === "push" || request.trigger.kind === "queue";
    if (own ? own.conclusion === undefined : needsVerdict) await closeGate(job, request.head, verdict);
  }
  await closeSpinners(job, await job.checks.list(request.head));
}

export function closeSpinners({ checks, run }: Pick<Job, "checks" | "run">, listed: readonly Check[]): Promise<void> {
  const spinning = listed.filter(
    ({ runId, conclusion, name }) => runId === run.id && conclusion === undefined && name !== GATE_NAME,
  );
  return checks.retire(spinning, "failure", UNFINISHED.title);
}
