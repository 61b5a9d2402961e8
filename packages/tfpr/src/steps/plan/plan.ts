import { refuseStale } from "@tf-pr-ops/core/decide/admission";
import { lockedBy } from "@tf-pr-ops/core/decide/apply-order";
import { planOrder, targetsOf } from "@tf-pr-ops/core/decide/jobs";
import { Standby, withStandby } from "@tf-pr-ops/core/decide/left-out/standby";
import { withReason } from "@tf-pr-ops/core/decide/left-out/targets";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { directoriesOf, labelsOf } from "@tf-pr-ops/core/decide/targets";
import { runGraph } from "@tf-pr-ops/core/graph/scheduler";
import type { Claim } from "@tf-pr-ops/core/stored/claim";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import { isForPullRequest } from "@tf-pr-ops/core/stored/request";
import type { Outcome } from "@tf-pr-ops/core/stored/results";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Job } from "../../ports/job.ts";
import { tellWaiters } from "../../publish/other-pull-requests.ts";
import { UnitReporter } from "../../publish/unit-reporter.ts";
import { readManifest } from "../../state/artifacts.ts";
import { observeJournal } from "../../state/journal.ts";
import { claimForPlan } from "../../state/ledger.ts";
import { Chain } from "../shared/chain.ts";
import { openUnitContext } from "../shared/unit-context.ts";
import { forceUnlock } from "./force-unlock.ts";
import { knownRefusals } from "./known-refusals.ts";

/** The plan step: plans and reports one job's share of the run's units. */
export async function plan(job: Job, shard: number): Promise<void> {
  const manifest = await readManifest(job);
  const { request } = manifest;
  const targets = targetsOf(manifest, { id: shard, mode: "plan" });
  if (policyFor(request).mode === "force-unlock") return forceUnlock(job, manifest, targets);
  const reporter = new UnitReporter(job, manifest);
  const finishAll = async (outcome: Outcome): Promise<void> => {
    for (const target of targets) await reporter.finish(target, { outcome });
    return reporter.close(shard);
  };

  if (isForPullRequest(request)) {
    const refusal = refuseStale(request, await job.pulls.get(request.pr));
    await observeJournal(job, request);
    if (refusal) return finishAll({ kind: "superseded", refusal });
  }
  let claimed: Claimed;
  try {
    claimed = manifest.claim
      ? { claim: manifest.claim, refused: manifest.refused }
      : await claimHere(job, manifest, targets);
  } catch (error) {
    return finishAll({ kind: "failed", error: messageOf(error) });
  }

  const { claim, refused } = claimed;
  // Where only the ledger could call for a plan, and does not, no tool is needed.
  if (targets.length > 0 || Object.values(claim.units).some(({ doubt }) => doubt))
    await planShare(
      job,
      withStandby({ ...manifest, refused }, labelsOf(manifest.standby ?? [])),
      shard,
      claim,
      reporter,
    );
  await reporter.close(shard);
}

/** The manifest has the run's units on standby among its targets. */
async function planShare(
  job: Job,
  manifest: Manifest,
  shard: number,
  claim: Claim,
  reporter: UnitReporter,
): Promise<void> {
  const targets = targetsOf(manifest, { id: shard, mode: "plan" });
  const context = await openUnitContext(job, manifest, targets, claim);
  const byLabel = new Map(targets.map((target) => [target.unit.label, target]));
  const { runsGates } = policyFor(manifest.request);
  const free = targets.filter(({ unit }) => !obstacleTo(unit.label, manifest, claim));
  const standby = new Standby({
    manifest,
    own: new Set(byLabel.keys()),
    isDoubted: (label) => claim.units[label]?.doubt !== undefined,
    plan: async (entry) => (obstacleTo(entry.unit.label, manifest, claim) ? undefined : chain.planUnit(entry)),
  });
  const chain: Chain = new Chain(
    context,
    free,
    async ({ isBlockedBy }) => ({
      outcome: { kind: runsGates && (await isBlockedBy("post_plan")) ? "blocked" : "planned" },
    }),
    (label) => standby.isLeftOut(label),
  );
  try {
    const options = { parallelism: job.options.parallelism, signal: job.signal, placeOf: directoriesOf(targets) };
    await runGraph(planOrder(targets, manifest), options, async (label) => {
      const target = byLabel.get(label);
      if (!target) return false;
      if (await standby.isLeftOut(label)) return true;
      await reporter.start(target);
      const outcome = obstacleTo(label, manifest, claim);
      const { earlierWork, doubt } = claim.units[label] ?? {};
      const finished = outcome ? { outcome } : { ...(await chain.plan(target)), earlierWork };
      await reporter.finish(withReason(target, doubt ?? (await standby.reasonFor(label))), finished);
      return true;
    });
  } finally {
    await context.executor.close();
  }
}

interface Claimed extends Pick<Manifest, "refused"> {
  readonly claim: Claim;
}

/** The Azure table needs a sign-in, which only jobs with an environment have. */
async function claimHere(job: Job, manifest: Manifest, targets: readonly Target[]): Promise<Claimed> {
  const { value, ledger, freed } = await claimForPlan(job, manifest, labelsOf(targets));
  await tellWaiters(job, freed, manifest.request.pr);
  return { claim: value, refused: await knownRefusals(job, manifest, ledger) };
}

/** Why a unit is not planned at all. */
function obstacleTo(label: string, { request, impact }: Manifest, claim: Claim): Outcome | undefined {
  const { holder, damaged } = claim.units[label] ?? {};
  if (holder) return lockedBy(holder);
  if (damaged !== undefined && request.pr !== undefined)
    return { kind: "refused", refusal: { kind: "damaged-row", place: damaged } };
  const problem = impact.problems.find((each) => each.label === label);
  return problem && { kind: "failed", error: problem.message };
}
