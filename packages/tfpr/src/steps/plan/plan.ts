import { refuseStale } from "@tf-pr-ops/core/decide/admission";
import { targetsOf } from "@tf-pr-ops/core/decide/jobs";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { runGraph } from "@tf-pr-ops/core/graph/scheduler";
import type { Target } from "@tf-pr-ops/core/stored/manifest";
import type { Outcome } from "@tf-pr-ops/core/stored/results";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Job } from "../../ports/job.ts";
import { type UnitOutcome, UnitReporter } from "../../publish/unit-reporter.ts";
import { readManifest } from "../../state/artifacts.ts";
import type { LockUnit } from "../../state/locks.ts";
import { unitLocker } from "../../state/locks.ts";
import { type UnitContext, withFreshPlan } from "../shared/fresh-plan.ts";

/** The plan step: locks, plans and reports one job's share of the run's units. */
export async function plan(job: Job, shard: number): Promise<void> {
  const manifest = await readManifest(job);
  const { request } = manifest;
  const share = new Map(
    targetsOf(manifest, { id: shard, environment: "plan" }).map((target) => [target.unit.label, target]),
  );
  const reporter = new UnitReporter(job, manifest);

  const refusal = request.pr === undefined ? undefined : refuseStale(request, await job.pulls.get(request.pr));
  if (refusal) {
    for (const target of share.values()) await reporter.finish(target, { outcome: { kind: "superseded", refusal } });
    return reporter.close(shard);
  }

  const lockUnit = unitLocker(job, request);
  const executor = await job.openExecutor(manifest, [...share.values()]);
  try {
    const unordered = new Map([...share.keys()].map((label) => [label, []]));
    await runGraph(unordered, { parallelism: job.options.parallelism, signal: job.signal }, async (label) => {
      const target = share.get(label);
      if (!target) return false;
      await reporter.start(target);
      const obstacle = await lock(lockUnit, label);
      await reporter.finish(
        target,
        obstacle ? { outcome: obstacle } : await planUnit({ job, manifest, executor }, target),
      );
      return true;
    });
  } finally {
    await executor.close();
  }
  await reporter.close(shard);
}

/** Gives the outcome that stops the unit, if there is one. */
async function lock(lockUnit: LockUnit, label: string): Promise<Outcome | undefined> {
  try {
    const owner = await lockUnit(label);
    return owner === undefined ? undefined : { kind: "locked", owner };
  } catch (error) {
    return { kind: "failed", error: messageOf(error) };
  }
}

async function planUnit(context: UnitContext, target: Target): Promise<UnitOutcome> {
  const problem = context.manifest.impact.problems.find(({ label }) => label === target.unit.label);
  if (problem) return { outcome: { kind: "failed", error: problem.message } };
  const { runsGates } = policyFor(context.manifest.request);
  return withFreshPlan(context, target, "review", async ({ isBlockedBy }) => ({
    outcome: { kind: runsGates && (await isBlockedBy("post_plan")) ? "blocked" : "planned" },
  }));
}
