import type { PullRequest } from "@tf-pr-ops/core/decide/admission";
import { decideUnlock, unlockInLedger } from "@tf-pr-ops/core/decide/commands/unlock";
import type { LedgerDraft } from "@tf-pr-ops/core/decide/ledger/draft";
import { labelsHeldBy } from "@tf-pr-ops/core/decide/ledger/lookup";
import { closePullRequest } from "@tf-pr-ops/core/decide/ledger/transitions";
import { checkName, groupCheck } from "@tf-pr-ops/core/report/checks";
import { closedComment, unlockComment } from "@tf-pr-ops/core/report/notices";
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
  const { labels, withdrawn, named, applied, live } = choice.chosen;

  // The gate turns red, and the applied list is made whole, before anyone else can take the units.
  if (withdrawn.length + named.length > 0) await withdraw(job, request, pr, withdrawn, named);
  // A close leaves the requests, which a reopened pull request takes up again.
  if (!closing) await state.requests.withdraw(labels);
  if (applied.length > state.appliedList.units.length) await state.appliedList.write(applied);
  const released = await release(job, pr, (draft) => unlockInLedger(draft, pr, choice.chosen));

  const { baseRef } = pr;
  if (!closing) {
    const text = unlockComment({ released, live, baseRef, gateTurnedRed: withdrawn.length > 0 });
    await postComment(job, pr.number, { topic: "reply" }, text);
    await acknowledge(job, request);
  } else if (live.length > 0) {
    await postComment(job, pr.number, { topic: "reply" }, closedComment(live, baseRef));
  }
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
  { number, head }: PullRequest,
  withdrawn: readonly string[],
  named: readonly string[],
): Promise<void> {
  if (withdrawn.length > 0) await closeGate(job, head, { kind: "blocked", by: "unlocked", labels: withdrawn });
  const run = runLink(job, { ...request, head });
  const at = job.clock.now();
  const content = {
    conclusion: "neutral",
    title: "Plans withdrawn",
    text: "Comment `/plan` to plan and lock them again.",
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
