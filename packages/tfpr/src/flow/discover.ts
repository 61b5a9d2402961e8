import { behindRefusal, refuseBranch, refuseForce } from "@tf-pr-ops/core/decide/admission";
import { queueGate } from "@tf-pr-ops/core/decide/merge-queue";
import { chooseTargets, fanOut, movesGate } from "@tf-pr-ops/core/decide/scope";
import { standingsFrom } from "@tf-pr-ops/core/decide/standing";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { JournalRecord } from "@tf-pr-ops/core/stored/journal";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import { isForPullRequest, type PullRequestRequest, type Request } from "@tf-pr-ops/core/stored/request";
import type { Refusal } from "@tf-pr-ops/core/stored/results";
import { announce } from "./announce.ts";
import { writeManifest } from "./artifacts.ts";
import { acknowledge, block, refuse } from "./conversation.ts";
import { closeGate } from "./gate-writer.ts";
import { AppliedList, journalIn } from "./history.ts";
import type { Job } from "./ports.ts";

export interface NextJobs {
  /** `verdict` runs only the last job. */
  readonly mode: "plan" | "apply" | "verdict";
  readonly shards: readonly number[];
}

/** The discover step: chooses the run's units, announces them, and writes the manifest. It runs no repository code. */
export async function discover(job: Job, request: Request): Promise<NextJobs | undefined> {
  if (!isForPullRequest(request)) return discoverBranch(job, request);
  if (request.command === "queue") return gateQueue(job, request);

  const base = await job.repository.tip(request.baseRef);
  const kept = (await AppliedList.read(job.comments, request.pr)).labels;
  const impact = redactProblems(job, await job.repository.assess(base, request.head, kept));
  // The commit before a push tells which destroys are pending, how old each plan is, and which run is ahead.
  const checks = request.previous === undefined ? [] : await job.checks.list(request.previous);
  checks.push(...(await job.checks.list(request.head)));
  const journal = journalIn(checks, request.pr);

  const choice = chooseTargets(request, impact, standingsFrom(journal));
  if (choice.kind === "refused") return refuse(job, request, request.command, choice.refusal);
  const applying = request.command === "apply";
  const forbidden = applying && (await refuseByRules(job, request, impact));
  if (forbidden) return block(job, request, forbidden);

  const behind = applying && impact.behind.length > 0;
  if (behind) {
    await block(job, request, behindRefusal(request.baseRef));
    if (!movesGate(request)) return undefined;
  } else {
    await acknowledge(job, request);
  }

  const targets = behind ? [] : withEarlierPlans(choice.chosen, journal);
  const manifest = manifestOf(request, base, impact, targets, kept);
  return handOn(job, await announce(job, request, manifest, checks));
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
  const gateIsGreen = (await job.gate.list(applied)).at(-1)?.conclusion === "success";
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

function manifestOf(request: Request, base: string, impact: Impact, targets: Target[], kept: string[]): Manifest {
  const { grouped, jobs } = fanOut(targets.length, impact.settings.plan.maxJobs);
  return {
    version: 1,
    request,
    base,
    impact,
    targets,
    kept,
    grouped,
    jobs: request.command === "apply" ? Math.min(jobs, 1) : jobs,
  };
}

async function handOn(job: Job, manifest: Manifest): Promise<NextJobs> {
  const { targets, request, jobs } = manifest;
  job.log.info(
    ["Units in this run:", ...targets.map(({ unit, reasons }) => `${unit.label} (${reasons[0]})`)].join("\n  "),
  );
  await writeManifest(job, manifest);
  const mode = targets.length === 0 ? "verdict" : request.command === "apply" ? "apply" : "plan";
  // GitHub rejects an empty matrix even on a job that it skips.
  return { mode, shards: Array.from({ length: Math.max(jobs, 1) }, (_, index) => index) };
}
