import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import type { ReportContext } from "@tf-pr-ops/core/report/run-context";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import type { Request } from "@tf-pr-ops/core/stored/request";
import type { RunLink } from "@tf-pr-ops/core/stored/run-marker";
import type { Job } from "../ports/job.ts";

export function runLink({ run }: Pick<Job, "run">, { command, head }: Request): RunLink {
  return { id: run.id, number: run.number, url: run.url, command, head };
}

export function reportContext(job: Pick<Job, "run" | "options">, { request, impact }: Manifest): ReportContext {
  const { pr, trigger, baseRef } = request;
  const { mode, locks } = policyFor(request);
  return {
    mode,
    pr,
    run: runLink(job, request),
    trigger,
    baseRef,
    behind: impact.behind,
    locksOff: job.options.locksOff ?? (locks === "take" ? undefined : "a dispatched run takes none"),
  };
}
