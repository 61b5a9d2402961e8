import { applySequence } from "@tf-pr-ops/core/decide/apply-sequence";
import { leftOutUnits } from "@tf-pr-ops/core/decide/left-out/impact";
import { isMoving } from "@tf-pr-ops/core/decide/moves/impact";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import type { ReportContext } from "@tf-pr-ops/core/report/run-context";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import type { Request } from "@tf-pr-ops/core/stored/request";
import type { RunLink } from "@tf-pr-ops/core/stored/run-marker";
import type { Job } from "../ports/job.ts";

export function runLink({ run }: Pick<Job, "run">, { command, head }: Request): RunLink {
  return { id: run.id, number: run.number, url: run.url, command, head };
}

export function reportContext(job: Pick<Job, "run" | "options">, manifest: Manifest): ReportContext {
  const { request, impact } = manifest;
  const { pr, trigger, baseRef } = request;
  const { mode } = policyFor(request);
  const [present = [], proposed] = [impact.settings.environments, impact.proposedEnvironments];
  const jobs = mode === "apply" ? "apply" : "plan";
  return {
    mode,
    pr,
    run: runLink(job, request),
    trigger,
    baseRef,
    behind: impact.behind,
    baseRefusal: manifest.baseRefusal,
    misconfigured: impact.problems.length > 0,
    sequence: applySequence(manifest),
    operations: new Map(manifest.targets.map(({ unit, operation }) => [unit.label, operation])),
    renamedFrom: new Map(manifest.renames?.map(({ label, to }) => [to, label])),
    movesFrom: new Map(
      impact.units.flatMap(({ unit, base }) => (isMoving(base) ? [[unit.label, base.unit.label]] : [])),
    ),
    leftOut: leftOutUnits(impact).length,
    hasGates: impact.settings.steps.post_plan.length > 0,
    freshApproval: impact.settings.apply.freshApproval,
    environments: present.length > 0 || proposed ? { present, proposed, jobs } : undefined,
    locksOff: whyLocksAreOff(job.options.locksDisabled, manifest),
  };
}

function whyLocksAreOff(disabled: boolean, { request, writesLedger }: Manifest): string | undefined {
  if (disabled) return "`TFPR_DISABLE_LOCKS` is set";
  if (request.pr === undefined || request.trigger.kind === "dispatch") return "a dispatched run takes none";
  return writesLedger === false ? "the caller workflow does not grant `contents: write`" : undefined;
}
