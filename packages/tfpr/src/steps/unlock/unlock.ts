import type { PullRequest } from "@tf-pr-ops/core/decide/admission";
import { chooseLabels } from "@tf-pr-ops/core/decide/targets";
import { isWithdrawable } from "@tf-pr-ops/core/decide/unit-status";
import { checkName, groupCheck } from "@tf-pr-ops/core/report/checks";
import { closedComment, unlockComment } from "@tf-pr-ops/core/report/notices";
import type { AppliedUnit } from "@tf-pr-ops/core/stored/comment-markers";
import { isForPullRequest, type Request } from "@tf-pr-ops/core/stored/request";
import { count } from "@tf-pr-ops/core/text/plural";
import type { Job } from "../../ports/job.ts";
import { closeGate } from "../../publish/merge-gate.ts";
import { acknowledge, postComment, refuse } from "../../publish/replies.ts";
import { runLink } from "../../publish/report-context.ts";
import { appendToJournal } from "../../state/journal.ts";
import { PullRequestState } from "../../state/pull-request.ts";
import { releaseMerged } from "../../state/repository.ts";

/** The unlock step, for `/unlock`, a dispatch, and a pull request that has closed. */
export async function unlock(job: Job, request: Request): Promise<void> {
  if (!isForPullRequest(request)) throw new Error("An unlock needs a pull request.");
  const pr = await job.pulls.get(request.pr);
  const closing = request.trigger.kind === "close";
  if (closing && pr.state === "open") return job.log.info("The pull request is open again, so it keeps its locks.");
  const merged = pr.state === "merged";
  if (closing && merged) return job.log.info(`Released ${count(await releaseMerged(job, pr.number), "lock")}.`);

  const state = await PullRequestState.load(job, { pr: pr.number, head: pr.head });
  const { statuses, applied, held } = state;
  const known = new Set([...held, ...applied].map(({ label }) => label).concat([...statuses.keys()]));
  const choice = chooseLabels(request.patterns, [...known].sort(), "held");
  if (choice.kind === "refused") return refuse(job, request, "unlock", choice.refusal);
  const { chosen } = choice;

  // The gate turns red, and the applied list is made whole, before anyone else can take the units.
  const freed = held.filter(({ label }) => chosen.has(label));
  const planned = [...statuses].filter(([label, status]) => chosen.has(label) && isWithdrawable(status));
  const withdrawn = merged
    ? []
    : [...new Set([...freed.map(({ label }) => label), ...planned.map(([label]) => label)])].sort();
  if (withdrawn.length > 0) await withdraw(job, request, pr, withdrawn);
  const isNamed = ({ label }: AppliedUnit): boolean => request.patterns.includes(label);
  if (applied.some(isNamed))
    await state.setApplied(applied.map((unit) => (isNamed(unit) ? { ...unit, released: true } : unit)));
  const released = await state.unlock([...chosen]);
  job.log.info(`Released ${count(released.length, "lock")}.`);

  const live = merged ? [] : applied.map(({ label }) => label).filter((label) => chosen.has(label));
  const { baseRef } = pr;
  if (!closing) {
    await postComment(
      job,
      pr.number,
      { topic: "reply" },
      unlockComment({ released, live, baseRef, gateTurnedRed: withdrawn.length > 0 }),
    );
    await acknowledge(job, request);
  } else if (live.length > 0) {
    await postComment(job, pr.number, { topic: "reply" }, closedComment(live, baseRef));
  }
}

async function withdraw(
  job: Job,
  request: Request,
  { number, head }: PullRequest,
  labels: readonly string[],
): Promise<void> {
  await closeGate(job, head, { kind: "blocked", by: "unlocked", labels });
  const run = runLink(job, { ...request, head });
  const at = job.now();
  const records = labels.map((label) => ({ kind: "unplanned", why: "withdrawn", label, at }) as const);
  const content = {
    conclusion: "neutral",
    title: "Plans withdrawn",
    text: "Comment `/plan` to plan and lock them again.",
  } as const;
  await appendToJournal(job, {
    pr: number,
    head,
    records,
    name: () => checkName(run, count(labels.length, "unit")),
    content: (marker) => groupCheck({ run, trigger: request.trigger }, content, marker),
  });
}
