import { refuseBranch, refuseForce } from "@tf-pr-ops/core/decide/admission";
import { assignJobs } from "@tf-pr-ops/core/decide/jobs";
import { queueGate } from "@tf-pr-ops/core/decide/merge-queue";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { chooseTargets } from "@tf-pr-ops/core/decide/scope";
import { labelsOf } from "@tf-pr-ops/core/decide/targets";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { JournalRecord } from "@tf-pr-ops/core/stored/journal";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import { isForPullRequest, type PullRequestRequest, type Request } from "@tf-pr-ops/core/stored/request";
import type { Job } from "../../ports/job.ts";
import { announce } from "../../publish/announce.ts";
import { bestEffort } from "../../publish/best-effort.ts";
import { closeGate } from "../../publish/merge-gate.ts";
import { acknowledge, block, refuse } from "../../publish/replies.ts";
import { writeManifest } from "../../state/artifacts.ts";
import { PullRequestState } from "../../state/pull-request.ts";
import { showApproval } from "../shared/approval.ts";

export interface NextJobs {
  /** `verdict` runs only the last job. */
  readonly mode: "plan" | "apply" | "verdict";
  readonly shards: readonly number[];
}

/** The discover step: chooses the run's units, announces them, and writes the manifest. It runs no repository code. */
export async function discover(job: Job, request: Request): Promise<NextJobs | undefined> {
  if (!isForPullRequest(request)) return discoverBranch(job, request);
  const { mode, writesMergeGate } = policyFor(request);
  if (mode === "queue") return gateQueue(job, request);

  const base = await job.repository.tip(request.baseRef);
  // The commit before a push tells which destroys are pending, how old each plan is, and which run is ahead.
  const state = await PullRequestState.load(job, request);
  const pinned = state.applied.map(({ label }) => label);
  const impact = redactProblems(job, await job.repository.assess(base, request.head, pinned));

  const choice = chooseTargets(request, impact, state.statuses);
  if (choice.kind === "refused") return refuse(job, request, request.command, choice.refusal);
  const forbidden = mode === "apply" && (await refuseByRules(job, request, impact));
  if (forbidden) return block(job, request, forbidden);

  const behindBase = mode === "apply" && impact.behind.length > 0;
  if (behindBase) {
    await block(job, request, { kind: "behind-base", baseRef: request.baseRef });
    if (!writesMergeGate) return undefined;
  } else {
    await acknowledge(job, request);
  }

  const targets = behindBase ? [] : withEarlierPlans(choice.chosen, state.journal);
  const manifest = await announce(
    job,
    request,
    manifestOf(request, base, impact, targets, pinned),
    state.listed.checks,
  );
  if (request.trigger.kind === "push" && targets.length > 0)
    await bestEffort(job.log, "write the approval row", () => showApproval(job, request.pr, request.head));
  return handOn(job, manifest);
}

async function discoverBranch(job: Job, request: Request): Promise<NextJobs | undefined> {
  const impact = redactProblems(job, await job.repository.assessAll(request.head));
  const choice = chooseTargets(request, impact, new Map());
  if (choice.kind === "refused") return refuse(job, request, request.command, choice.refusal);
  return handOn(job, manifestOf(request, request.head, impact, choice.chosen, []));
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

async function refuseByRules({ repository }: Job, request: Request, impact: Impact): Promise<Refusal | undefined> {
  const { baseRef, defaultBranch } = request;
  const trusted = baseRef === defaultBranch ? impact : await repository.assessAll(await repository.tip(defaultBranch));
  return refuseBranch(request, trusted.settings.apply.branches) ?? refuseForce(request, impact.settings.apply.force);
}

function redactProblems({ redactor }: Job, impact: Impact): Impact {
  const problems = impact.problems.map(({ summary, message, ...rest }) => ({
    ...rest,
    summary: redactor.redact(summary),
    message: redactor.redact(message),
  }));
  return { ...impact, problems };
}

function withEarlierPlans(targets: readonly Target[], journal: readonly JournalRecord[]): Target[] {
  const reviews = journal.filter((record) => record.kind === "planned").toSorted((a, b) => a.at - b.at);
  const latest = new Map(
    reviews.map(({ label, fingerprint, since }) => [label, { values: fingerprint.values, since }]),
  );
  return targets.map((target) => ({ ...target, earlier: latest.get(target.unit.label) }));
}

function manifestOf(request: Request, base: string, impact: Impact, targets: Target[], pinned: string[]): Manifest {
  const environment = policyFor(request).mode === "apply" ? "apply" : "plan";
  const jobs = assignJobs(environment, labelsOf(targets), impact.settings.plan.maxJobs);
  return { version: 2, request, base, impact, targets, pinned, ...jobs };
}

async function handOn(job: Job, manifest: Manifest): Promise<NextJobs> {
  const { targets, jobs } = manifest;
  job.log.info(
    ["Units in this run:", ...targets.map(({ unit, reasons }) => `${unit.label} (${reasons[0]})`)].join("\n  "),
  );
  await writeManifest(job, manifest);
  const [first] = jobs;
  // GitHub rejects an empty matrix even on a job that it skips.
  return first ? { mode: first.environment, shards: jobs.map(({ id }) => id) } : { mode: "verdict", shards: [0] };
}
