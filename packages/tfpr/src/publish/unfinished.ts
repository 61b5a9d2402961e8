import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import type { Verdict } from "@tf-pr-ops/core/decide/verdict";
import { GATE_NAME } from "@tf-pr-ops/core/report/checks";
import { describeVerdict } from "@tf-pr-ops/core/report/verdicts";
import type { Request } from "@tf-pr-ops/core/stored/request";
import type { Check } from "../ports/github.ts";
import type { Job } from "../ports/job.ts";
import { closeGate } from "./merge-gate.ts";

/** Closes whatever a cancelled or crashed run left open, and never in green. */
export async function closeUnfinished(job: Job, request: Request, verdict: Verdict): Promise<void> {
  if (request.pr === undefined) return;
  if (policyFor(request).writesMergeGate) {
    const entries = await job.mergeGate.list(request.head);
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
  return checks.close(spinning, "failed", describeVerdict({ kind: "unfinished" }).title);
}
