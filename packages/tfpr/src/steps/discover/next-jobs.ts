import { type MatrixEntry, matrixEntry } from "@tf-pr-ops/core/decide/jobs";
import { leftOutLog } from "@tf-pr-ops/core/report/left-out";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import type { Job } from "../../ports/job.ts";
import { logGroup } from "../../publish/log-group.ts";
import { readManifest, writeManifest } from "../../state/artifacts.ts";
import { digestOf } from "../shared/binding.ts";

export interface NextJobs {
  /** `verdict` runs only the last job. */
  readonly mode: "plan" | "apply" | "verdict";
  /** Never empty: GitHub rejects an empty matrix even on a job that it skips. */
  readonly matrix: readonly MatrixEntry[];
  /** The matrix of each wave. Only for an apply with a unit in an environment. */
  readonly waves: readonly (readonly MatrixEntry[])[] | undefined;
  /** Only for a run with a unit in an environment. */
  readonly manifestDigest: string | undefined;
  /** Whether the claim job must write the ledger before the apply jobs. */
  readonly claim: boolean;
}

/** Writes the manifest, and says which jobs the workflow is to start. */
export async function handOn(job: Job, manifest: Manifest): Promise<NextJobs> {
  const { targets, jobs, impact, writesLedger = false } = manifest;
  const lines = targets.map(({ unit, reasons: [reason] }) => (reason ? `${unit.label} (${reason})` : unit.label));
  job.log.info(lines.length > 0 ? ["Units in this run:", ...lines].join("\n  ") : "Units in this run: none");
  for (const { title, lines } of leftOutLog(manifest)) logGroup(job, title, lines.join("\n"));
  await writeManifest(job, manifest);

  const mode = jobs[0]?.mode ?? "verdict";
  const isBound = jobs.some(({ environment }) => environment !== undefined);
  const entries = (some: Manifest["jobs"]): MatrixEntry[] => some.map((each) => matrixEntry(each, impact.settings));
  const waves = [...new Set(jobs.map(({ wave }) => wave))];
  return {
    mode,
    matrix: jobs.length > 0 ? entries(jobs) : [{ shard: 0 }],
    waves: isBound && mode === "apply" ? waves.map((at) => entries(jobs.filter(({ wave }) => wave === at))) : undefined,
    manifestDigest: isBound ? digestOf(await readManifest(job)) : undefined,
    claim: writesLedger && mode === "apply",
  };
}
