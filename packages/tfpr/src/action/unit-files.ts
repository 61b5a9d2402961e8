import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { ancestors } from "@tf-pr-ops/core/graph/dag";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import { memoize, once } from "@tf-pr-ops/core/text/memoize";
import { type CompletedCheckout, completeCheckout } from "../adapters/git/complete-checkout.ts";
import { findHistoryReader } from "../adapters/git/history-readers.ts";
import type { JobClone } from "../adapters/git/job-clone.ts";
import type { PartSource } from "../adapters/git/part-source.ts";
import type { JobLog } from "../ports/job.ts";
import { type Runtime, requiredEnv } from "./runtime.ts";

type Side = "base" | "head";

export interface UnitFilesSettings {
  readonly runtime: Runtime;
  readonly env: Readonly<Record<string, string>>;
  readonly clone: JobClone;
  /** Whether the checkout gets the whole history. Undefined leaves it to what the units seem to need. */
  readonly history: boolean | undefined;
  readonly parts: PartSource;
  readonly log: JobLog;
  readonly manifest: Manifest;
  readonly targets: readonly Target[];
}

/** The folders in which a job runs. Each call throws if the folder lacks a submodule or LFS file that is read. */
export interface UnitFiles {
  forUnit(side: Side, unit: UnitRef): Promise<string>;
  /** A unit that neither side has, from the commit that applied it. */
  forStray(commit: string, unit: UnitRef): Promise<string>;
  /** Steps take their rules from the base branch. */
  forSteps(): Promise<string>;
  close(): Promise<void>;
}

/** Completes the job's checkout now, and exports the base branch's files when they are first needed. */
export async function openUnitFiles({
  runtime,
  env,
  clone,
  history,
  parts,
  log,
  manifest,
  targets,
}: UnitFilesSettings): Promise<UnitFiles> {
  const { settings, units, removed } = manifest.impact;
  const steps = Object.values(settings.steps).flat();
  const complete = async (dir: string, labels: string[]): Promise<CompletedCheckout & { dir: string }> => {
    const completed = await completeCheckout(dir, parts, { labels, steps, env });
    for (const warning of completed.warnings) log.warn(warning);
    return { ...completed, dir };
  };

  const root = requiredEnv(runtime, "GITHUB_WORKSPACE");
  const own = targets.map(({ unit }) => unit.label);
  // A review plans the units upstream of its own too.
  const labels = [
    ...new Set([...own, ...ancestors(new Map(units.map(({ unit, after }) => [unit.label, after])), own)]),
  ];
  const reader = history === undefined ? await findHistoryReader(root, parts, { labels, steps, env }) : undefined;
  if (reader !== undefined)
    log.info(`Fetching the whole history for ${reader}. TFPR_FETCH_HISTORY=false turns this off.`);
  if (history || reader !== undefined) await clone.completeHistory();
  const head = await complete(root, labels);
  const scratch = await mkdtemp(join(requiredEnv(runtime, "RUNNER_TEMP"), "tfpr-base-"));
  const base = once(async () => {
    await clone.export(manifest.base, scratch);
    // A renamed unit's state is read under its former label.
    const former = [
      ...removed,
      ...units.flatMap(({ unit, base }) => (base && labels.includes(unit.label) ? [base] : [])),
    ];
    return complete(scratch, [...labels, ...former.map(({ unit }) => unit.label)]);
  });
  const exported: string[] = [];
  const applied = memoize(async (commit: string) => {
    const dir = await mkdtemp(join(requiredEnv(runtime, "RUNNER_TEMP"), "tfpr-applied-"));
    exported.push(dir);
    await clone.export(commit, dir);
    const former = units.flatMap(({ base }) => (base ? [base, ...(base.copies ?? [])] : []));
    const strays = [...removed, ...former].filter(({ from, unit }) => (from ?? unit.leftBy)?.commit === commit);
    return complete(dir, [...own, ...strays.map(({ unit }) => unit.label)]);
  });

  return {
    async forStray(commit, { label }) {
      const { dir, refusals } = await applied(commit);
      if (refusals.has(label)) throw new Error(refusals.get(label));
      return dir;
    },
    async forUnit(side, { label, leftBy }) {
      const { dir, refusals } = side === "head" ? head : await (leftBy ? applied(leftBy.commit) : base());
      if (refusals.has(label)) throw new Error(refusals.get(label));
      return dir;
    },
    async forSteps() {
      const { dir, stepsRefusal = head.stepsRefusal } = await base();
      if (stepsRefusal !== undefined) throw new Error(stepsRefusal);
      return dir;
    },
    async close() {
      for (const dir of [scratch, ...exported]) await rm(dir, { recursive: true, force: true });
    },
  };
}
