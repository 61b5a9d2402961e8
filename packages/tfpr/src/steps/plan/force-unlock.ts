import { refuseStale } from "@tf-pr-ops/core/decide/admission";
import { ledgerUnits } from "@tf-pr-ops/core/decide/ledger/lookup";
import { lockKeptComment, lockReleasedComment } from "@tf-pr-ops/core/report/state-lock";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import { isForPullRequest } from "@tf-pr-ops/core/stored/request";
import { stateRef } from "@tf-pr-ops/core/stored/state";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { LockableState } from "@tf-pr-ops/runner/saved-plan/planner";
import type { Job } from "../../ports/job.ts";
import { postComment, refuse, replyingToFailure } from "../../publish/replies.ts";
import { ledgerAccess } from "../../state/ledger.ts";
import { openExecutor } from "../shared/executor.ts";
import { refuseWhileApplying } from "../shared/running-apply.ts";

/** Releases the tool's own lock on one unit's state. A plan job does it, as the identity that a plan takes that lock with. */
export async function forceUnlock(job: Job, manifest: Manifest, [target]: readonly Target[]): Promise<void> {
  const { request, impact } = manifest;
  if (!isForPullRequest(request) || !target) throw new Error("A force-unlock needs a pull request and a unit.");
  const { pr, command, trigger, operands: [id = ""] = [] } = request;
  const { label } = target.unit;
  const asked = { label, id, actor: trigger.actor, jobUrl: job.url };
  const reply = async (text: string): Promise<void> => void (await postComment(job, pr, { topic: "reply" }, text));
  const fail = async (error: string, backend?: string): Promise<string> => {
    await reply(lockKeptComment(asked, job.redactor.redact(error), backend));
    return error;
  };

  const error = await replyingToFailure(job, request, command, async () => {
    const stale = refuseStale(request, await job.pulls.get(pr));
    if (stale) return refuse(job, request, command, stale);
    const executor = await openExecutor(job, manifest, [target]);
    try {
      let state: LockableState;
      try {
        state = await executor.openStateLock(target);
      } catch (cause) {
        return await fail(messageOf(cause));
      }
      // Asked last, since `init` takes time and may choose another address than discovery found.
      const unit = ledgerUnits(impact, () => (state.address ? stateRef(state.address) : undefined)).get(label);
      const isKept = manifest.writesLedger ?? (await ledgerAccess(job)) !== "none";
      const refusal = unit && (await refuseWhileApplying(job, unit, isKept ? [] : await job.pulls.listOpen()));
      if (refusal) return await refuse(job, request, command, refusal);
      const outcome = await state.release(id);
      if (outcome.kind === "failed") return await fail(outcome.error, state.backend);
      await reply(lockReleasedComment(asked));
      return undefined;
    } finally {
      await executor.close();
    }
  });
  if (error !== undefined) throw new Error(`The state lock of ${label} was not released.\n${error}`);
}
