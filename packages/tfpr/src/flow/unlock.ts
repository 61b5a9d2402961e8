import type { PullRequest } from "@tf-pr-ops/core/decide/admission";
import { appliedByLocks, mergeApplied } from "@tf-pr-ops/core/decide/locks";
import { unlockedVerdict } from "@tf-pr-ops/core/decide/merge-gate";
import { chooseLabels } from "@tf-pr-ops/core/decide/scope";
import { isWithdrawable, standingsFrom } from "@tf-pr-ops/core/decide/standing";
import { checkName, journalChecks } from "@tf-pr-ops/core/report/checks";
import { closedComment, unlockComment } from "@tf-pr-ops/core/report/notices";
import { isForPullRequest, type Request } from "@tf-pr-ops/core/stored/request";
import { count } from "@tf-pr-ops/core/text/plural";
import { acknowledge, refuse, say } from "./conversation.ts";
import { closeGate } from "./gate-writer.ts";
import { AppliedList, journalIn } from "./history.ts";
import { locksOf, release } from "./locking.ts";
import type { Job } from "./ports.ts";
import { runLink } from "./report-context.ts";

/** The unlock step, for `/unlock`, a dispatch, and a pull request that has closed. */
export async function unlock(job: Job, request: Request): Promise<void> {
  if (!isForPullRequest(request)) throw new Error("An unlock needs a pull request.");
  const pr = await job.pulls.get(request.pr);
  const closing = request.trigger.kind === "close";
  if (closing && pr.state === "open") return job.log.info("The pull request is open again, so it keeps its locks.");
  const held = await locksOf(job.locks, pr.number);
  const merged = pr.state === "merged";
  if (closing && merged) return job.log.info(`Released ${count((await release(job.locks, held)).length, "lock")}.`);

  const standings = standingsFrom(journalIn(await job.checks.list(pr.head), pr.number));
  const list = await AppliedList.read(job.comments, pr.number);
  const applied = mergeApplied(appliedByLocks(held), list.units);
  const known = new Set([...held, ...applied].map(({ label }) => label).concat([...standings.keys()]));
  const choice = chooseLabels(request.patterns, [...known].sort(), "that this pull request holds");
  if (choice.kind === "refused") return refuse(job, request, "unlock", choice.refusal);
  const { chosen } = choice;

  // The gate turns red, and the applied list is made whole, before anyone else can take the units.
  const freed = held.filter(({ label }) => chosen.has(label));
  const planned = [...standings].filter(([label, standing]) => chosen.has(label) && isWithdrawable(standing));
  const withdrawn = merged
    ? []
    : [...new Set([...freed.map(({ label }) => label), ...planned.map(([label]) => label)])].sort();
  if (withdrawn.length > 0) await withdraw(job, request, pr, withdrawn);
  const named = applied.some(({ label }) => request.patterns.includes(label));
  if (named || applied.length > list.units.length) {
    await list.write(
      applied.map((unit) => (request.patterns.includes(unit.label) ? { ...unit, released: true } : unit)),
    );
  }
  const released = await release(job.locks, freed);
  job.log.info(`Released ${count(released.length, "lock")}.`);

  const live = merged ? [] : applied.map(({ label }) => label).filter((label) => chosen.has(label));
  const { baseRef } = pr;
  if (!closing) {
    await say(
      job,
      pr.number,
      { topic: "reply" },
      unlockComment({ released, live, baseRef, gateTurnedRed: withdrawn.length > 0 }),
    );
    await acknowledge(job, request);
  } else if (live.length > 0) {
    await say(job, pr.number, { topic: "reply" }, closedComment(live, baseRef));
  }
}

async function withdraw(
  job: Job,
  request: Request,
  { number, head }: PullRequest,
  labels: readonly string[],
): Promise<void> {
  await closeGate(job, head, unlockedVerdict(labels));
  const run = runLink(job, { ...request, head });
  const at = job.now();
  const records = labels.map((label) => ({ kind: "unplanned", why: "withdrawn", label, at }) as const);
  const content = {
    conclusion: "neutral",
    title: "Plans withdrawn",
    text: "Comment `/plan` to plan and lock them again.",
  } as const;
  for (const page of journalChecks({ run, trigger: request.trigger }, number, records, content)) {
    await job.checks.create(head, checkName(run, count(labels.length, "unit")), page);
  }
}
