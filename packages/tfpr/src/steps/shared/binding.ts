import { createHash } from "node:crypto";
import { jobIn, matrixEntry } from "@tf-pr-ops/core/decide/jobs";
import type { Manifest, UnitJob } from "@tf-pr-ops/core/stored/manifest";
import type { Job } from "../../ports/job.ts";
import { readManifest } from "../../state/artifacts.ts";

/** What the workflow says of a job. It comes from discovery's outputs, which no later job can change. */
export interface Binding {
  /** The GitHub environment of its matrix entry, or empty. */
  readonly environment: string;
  /** Empty in a run with no environments. */
  readonly manifestDigest: string;
}

/** For a manifest as `readManifest` gives it, since that fixes the order of its keys. */
export function digestOf(manifest: Manifest): string {
  return createHash("sha256").update(JSON.stringify(manifest)).digest("hex");
}

/**
 * Stops a job that is not bound to its units' environment. Any job can replace an artifact, so it also stops at a
 * manifest that is not discovery's: dev's code must not edit prod's rules.
 */
export async function checkBinding(
  job: Pick<Job, "artifacts" | "clock" | "repository">,
  which: Pick<UnitJob, "id" | "mode">,
  binding: Binding,
): Promise<void> {
  const manifest = await readManifest(job);
  if (binding.manifestDigest !== "" && binding.manifestDigest !== digestOf(manifest))
    throw new Error("The run's manifest is not the one that discovery wrote. Start the run again.");
  const { environment = "" } = matrixEntry(jobIn(manifest, which), manifest.impact.settings);
  if (binding.environment !== environment) {
    throw new Error(
      `This job's units need the GitHub environment "${environment}", and its input environment is "${binding.environment}". ` +
        "Call the reusable workflows, or bind your jobs to the entries of discover's outputs matrix and waves, as they do.",
    );
  }
}
