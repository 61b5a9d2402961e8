import { isDeepStrictEqual } from "node:util";
import { type PullRequest, refuseStale } from "@tf-pr-ops/core/decide/admission";
import { joinNeeds, pendingNeeds } from "@tf-pr-ops/core/decide/approvers";
import { endRun, overtakenByRun, unsettledUnits } from "@tf-pr-ops/core/decide/end-of-run";
import { idleApply } from "@tf-pr-ops/core/decide/idle-apply";
import { deadlockOf } from "@tf-pr-ops/core/decide/ledger/lookup";
import { lackedAfterMerge } from "@tf-pr-ops/core/decide/left-behind";
import { missedByDiscovery } from "@tf-pr-ops/core/decide/left-out/impact";
import { reportsAlone, withStandby } from "@tf-pr-ops/core/decide/left-out/standby";
import type { GateFacts } from "@tf-pr-ops/core/decide/merge-gate";
import { blockedBy, mergeGate } from "@tf-pr-ops/core/decide/merge-gate";
import type { PullRequestRecords } from "@tf-pr-ops/core/decide/pull-request-records";
import { recordsFor } from "@tf-pr-ops/core/decide/pull-request-records";
import { spentRequests } from "@tf-pr-ops/core/decide/request-ends";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { stopsRun } from "@tf-pr-ops/core/decide/scope";
import { labelsOf } from "@tf-pr-ops/core/decide/targets";
import type { Verdict } from "@tf-pr-ops/core/decide/verdict";
import { isGreen, unlessClosed } from "@tf-pr-ops/core/decide/verdict";
import type { Outlook } from "@tf-pr-ops/core/report/next-step";
import { idleApplyComment, problemsComment } from "@tf-pr-ops/core/report/notices";
import { verbOf } from "@tf-pr-ops/core/report/status";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import type { PullRequestRequest, Request } from "@tf-pr-ops/core/stored/request";
import { isForPullRequest } from "@tf-pr-ops/core/stored/request";
import type { UnitResult } from "@tf-pr-ops/core/stored/results";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Job } from "../../ports/job.ts";
import { bestEffort } from "../../publish/best-effort.ts";
import { publishGroup, summarizeRun } from "../../publish/group-report.ts";
import { closeGate, yieldGate } from "../../publish/merge-gate.ts";
import { reportRedMerge } from "../../publish/merged.ts";
import { invalidateGates, markBehindBase, tellWaiters } from "../../publish/other-pull-requests.ts";
import { markOutdated } from "../../publish/outdated.ts";
import { postComment } from "../../publish/replies.ts";
import { closeSpinners, closeUnfinished } from "../../publish/unfinished.ts";
import { needsIn } from "../../state/approver-needs.ts";
import { readManifest, readResults } from "../../state/artifacts.ts";
import { readLedger, updateLedger } from "../../state/ledger.ts";
import { PullRequestState } from "../../state/pull-request.ts";
import { showApproval } from "../shared/approval.ts";
import { loadMapNeeds, unmetNeeds } from "../shared/approvers.ts";
import { behindBaseNow } from "../shared/behind-base.ts";
import { recordsOfRun } from "../shared/run-records.ts";
import { finishRevert } from "./finish-revert.ts";

/** The merge-gate step, which ends every run: the verdict first, then the reports, the locks and what is outdated. */
export async function runMergeGate(job: Job, request: Request): Promise<void> {
  // Its job has replied, and it changes nothing that is remembered.
  if (policyFor(request).mode === "force-unlock") return;
  try {
    const manifest = await readManifest(job);
    const results = await readResults(job, manifest);
    if (isForPullRequest(request))
      await finishPullRequest(
        job,
        withStandby(
          manifest,
          results.map(({ label }) => label),
        ),
        request,
        results,
      );
    else await summarizeRun(job, manifest, results);
    const { problems } = manifest.impact;
    if (stopsRun(request, manifest.impact))
      throw new Error([...new Set(problems.map(({ message }) => message))].join("\n\n"));
  } catch (error) {
    await bestEffort(job.log, "close the run's checks", () =>
      closeUnfinished(job, request, { kind: "unjudged", error: messageOf(error) }),
    );
    throw error;
  }
}

async function finishPullRequest(
  job: Job,
  ran: Manifest,
  request: PullRequestRequest,
  results: readonly UnitResult[],
): Promise<void> {
  const { head } = request;
  const { mode, writesMergeGate } = policyFor(request);
  const pr = await job.pulls.get(request.pr);
  const state = await PullRequestState.load(job, { pr: pr.number, head });
  state.include(recordsOfRun(job, ran, results));
  let behindNow: Impact["behind"] | undefined;
  // A merge during the run has marked the units that are left out, and the end of the run must not forget that.
  if (ran.impact.reached && pr.state === "open") {
    await bestEffort(job.log, `compare with ${pr.baseRef}`, async () => {
      behindNow = await behindBaseNow(job, ran);
    });
  }
  const {
    value: { impact, records, behind, reverted },
    ledger,
    freed,
  } = await updateLedger(job, (draft) =>
    endRun(draft, { run: job.run.id, manifest: ran, results, facts: state.facts, pr, behindNow }),
  );
  const manifest = { ...ran, impact };
  const hasSummary = manifest.targets.some((target) => !reportsAlone(manifest, target));
  if (reverted) await finishRevert(job, manifest, state, records);
  await state.requests.withdraw(spentRequests(state.facts, records.applied));
  if (!isDeepStrictEqual(records.applied, state.appliedList.units)) await state.appliedList.write(records.applied);

  const stale = refuseStale(request, pr);
  let outlook: Outlook | undefined;
  // After a change of base the commit is the same, and its gate belongs to the run for the new base.
  if (stale && pr.baseRef !== request.baseRef) {
    await yieldGate(job, head, { kind: "refused", of: "verdict", refusal: stale, labels: [] });
  } else if (writesMergeGate) {
    const verdict = await writeVerdict(
      job,
      manifest,
      state,
      pr,
      await gateFacts(job, manifest, results, state, records),
    );
    outlook = { verdict, written: true };
  } else if (hasSummary) {
    outlook = { verdict: mergeGate(await gateFacts(job, manifest, results, state, records)), written: false };
  }
  // One that was writing its own verdict when the apply began may have covered the red one.
  await invalidateGates(job, overtakenByRun(ledger.rows, pr.number, results, records), { onlyGreen: true });
  await markBehindBase(job, behind, pr.baseRef);

  const current = stale === undefined;
  const { statuses } = records;
  let sharedReport: string | undefined;
  const idle = current && idleApply(manifest, results, records);
  if (hasSummary) {
    const facts = { pr: pr.number, results, statuses, outlook: current ? outlook : undefined, idle: Boolean(idle) };
    sharedReport = await publishGroup(job, manifest, facts);
  }
  if (stopsRun(request, impact) && current) {
    const text = problemsComment(verbOf(mode), impact.problems);
    sharedReport = (await postComment(job, pr.number, { topic: request.command }, text)).url;
  }
  if (idle)
    await bestEffort(job.log, "reply", () => postComment(job, pr.number, { topic: "reply" }, idleApplyComment(idle)));
  const left = pr.state === "merged" && pr.head === head ? unsettledUnits(impact, records) : [];
  if (left.length > 0) await reportRedMerge(job, state, left, pr.baseRef, lackedAfterMerge(records.applied, impact));
  await bestEffort(job.log, "close unfinished checks", () =>
    closeSpinners(
      job,
      state.listed.checks.filter(({ id }) => id !== manifest.groupCheckId),
    ),
  );
  if (mode === "apply" && manifest.jobs.length > 1)
    await bestEffort(job.log, "join the lists of applied units", () => state.appliedList.gather());
  await tellWaiters(job, freed, pr.number);
  const needs = joinNeeds([...pendingNeeds(impact, records), ...(await loadMapNeeds(job.pulls, pr.number, impact))]);
  const replacing = needsIn(state.listed.checks, pr.number).length > 0;
  if (current && (needs.length > 0 || replacing))
    await bestEffort(job.log, "write the approval row", () => showApproval(job, pr.number, head, needs, { replacing }));
  await markOutdated(job, {
    manifest,
    results,
    state,
    statuses,
    twins: records.twins,
    sharedReport,
    current,
    deadlock: deadlockOf(ledger.rows, pr.number),
  });
}

async function gateFacts(
  job: Job,
  manifest: Manifest,
  results: readonly UnitResult[],
  state: PullRequestState,
  records: PullRequestRecords,
): Promise<GateFacts> {
  const { request, impact, targets, pinned, postponed } = manifest;
  const { baseRef } = request;
  return {
    ...records,
    applying: policyFor(request).mode === "apply",
    baseRef,
    impact,
    expected: labelsOf(targets),
    results,
    pinned,
    postponed,
    baseRefusal: manifest.baseRefusal,
    mapWaits: await unmetNeeds(job.pulls, state.pr, await loadMapNeeds(job.pulls, state.pr, impact)),
    waits: await unmetNeeds(job.pulls, state.pr, pendingNeeds(impact, records)).catch((error: unknown) => {
      job.log.warn(`Could not tell whose approval is missing: ${messageOf(error)}`);
      return [];
    }),
  };
}

async function writeVerdict(
  job: Job,
  manifest: Manifest,
  state: PullRequestState,
  pr: PullRequest,
  facts: GateFacts,
): Promise<Verdict> {
  const { request, impact } = manifest;
  const { head } = request;
  let verdict = mergeGate(facts);
  // The base may have moved while the run waited or worked, which matters only to a verdict that would be green.
  if (isGreen(verdict))
    verdict = mergeGate({ ...facts, impact: { ...impact, behind: await behindBaseNow(job, manifest) } });
  if (isGreen(verdict)) verdict = blockedBy("unseen-read", await unselectedReaders(job, manifest)) ?? verdict;
  await closeGate(job, head, unlessClosed(verdict, pr));
  if (!isGreen(verdict) || !job.ledger || impact.units.length === 0) return verdict;

  // An apply that began since the ledger was read has turned this gate red, and the green one has just covered that.
  const again = await readLedger(job).then(
    (ledger) => mergeGate({ ...facts, overtaken: recordsFor(impact, state.facts, ledger).overtaken }),
    (error: unknown): Verdict => ({ kind: "unjudged", error: messageOf(error) }),
  );
  if (!isGreen(again)) await closeGate(job, head, again);
  return again;
}

/** Discovery binds no environment, and so misses a file that only the plan environment's variables or secret name. */
async function unselectedReaders({ repository }: Job, { request, base, impact }: Manifest): Promise<string[]> {
  if (!repository.readsArgumentFiles) return [];
  return missedByDiscovery(impact, await repository.assess(base, request.head, []));
}
