import { refuseStale } from "@tf-pr-ops/core/decide/admission";
import type { ApplyAnswer, ApplyDecision } from "@tf-pr-ops/core/decide/apply-decision";
import { claimForApply, decideApply, isClaimed } from "@tf-pr-ops/core/decide/apply-decision";
import { refuseUnapproved } from "@tf-pr-ops/core/decide/approval";
import { shareOf } from "@tf-pr-ops/core/decide/job-share";
import { claimOf, gatesToTurnRed, NO_LEDGER, overtakes } from "@tf-pr-ops/core/decide/ledger/lookup";
import { endEarlierApplies } from "@tf-pr-ops/core/decide/ledger/transitions";
import { recordsFor } from "@tf-pr-ops/core/decide/pull-request-records";
import { labelsOf } from "@tf-pr-ops/core/decide/targets";
import type { Claim } from "@tf-pr-ops/core/stored/claim";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import type { PullRequestRequest } from "@tf-pr-ops/core/stored/request";
import { environmentOf } from "@tf-pr-ops/core/units/environments";
import type { Job } from "../../ports/job.ts";
import { invalidateGates, tellWaiters } from "../../publish/other-pull-requests.ts";
import { abandonedCloser, ledgerAccess, rivalsOf, updateLedger } from "../../state/ledger.ts";
import { PullRequestState } from "../../state/pull-request.ts";
import { latestApproval } from "./approval.ts";
import { loadApproverFacts } from "./approvers.ts";
import { earlierResults, recordsOfRun } from "./run-records.ts";

export interface Claimed extends ApplyDecision {
  readonly state: PullRequestState;
  /** What the ledger said before anything was planned again. */
  readonly claim: Claim;
}

export type ClaimAnswer = Claimed | { readonly kind: "refused"; readonly refusal: Refusal };

/**
 * Checks the pull request again after the wait in the queue, decides what its apply does, and tells the ledger and the
 * pull requests that it overtakes. A job that cannot write the ledger finds out whether the claim job has.
 * Every job decides for the whole run, and an apply job then keeps to its `own` units.
 */
export async function claimApply(
  job: Job,
  manifest: Manifest,
  request: PullRequestRequest,
  own?: readonly string[],
): Promise<ClaimAnswer> {
  const { pr, head } = request;
  const { impact } = manifest;
  const stale = refuseStale(request, await job.pulls.get(pr));
  if (stale) return { kind: "refused", refusal: stale };
  const review = await job.pulls.reviewDecision(pr);
  const unapproved = refuseUnapproved(review, job.options.allowUnreviewed);
  if (unapproved) return { kind: "refused", refusal: unapproved };

  const state = await PullRequestState.load(job, { pr, head });
  const share = own &&
    impact.settings.environments && { own: new Set(own), earlier: await earlierResults(job, manifest, own) };
  if (share) state.include(recordsOfRun(job, manifest, share.earlier));
  const targets = labelsOf(manifest.targets);
  const operations = new Map(manifest.targets.map(({ unit, operation }) => [unit.label, operation]));
  const timed = impact.settings.apply.freshApproval || recordsFor(impact, state.facts, NO_LEDGER).requested.size > 0;
  const latest = timed ? await latestApproval(job.pulls, pr) : undefined;
  const approvedAt = { plan: latest, request: review === null ? Number.POSITIVE_INFINITY : latest };
  const environments = new Set(targets.flatMap((label) => environmentOf(label, impact.settings) ?? []));
  const approvers = await loadApproverFacts(job.pulls, pr, [...environments]);
  const writes = (await ledgerAccess(job)) === "write";
  const closeAbandoned = abandonedCloser(job);

  const {
    value: answer,
    ledger,
    freed,
  } = await updateLedger(job, async (draft): Promise<ApplyAnswer> => {
    await closeAbandoned(draft, rivalsOf(draft, recordsFor(impact, state.facts, draft).units.values(), pr));
    endEarlierApplies(draft, pr, job.run.id);
    const whole = decideApply({
      request,
      impact,
      targets,
      operations,
      records: recordsFor(impact, state.facts, draft),
      approvedAt,
      approvers,
    });
    if (whole.kind === "refused") return whole;
    const decision = share ? shareOf(whole, share, impact.settings) : whole;
    if (writes) claimForApply(draft, request, job.run.id, decision);
    else if (manifest.writesLedger && !isClaimed(draft.rows, job.run.id, decision))
      return { kind: "refused", refusal: { kind: "unclaimed" } };
    return decision;
  });
  await tellWaiters(job, freed, pr);
  if (answer.kind === "refused") return answer;
  if (!manifest.writesLedger || writes) {
    const isStale = overtakes(pr, answer.records.units, answer.mayChange);
    const { working, waiting } = gatesToTurnRed(ledger.rows, isStale);
    await invalidateGates(job, working);
    await invalidateGates(job, waiting, { onlyGreen: true });
  }
  return { ...answer, state, claim: claimOf(ledger, [...answer.records.units.values()], { pr, heedLocks: false }) };
}
