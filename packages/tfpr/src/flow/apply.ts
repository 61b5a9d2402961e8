import { clearsTheWay } from "@tf-pr-ops/core/decide/apply-order";
import { guard } from "@tf-pr-ops/core/decide/guard";
import { restrict } from "@tf-pr-ops/core/graph/dag";
import { runGraph } from "@tf-pr-ops/core/graph/scheduler";
import { appliedCounts } from "@tf-pr-ops/core/plan/apply-log";
import { errorsIn } from "@tf-pr-ops/core/plan/plan-text";
import { code } from "@tf-pr-ops/core/report/markdown";
import { blockedComment } from "@tf-pr-ops/core/report/notices";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import { isForPullRequest, type PullRequestRequest } from "@tf-pr-ops/core/stored/request";
import type { Refusal } from "@tf-pr-ops/core/stored/results";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { ApplyOutcome, SavedPlan } from "@tf-pr-ops/runner/saved-plan/planner";
import { type Clearance, type Cleared, clearApply } from "./apply-clearance.ts";
import { readManifest } from "./artifacts.ts";
import { say } from "./conversation.ts";
import { cosmetic } from "./errors.ts";
import { markApplied } from "./locking.ts";
import type { Job } from "./ports.ts";
import { logGroup, type Workplace, withFreshPlan } from "./unit-plan.ts";
import { type Happened, UnitReporter } from "./unit-reporter.ts";

interface Applying extends Workplace {
  readonly request: PullRequestRequest;
  readonly cleared: Cleared;
  /** When this run began to apply each unit. */
  readonly attempted: Map<string, number>;
}

/** The apply step: plans each unit again, holds the plan against the reviewed one, and applies that very file. */
export async function apply(job: Job): Promise<void> {
  const manifest = await readManifest(job);
  const { request } = manifest;
  if (!isForPullRequest(request) || request.command !== "apply")
    throw new Error("This run was not admitted as an apply.");
  const reporter = new UnitReporter(job, manifest);
  const clearance = await clearApply(job, manifest, request).catch(
    (error: unknown): Clearance => ({ kind: "refused", refusal: uncheckable(job, error) }),
  );

  if (clearance.kind === "refused") {
    const { refusal } = clearance;
    for (const target of manifest.targets)
      await reporter.finish(target, { outcome: { kind: "refused", refusal } }, { quiet: true });
    if (!manifest.grouped)
      await cosmetic(job.log, "post the refusal", () =>
        say(job, request.pr, { topic: "reply" }, blockedComment(refusal)),
      );
  } else {
    for (const target of manifest.targets) {
      const outcome = clearance.order.decided.get(target.unit.label);
      if (outcome) await reporter.finish(target, { outcome });
    }
    if (clearance.order.run.size > 0) await applyInOrder(job, manifest, request, clearance, reporter);
  }
  await reporter.close(0);
}

function uncheckable({ redactor }: Job, error: unknown): Refusal {
  return {
    reason: "its conditions could not be checked",
    advice: `${code(redactor.redact(messageOf(error)).slice(0, 1_000))} Comment \`/apply\` again once that is mended.`,
  };
}

async function applyInOrder(
  job: Job,
  manifest: Manifest,
  request: PullRequestRequest,
  cleared: Cleared,
  reporter: UnitReporter,
): Promise<void> {
  const { graph, order } = cleared;
  const targets = new Map(
    manifest.targets.filter(({ unit }) => order.run.has(unit.label)).map((target) => [target.unit.label, target]),
  );
  const bench = await job.openWorkbench(manifest, [...targets.values()]);
  const applying: Applying = { job, manifest, bench, request, cleared, attempted: new Map() };
  try {
    const options = { parallelism: manifest.impact.settings.apply.parallelism, signal: job.signal };
    const outcomes = await runGraph(restrict(graph, order.run), options, async (label) => {
      const target = targets.get(label);
      if (!target) return false;
      await reporter.start(target);
      const happened = await applyUnit(applying, target);
      await reporter.finish(target, happened);
      return clearsTheWay(happened.outcome);
    });
    for (const [label, target] of targets) {
      const outcome = outcomes.get(label);
      if (outcome?.kind === "skipped") await reporter.finish(target, { outcome });
    }
  } finally {
    await bench.close();
  }
  await cosmetic(job.log, "narrow the list of applied units", () =>
    cleared.narrowAppliedList(new Set(applying.attempted.keys())),
  );
}

function applyUnit(applying: Applying, target: Target): Promise<Happened> {
  const { job, manifest, request, attempted } = applying;
  const { standings } = applying.cleared;
  const { label } = target.unit;
  const changedAt = (other: string): number => attempted.get(other) ?? standings.get(other)?.changedAt ?? 0;

  return withFreshPlan(applying, target, "apply", async ({ saved, facts, isBlockedBy }) => {
    const verdict = guard({
      standing: standings.get(label),
      fresh: facts,
      mode: manifest.impact.settings.apply.guard,
      force: request.force,
      commandAt: request.askedAt,
      upstreamChangedAt: Math.max(0, ...facts.readsOutputsOf.map(changedAt)),
    });
    if (verdict.kind === "refuse") return { outcome: { kind: "plan-changed", objection: verdict.objection } };
    const { basis } = verdict;
    if (facts.summary.changes.length === 0) return { outcome: { kind: "confirmed", basis } };
    if (basis.kind === "provisional" && (await isBlockedBy("post_plan"))) return { outcome: { kind: "blocked" } };
    if (await isBlockedBy("apply")) return { outcome: { kind: "blocked" } };

    if (job.locks) await markApplied(job.locks, label, request.pr);
    attempted.set(label, job.now());
    const { exitCode, output } = await applyLogged(applying, saved, label);
    if (exitCode === 0) return { outcome: { kind: "applied", basis, counts: appliedCounts(output) }, output };
    return { outcome: { kind: "apply-failed", basis, error: errorsIn(job.redactor.redact(output)) }, output };
  });
}

/** Streams to the log when units run one at a time. Side by side their groups would mix, so each is logged whole. */
async function applyLogged({ job, manifest }: Applying, saved: SavedPlan, label: string): Promise<ApplyOutcome> {
  const title = `apply ${label}`;
  const live = manifest.impact.settings.apply.parallelism === 1 ? job.log.open(title) : undefined;
  const outcome = await saved
    .apply((line) => live?.write(line))
    .catch((error: unknown) => ({ exitCode: 1, output: messageOf(error) }));
  if (live) live.close();
  else logGroup(job, title, outcome.output);
  return outcome;
}
