import { refuseBranch, refuseForce, refuseStale } from "@tf-pr-ops/core/decide/admission";
import { appliedInLedger, mergeApplied } from "@tf-pr-ops/core/decide/applied";
import { pendingNeeds } from "@tf-pr-ops/core/decide/approvers";
import { reviewedCatalogs } from "@tf-pr-ops/core/decide/catalog-pins";
import { assignJobs, type RunFacts } from "@tf-pr-ops/core/decide/jobs";
import { NO_LEDGER } from "@tf-pr-ops/core/decide/ledger/lookup";
import { scopeRun } from "@tf-pr-ops/core/decide/left-out/targets";
import { queueGate } from "@tf-pr-ops/core/decide/merge-queue";
import { namingOriginals, withCopies } from "@tf-pr-ops/core/decide/moves/copies";
import { renamesIn, withChosenMoves, withStandingMoves } from "@tf-pr-ops/core/decide/moves/impact";
import { withKnownCopies } from "@tf-pr-ops/core/decide/moves/twins";
import { NO_FACTS, recordsFor, refusedUnplanned } from "@tf-pr-ops/core/decide/pull-request-records";
import { lapsedRequests } from "@tf-pr-ops/core/decide/request-ends";
import { newRequests, pendingOperations } from "@tf-pr-ops/core/decide/requests";
import { ownFacts } from "@tf-pr-ops/core/decide/revert/records";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { chooseTargets, withPast } from "@tf-pr-ops/core/decide/scope";
import { labelsOf } from "@tf-pr-ops/core/decide/targets";
import { postponedComment } from "@tf-pr-ops/core/report/notices";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import { isForPullRequest, type PullRequestRequest, type Request } from "@tf-pr-ops/core/stored/request";
import type { StateRef } from "@tf-pr-ops/core/stored/state";
import type { Job } from "../../ports/job.ts";
import { announce } from "../../publish/announce.ts";
import { bestEffort } from "../../publish/best-effort.ts";
import { closeGate } from "../../publish/merge-gate.ts";
import { tellWaiters } from "../../publish/other-pull-requests.ts";
import { acknowledge, block, postComment, refuse } from "../../publish/replies.ts";
import { claimForPlan, ledgerAccess, readLedger } from "../../state/ledger.ts";
import { PullRequestState } from "../../state/pull-request.ts";
import { showApproval } from "../shared/approval.ts";
import { storedState } from "../shared/state-checks.ts";
import { findCopies } from "./copies.ts";
import { withEnvironments } from "./environments.ts";
import { chooseLockedUnit } from "./force-unlock.ts";
import { assessRequest } from "./impact.ts";
import { handOn, type NextJobs } from "./next-jobs.ts";
import { loadRedMerges } from "./red-merges.ts";
import { revertImpact } from "./revert.ts";
import { withCopiesOfRemoved, withStrays } from "./strays.ts";

/** The discover step: chooses the run's units, announces them, and writes the manifest. It runs no repository code. */
export async function discover(job: Job, request: Request): Promise<NextJobs | undefined> {
  if (!isForPullRequest(request)) return discoverBranch(job, request);
  const { mode, writesMergeGate } = policyFor(request);
  if (mode === "queue") return gateQueue(job, request);

  const base = await job.repository.tip(request.baseRef);
  // The commit before a push tells how old each plan is, and which run is ahead.
  const state = await PullRequestState.load(job, request);
  job.repository.pinCatalogs?.(reviewedCatalogs(request, state.facts.journal));
  const ledger = await readLedger(job);
  const applied = mergeApplied(appliedInLedger(ledger.rows, request.pr), state.facts.applied);
  const facts = ownFacts(state.facts);
  const redMerges = await loadRedMerges(job, request, { facts, ledger });
  const head = await assessRequest(job.repository, request, { base, facts, applied, pins: redMerges.pins });
  const found = await redMerges.takeUp(head);
  const copies = await findCopies(job, request, found, { facts, ledger });
  const named = namingOriginals(request, withCopies(found, copies), facts);
  const revert = await revertImpact(job, request, { base, head, applied, facts: state.facts, ledger });
  if (revert?.kind === "refused") return refuse(job, request, request.command, revert.refusal);
  const widened = revert
    ? { ...revert, chosen: { impact: revert.chosen, request: named } }
    : await withStrays(job, named, withKnownCopies(found, ledger.rows), { base, facts, ledger });
  if (widened.kind === "refused") return refuse(job, request, request.command, widened.refusal);
  const asked = widened.chosen.request;
  const marked = await withCopiesOfRemoved(job, request, widened.chosen.impact, { facts, ledger });
  const assessed = withCopies(redacted(job, await withEnvironments(job.repository, request, marked, applied)), copies);
  const unmoved = { request, impact: assessed, records: recordsFor(assessed, state.facts, ledger) };
  // The lock on the state that a unit moves from is released under its old label.
  if (mode === "force-unlock") {
    const locked = await chooseLockedUnit(job, request.pr, unmoved);
    if (locked.kind === "refused") return refuse(job, request, request.command, locked.refusal);
    await acknowledge(job, request);
    return handOn(job, await withClaim(job, manifestOf(job, unmoved, base, locked.chosen)));
  }

  const standing = withStandingMoves(assessed, unmoved.records);
  const choice = chooseTargets(asked, standing, recordsFor(standing, state.facts, ledger));
  if (choice.kind === "refused") return refuse(job, request, request.command, choice.refusal);
  const isLedgerHidden = !job.ledger && !job.options.locksDisabled;
  const known = { stored: state.factsAtHead, ledger, isLedgerHidden };
  const { impact, targets: chosen } = scopeRun(request, withChosenMoves(standing, choice.chosen), choice.chosen, known);
  const records = recordsFor(impact, state.facts, ledger);
  const baseRefusal = await refuseBase(job, request, impact);
  const forbidden = mode === "apply" && (baseRefusal ?? refuseForce(request, impact.settings.apply.force));
  if (forbidden) return block(job, request, forbidden);

  const behindBase = mode === "apply" && impact.behind.length > 0;
  if (behindBase) {
    await block(job, request, { kind: "behind-base", baseRef: request.baseRef });
    if (!writesMergeGate) return undefined;
  } else {
    await acknowledge(job, request);
  }

  const targets = behindBase ? [] : withPast(chosen, state.facts.journal, records);
  const assigned = manifestOf(job, { request, impact, records }, base, targets);
  const lapsed = lapsedRequests(impact, state.facts);
  const announced = await announce(job, request, { ...assigned, baseRefusal, lapsed }, state.listed.checks);
  if (assigned.postponed) await postComment(job, request.pr, { topic: "reply" }, postponedComment(assigned.postponed));
  if (mode === "plan") await state.requests.add(newRequests(targets, records));
  // This command's own request may have lifted a refusal.
  const refused = refusedUnplanned(recordsFor(impact, state.facts, ledger), labelsOf(targets));
  const manifest = await withClaim(job, { ...announced, ...(Object.keys(refused).length > 0 && { refused }) });
  if (request.trigger.kind === "push" && targets.length > 0) {
    // Until its plan is in, any unit may change.
    const needs = pendingNeeds(impact, { ...records, statuses: new Map() });
    await bestEffort(job.log, "write the approval row", () => showApproval(job, request.pr, request.head, needs));
  }
  return handOn(job, manifest);
}

async function discoverBranch(job: Job, request: Request): Promise<NextJobs | undefined> {
  const found = await job.repository.assessAll(request.head);
  const impact = redacted(job, await withEnvironments(job.repository, request, found, []));
  const records = recordsFor(impact, NO_FACTS, NO_LEDGER);
  const choice = chooseTargets(request, impact, records);
  if (choice.kind === "refused") return refuse(job, request, request.command, choice.refusal);
  return handOn(job, await withClaim(job, manifestOf(job, { request, impact, records }, request.head, choice.chosen)));
}

async function gateQueue(job: Job, { pr, head, previous, baseRef }: PullRequestRequest): Promise<undefined> {
  const impact = await job.repository.assess(previous ?? (await job.repository.tip(baseRef)), head, []);
  const applied = (await job.pulls.get(pr)).head;
  const gateIsGreen = (await job.mergeGate.list(applied)).at(-1)?.conclusion === "success";
  const differing = await job.repository.unitsThatDiffer(
    applied,
    head,
    impact.units.map(({ unit }) => unit.label),
  );
  await closeGate(job, head, queueGate({ impact, gateIsGreen, differing }));
  return undefined;
}

async function refuseBase({ repository }: Job, request: Request, impact: Impact): Promise<Refusal | undefined> {
  const { baseRef, defaultBranch } = request;
  const trusted =
    baseRef === defaultBranch ? impact.settings : await repository.settingsAt(await repository.tip(defaultBranch));
  return refuseBranch(request, trusted.apply.branches);
}

function redacted(job: Job, impact: Impact): Impact {
  const { redactor } = job;
  const problems = impact.problems.map(({ summary, message, ...rest }) => ({
    ...rest,
    summary: redactor.redact(summary),
    message: redactor.redact(message),
  }));
  const withState = <T extends { state: StateRef }>(entry: T): T => ({
    ...entry,
    state: storedState(job, entry.state),
  });
  const units = impact.units.map((entry) => ({
    ...withState(entry),
    reasons: entry.reasons.map((reason) => redactor.redact(reason)),
    base: entry.base && withState(entry.base),
    outsideReads: entry.outsideReads?.map((state) => storedState(job, state)),
  }));
  return { ...impact, problems, units, removed: impact.removed.map(withState) };
}

/** Claims the units of a plan here, if this job can reach the ledger. Then the plan jobs need no right to write it. */
async function withClaim(job: Job, manifest: Manifest): Promise<Manifest> {
  if (!job.ledger) return manifest;
  const { request, targets } = manifest;
  const reached = { ...manifest, writesLedger: (await ledgerAccess(job)) === "write" };
  if (policyFor(request).mode !== "plan" || targets.length === 0) return reached;
  // A run that a push or a close has overtaken plans nothing, and must not take locks that its successor has let go.
  if (request.pr !== undefined && refuseStale(request, await job.pulls.get(request.pr))) return reached;
  const { value: claim, freed } = await claimForPlan(job, reached, labelsOf(targets));
  await tellWaiters(job, freed, request.pr);
  return { ...reached, claim };
}

function manifestOf({ clock }: Job, facts: RunFacts, base: string, targets: readonly Target[]): Manifest {
  const { request, impact, records } = facts;
  const pinned = records.applied.map(({ label }) => label);
  const requested = pendingOperations(targets, records);
  const undecided = renamesIn(impact, records).filter(({ label }) => !labelsOf(targets).includes(label));
  const renames = undecided.length > 0 ? undecided : undefined;
  return {
    version: 7,
    request,
    base,
    impact,
    pinned,
    requested,
    renames,
    at: clock.now(),
    ...assignJobs(targets, facts),
  };
}
