import { reportsAlone } from "@tf-pr-ops/core/decide/left-out/standby";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { isShortOfWrites } from "@tf-pr-ops/core/decide/write-budget";
import { checkName, pendingCheck } from "@tf-pr-ops/core/report/checks";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { PullRequestRequest } from "@tf-pr-ops/core/stored/request";
import { type RunLink, runMarker } from "@tf-pr-ops/core/stored/run-marker";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { count } from "@tf-pr-ops/core/text/plural";
import type { Check } from "../ports/github.ts";
import type { Job } from "../ports/job.ts";
import { openGate } from "./merge-gate.ts";
import { runLink } from "./report-context.ts";

/** Opens the gate and the run's checks, and gives the manifest with their ids. */
export async function announce(
  job: Job,
  request: PullRequestRequest,
  assigned: Manifest,
  earlier: readonly Check[],
): Promise<Manifest> {
  const { head, pr, trigger } = request;
  if (policyFor(request).writesMergeGate) await openGate(job, head);
  if (assigned.targets.length === 0) return assigned;

  const manifest = await withinWriteBudget(job, assigned);
  const run = runLink(job, request);
  const waitsFor = await runAhead(job, pr, earlier);
  const open = (subject: string, label?: string): Promise<number> =>
    job.checks.create(head, checkName(run, subject), pendingCheck({ run, trigger, label, waitsFor }, run.url));
  const targets: Target[] = [];
  for (const target of manifest.targets) {
    const { label } = target.unit;
    targets.push({ ...target, checkId: manifest.grouped ? undefined : await open(label, label) });
  }
  const groupCheckId = manifest.grouped ? await open(count(targets.length, "unit")) : undefined;
  return { ...manifest, targets, groupCheckId, waited: waitsFor && true };
}

/** A run that is short of writes reports as a summary, which takes as many as one unit does. */
async function withinWriteBudget(job: Job, manifest: Manifest): Promise<Manifest> {
  const { grouped, targets, standby = [] } = manifest;
  const reports = [...targets, ...standby].filter((target) => reportsAlone(manifest, target)).length;
  if (grouped || reports === 1) return manifest;
  const used = await job.comments.lastHour().catch((error: unknown) => {
    job.log.warn(`Could not tell how many writes are left: ${messageOf(error)}`);
  });
  return used && isShortOfWrites(used, reports) ? { ...manifest, grouped: true, shortOfWrites: true } : manifest;
}

/** GitHub names only the id of the run that holds the group. The rest is in that run's checks, or in those waiting for it. */
async function runAhead(job: Job, pr: number, earlier: readonly Check[]): Promise<RunLink | undefined> {
  const active = await job.pulls.activeRun(pr).catch(() => undefined);
  if (active === undefined) return undefined;
  const links = earlier
    .flatMap(({ summary }) => runMarker.find(summary) ?? [])
    .flatMap(({ run, waitsFor }) => (waitsFor ? [run, waitsFor] : [run]))
    .filter(({ id }) => id === active);
  return links.find(({ url }) => url.includes("/job/")) ?? links[0];
}
