import { appliedOutputs } from "@tf-pr-ops/core/decide/changed-outputs";
import { guard } from "@tf-pr-ops/core/decide/guard";
import { targetsOf } from "@tf-pr-ops/core/decide/jobs";
import { readByLeftOut } from "@tf-pr-ops/core/decide/left-out/impact";
import { directoriesOf, labelsOf } from "@tf-pr-ops/core/decide/targets";
import { restrict } from "@tf-pr-ops/core/graph/dag";
import { runGraph } from "@tf-pr-ops/core/graph/scheduler";
import { appliedCounts } from "@tf-pr-ops/core/plan/apply-log";
import { errorsIn } from "@tf-pr-ops/core/plan/plan-text";
import { blockedComment } from "@tf-pr-ops/core/report/notices";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import { isForPullRequest, type PullRequestRequest } from "@tf-pr-ops/core/stored/request";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { ApplyOutcome, SavedPlan } from "@tf-pr-ops/runner/saved-plan/planner";
import type { Job } from "../../ports/job.ts";
import { bestEffort } from "../../publish/best-effort.ts";
import { logGroup } from "../../publish/log-group.ts";
import { postComment } from "../../publish/replies.ts";
import { type UnitOutcome, UnitReporter } from "../../publish/unit-reporter.ts";
import { readManifest } from "../../state/artifacts.ts";
import { withFreshPlan } from "../shared/fresh-plan.ts";
import type { UnitContext } from "../shared/unit-context.ts";
import { openUnitContext } from "../shared/unit-context.ts";
import type { ApplyPreflight, Attempt } from "./preflight.ts";
import { type Cleared, preflight } from "./preflight.ts";
import { SecondLooks } from "./second-look.ts";
import { watchingOutputs } from "./watch-outputs.ts";

interface Applying extends UnitContext {
  readonly request: PullRequestRequest;
  readonly cleared: Cleared;
  /** The units that this run has begun to apply. */
  readonly attempts: Map<string, Attempt>;
}

/** The apply step: plans each unit again, holds the plan against the reviewed one, and applies that very file. */
export async function apply(job: Job, shard: number): Promise<void> {
  const manifest = await readManifest(job);
  const { request } = manifest;
  const targets = targetsOf(manifest, { id: shard, mode: "apply" });
  if (!isForPullRequest(request)) throw new Error("An apply needs a pull request.");
  const reporter = new UnitReporter(job, manifest);
  const checked = await preflight(job, manifest, request, targets).catch(
    (error: unknown): ApplyPreflight => ({
      kind: "refused",
      refusal: { kind: "uncheckable", error: job.redactor.redact(messageOf(error)) },
    }),
  );

  if (checked.kind === "refused") {
    const { refusal } = checked;
    for (const target of targets)
      await reporter.finish(target, { outcome: { kind: "refused", refusal } }, { quiet: true });
    if (!manifest.grouped)
      await bestEffort(job.log, "post the refusal", () =>
        postComment(
          job,
          request.pr,
          { topic: "reply" },
          blockedComment(refusal, manifest.jobs.length > 1 ? labelsOf(targets) : undefined),
        ),
      );
  } else {
    for (const target of targets) {
      const outcome = checked.decided.get(target.unit.label);
      if (outcome) await reporter.finish(target, { outcome });
    }
    if (checked.run.size > 0) await applyInOrder(job, manifest, request, checked, reporter);
  }
  await reporter.close(shard);
}

async function applyInOrder(
  job: Job,
  manifest: Manifest,
  request: PullRequestRequest,
  cleared: Cleared,
  reporter: UnitReporter,
): Promise<void> {
  const { graph, run } = cleared;
  const targets = new Map(
    manifest.targets.filter(({ unit }) => run.has(unit.label)).map((target) => [target.unit.label, target]),
  );
  const context = await openUnitContext(job, manifest, [...targets.values()], cleared.claim);
  const applying: Applying = { ...context, request, cleared, attempts: new Map() };
  const looks = new SecondLooks(context, { ...cleared, changedAt: (label) => changedAt(applying, label) });
  const watched = readByLeftOut(manifest.impact);
  const applyOne = async (now: Applying, target: Target): Promise<UnitOutcome> => {
    const { label } = target.unit;
    const work = (): Promise<UnitOutcome> => applyUnit(now, target);
    const finished = await (watched.has(label) && cleared.mayChange.has(label)
      ? watchingOutputs(now, target, work)
      : work());
    const attempt = now.attempts.get(label);
    if (attempt) now.attempts.set(label, { ...attempt, outputs: appliedOutputs(finished) });
    return finished;
  };
  try {
    const { parallelism } = manifest.impact.settings.apply;
    const options = { parallelism, signal: job.signal, placeOf: directoriesOf(manifest.targets) };
    const outcomes = await runGraph(restrict(graph, run), options, async (label) => {
      const target = targets.get(label);
      if (!target) return false;
      // What cannot be recorded must not be done.
      const { unrecorded } = reporter;
      if (unrecorded === undefined) await reporter.start(target);
      const finished: UnitOutcome =
        unrecorded === undefined
          ? await looks.applyOrPlan(target, (left) => applyOne({ ...applying, ...left }, target))
          : { outcome: { kind: "skipped", unrecorded } };
      await reporter.finish(target, finished);
      return looks.clears(label, finished);
    });
    const skipped = [...targets.values()].filter(({ unit }) => outcomes.get(unit.label)?.kind === "skipped");
    const planned = await looks.planFollowers(skipped, reporter);
    for (const [label, target] of targets) {
      const outcome = outcomes.get(label);
      if (outcome?.kind === "skipped" && !planned.has(label)) await reporter.finish(target, { outcome });
    }
  } finally {
    await context.executor.close();
  }
  await bestEffort(job.log, "correct the list of applied units", () => cleared.settlePins(applying.attempts));
}

/** When this pull request last applied a unit, in this job or before it. */
function changedAt({ attempts, cleared: { records } }: Applying, label: string): number {
  const { statuses, begun } = records;
  return attempts.get(label)?.at ?? Math.max(statuses.get(label)?.changedAt ?? 0, begun.get(label) ?? 0);
}

function applyUnit(applying: Applying, target: Target): Promise<UnitOutcome> {
  const { job, manifest, request, attempts } = applying;
  const { records, mayChange } = applying.cleared;
  const { statuses } = records;
  const { label } = target.unit;
  const status = statuses.get(label);

  return withFreshPlan(applying, target, { purpose: "apply" }, async ({ saved, facts, leavingOpen, isBlockedBy }) => {
    const verdict = guard({
      status,
      fresh: facts,
      mode: manifest.impact.settings.apply.guard,
      force: request.force,
      commandAt: request.askedAt,
      leavingOpen,
      begunAt: records.begun.get(label),
    });
    if (verdict.kind === "refuse") return { outcome: { kind: "plan-changed", objection: verdict.objection } };
    const { basis } = verdict;
    // An empty plan is still applied where that is the only way to run the hook that an earlier apply did not finish.
    const runsHook = facts.afterHook && records.unfinished.has(label) && mayChange.has(label);
    if (facts.summary.changes.length === 0 && !runsHook) return { outcome: { kind: "confirmed", basis } };
    if (basis.kind === "provisional" && (await isBlockedBy("post_plan"))) return { outcome: { kind: "blocked" } };
    if (await isBlockedBy("apply")) return { outcome: { kind: "blocked" } };
    if (job.signal.aborted) return { outcome: { kind: "skipped" } };

    const attempt = { at: job.clock.now(), state: facts.state };
    attempts.set(label, { ...attempt, succeeded: false });
    const { exitCode, output } = await applyLogged(applying, saved, label);
    attempts.set(label, { ...attempt, succeeded: exitCode === 0 });
    if (exitCode === 0) return { outcome: { kind: "applied", basis, counts: appliedCounts(output) }, output };
    const unlisted = (status?.kind === "planned" && !status.plan.changes) || undefined;
    return { outcome: { kind: "apply-failed", basis, error: errorsIn(job.redactor.redact(output)), unlisted }, output };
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
