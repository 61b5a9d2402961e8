import type { PullRequest } from "@tf-pr-ops/core/decide/admission";
import { decideUnlock, gateAfterUnlock, unlockInLedger } from "@tf-pr-ops/core/decide/commands/unlock";
import type { LedgerDraft } from "@tf-pr-ops/core/decide/ledger/draft";
import { labelsHeldBy } from "@tf-pr-ops/core/decide/ledger/lookup";
import { closePullRequest } from "@tf-pr-ops/core/decide/ledger/transitions";
import { openRequests } from "@tf-pr-ops/core/decide/request-ends";
import { checkName, groupCheck } from "@tf-pr-ops/core/report/checks";
import { closedComment, unlockComment } from "@tf-pr-ops/core/report/unlock";
import type { Request } from "@tf-pr-ops/core/stored/request";
import { isForPullRequest } from "@tf-pr-ops/core/stored/request";
import { count } from "@tf-pr-ops/core/text/plural";
import type { Job } from "../../ports/job.ts";
import { closeGate } from "../../publish/merge-gate.ts";
import { markBehindBase, tellWaiters } from "../../publish/other-pull-requests.ts";
import { acknowledge, postComment, refuse } from "../../publish/replies.ts";
import { runLink } from "../../publish/report-context.ts";
import { appendToJournal } from "../../state/journal.ts";
import { ledgerAccess, readLedger, updateLedger } from "../../state/ledger.ts";
import { PullRequestState } from "../../state/pull-request.ts";
import { afterMerge } from "./after-merge.ts";

const WAY_BACK = {
  open: "Comment `/plan` to plan and lock them again.",
  closed: "Reopen the pull request to plan and lock them again.",
  merged: "The pull request is merged.",
};

/** The unlock step, for `/unlock`, a dispatch, and a pull request that has closed. */
export async function unlock(job: Job, request: Request): Promise<void> {
  if (!isForPullRequest(request)) throw new Error("An unlock needs a pull request.");
  const pr = await job.pulls.get(request.pr);
  const closing = request.trigger.kind === "close";
  if (closing && pr.state === "open") return job.log.info("The pull request is open again, so it keeps its locks.");
  if (closing && pr.state === "merged") {
    await release(job, pr, (draft) => closePullRequest(draft, pr));
    return afterMerge(job, pr);
  }

  const state = await PullRequestState.load(job, { pr: pr.number, head: pr.head });
  const choice = decideUnlock(request, pr, state.facts, await readLedger(job));
  if (choice.kind === "refused") return refuse(job, request, request.command, choice.refusal);
  const { withdrawn, requests, named, applied, live } = choice.chosen;

  // The gate turns red, and the applied list is made whole, before anyone else can take the units.
  const mayStayGreen = pr.state === "closed" && withdrawn.length === 0;
  const isRed = mayStayGreen && (await job.mergeGate.list(pr.head)).at(-1)?.conclusion === "failure";
  const verdict = gateAfterUnlock(choice.chosen, pr, isRed);
  if (verdict) await closeGate(job, pr.head, verdict);
  if (withdrawn.length + named.length > 0) await withdraw(job, request, pr, withdrawn, named);
  const ended = openRequests(requests, state.facts);
  await state.requests.withdraw(requests);
  if (applied.length > state.appliedList.units.length) await state.appliedList.write(applied);
  const released = await release(job, pr, (draft) => unlockInLedger(draft, pr, choice.chosen));

  if (closing && live.length === 0) return;
  const unlocked = { ...choice.chosen, pr, released, ended, hasLedger: (await ledgerAccess(job)) === "write" };
  await postComment(job, pr.number, { topic: "reply" }, closing ? closedComment(unlocked) : unlockComment(unlocked));
  if (!closing) await acknowledge(job, request);
}

/** Gives the labels whose locks `edit` has released. `edit` gives the pull requests that it leaves behind their base. */
async function release(
  job: Job,
  { number, baseRef }: PullRequest,
  edit: (draft: LedgerDraft) => ReadonlyMap<number, readonly string[]>,
): Promise<string[]> {
  const { value, ledger, freed } = await updateLedger(job, (draft) => ({
    held: labelsHeldBy(draft.rows, number),
    behind: edit(draft),
  }));
  const still = new Set(labelsHeldBy(ledger.rows, number));
  const released = (await ledgerAccess(job)) === "write" ? value.held.filter((label) => !still.has(label)) : [];
  job.log.info(`Released ${count(released.length, "lock")}.`);
  await markBehindBase(job, value.behind, baseRef);
  await tellWaiters(job, freed, number);
  return released;
}

async function withdraw(
  job: Job,
  request: Request,
  { number, head, state }: PullRequest,
  withdrawn: readonly string[],
  named: readonly string[],
): Promise<void> {
  const run = runLink(job, { ...request, head });
  const at = job.clock.now();
  const content = {
    conclusion: "neutral",
    title: "Plans withdrawn",
    text: WAY_BACK[state],
  } as const;
  await appendToJournal(job, {
    pr: number,
    head,
    records: [
      ...withdrawn.map((label) => ({ kind: "unplanned", why: "withdrawn", label, at }) as const),
      ...named.map((label) => ({ kind: "released", label, at: at + 1 }) as const),
    ],
    name: () => checkName(run, count(new Set([...withdrawn, ...named]).size, "unit")),
    content: (marker) => groupCheck({ run, trigger: request.trigger }, content, marker),
  });
}
