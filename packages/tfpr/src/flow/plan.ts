import { refuseStale } from "@tf-pr-ops/core/decide/admission";
import { shareOf, takesLocks } from "@tf-pr-ops/core/decide/scope";
import { runGraph } from "@tf-pr-ops/core/graph/scheduler";
import type { Target } from "@tf-pr-ops/core/stored/manifest";
import type { Request } from "@tf-pr-ops/core/stored/request";
import type { Outcome } from "@tf-pr-ops/core/stored/results";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { readManifest } from "./artifacts.ts";
import { abandonedHolders, claim, type IsAbandoned } from "./locking.ts";
import type { Job } from "./ports.ts";
import { type Workplace, withFreshPlan } from "./unit-plan.ts";
import { type Happened, UnitReporter } from "./unit-reporter.ts";

/** The plan step: locks, plans and reports one job's share of the run's units. */
export async function plan(job: Job, shard: number): Promise<void> {
  const manifest = await readManifest(job);
  const { request } = manifest;
  const share = new Map(shareOf(manifest, shard).map((target) => [target.unit.label, target]));
  const reporter = new UnitReporter(job, manifest);

  const refusal = request.pr === undefined ? undefined : refuseStale(request, await job.pulls.get(request.pr));
  if (refusal) {
    for (const target of share.values()) await reporter.finish(target, { outcome: { kind: "superseded", refusal } });
    return reporter.close(shard);
  }

  const isAbandoned = abandonedHolders(job.pulls);
  const bench = await job.openWorkbench(manifest, [...share.values()]);
  try {
    const unordered = new Map([...share.keys()].map((label) => [label, []]));
    await runGraph(unordered, { parallelism: job.options.parallelism, signal: job.signal }, async (label) => {
      const target = share.get(label);
      if (!target) return false;
      await reporter.start(target);
      const obstacle = await lock(job, request, label, isAbandoned);
      await reporter.finish(
        target,
        obstacle ? { outcome: obstacle } : await planUnit({ job, manifest, bench }, target),
      );
      return true;
    });
  } finally {
    await bench.close();
  }
  await reporter.close(shard);
}

/** Gives the outcome that stops the unit, if there is one. A dispatch takes no lock, and still respects others'. */
async function lock(job: Job, request: Request, label: string, isAbandoned: IsAbandoned): Promise<Outcome | undefined> {
  const { locks } = job;
  const { pr } = request;
  if (!locks || pr === undefined) return undefined;
  try {
    const owner = takesLocks(request)
      ? await claim(locks, { label, pr, now: job.now(), isAbandoned })
      : (await locks.get(label))?.pr;
    const free = owner === undefined || owner === pr || (await isAbandoned(owner));
    return free ? undefined : { kind: "locked", owner };
  } catch (error) {
    return { kind: "failed", error: messageOf(error) };
  }
}

async function planUnit(place: Workplace, target: Target): Promise<Happened> {
  const problem = place.manifest.impact.problems.find(({ label }) => label === target.unit.label);
  if (problem) return { outcome: { kind: "failed", error: problem.message } };
  // The gates judge changes, and a drift run proposes none.
  const gated = place.manifest.request.command !== "drift";
  return withFreshPlan(place, target, "review", async ({ isBlockedBy }) => ({
    outcome: { kind: gated && (await isBlockedBy("post_plan")) ? "blocked" : "planned" },
  }));
}
