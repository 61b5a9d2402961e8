import { cutMiddle } from "@tf-pr-ops/core/report/fit";
import { parseStored } from "@tf-pr-ops/core/stored/artifact";
import { type Manifest, manifestFormat } from "@tf-pr-ops/core/stored/manifest";
import type { Results } from "@tf-pr-ops/core/stored/results";
import { resultsFormat, type UnitResult } from "@tf-pr-ops/core/stored/results";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Job } from "../ports/job.ts";

const MANIFEST = "manifest.json";
const resultsName = (shard: number): string => `results-${shard}.json`;

export function writeManifest({ artifacts }: Pick<Job, "artifacts">, manifest: Manifest): Promise<void> {
  return artifacts.write(MANIFEST, JSON.stringify(manifest));
}

export async function readManifest({
  artifacts,
  clock,
  repository,
}: Pick<Job, "artifacts" | "clock" | "repository">): Promise<Manifest> {
  const json = await artifacts.read(MANIFEST);
  if (json === undefined) throw new Error("The run's manifest artifact is missing. Start the run again.");
  const manifest = parseStored(manifestFormat, json, "The run's manifest");
  clock.observe([manifest]);
  if (manifest.impact.catalogs) repository.pinCatalogs?.(manifest.impact.catalogs);
  return manifest;
}

/** The last job shows only a sample of a pull request's plan text, and all of a drifted unit's. */
export function writeResults(
  { artifacts }: Pick<Job, "artifacts">,
  manifest: Manifest,
  shard: number,
  results: readonly UnitResult[],
): Promise<void> {
  const limit = manifest.request.pr === undefined ? 50_000 : 4_000;
  const short = results.map((result) => ({
    ...result,
    output: cutMiddle(result.output, limit),
    steps: result.steps.map((step) => ({ ...step, output: cutMiddle(step.output, 1_000) })),
  }));
  return artifacts.write(resultsName(shard), JSON.stringify({ version: 5, results: short } satisfies Results));
}

/** A missing or damaged file gives no results, which its units' verdicts then show. */
export async function readResults(
  { artifacts, log }: Pick<Job, "artifacts" | "log">,
  manifest: Manifest,
): Promise<UnitResult[]> {
  const results: UnitResult[] = [];
  for (const { id: shard } of manifest.jobs) {
    try {
      const json = await artifacts.read(resultsName(shard));
      if (json !== undefined) results.push(...parseStored(resultsFormat, json, `The result of job ${shard}`).results);
    } catch (error) {
      log.warn(messageOf(error));
    }
  }
  return results;
}
