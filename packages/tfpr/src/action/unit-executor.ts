import { mkdtemp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import { memoize, once } from "@tf-pr-ops/core/text/memoize";
import { restoreProviders, saveProviders } from "@tf-pr-ops/runner/providers/actions-cache";
import { createPlanner } from "@tf-pr-ops/runner/saved-plan/create-planner";
import type { Planner } from "@tf-pr-ops/runner/saved-plan/planner";
import { gatesUsed, runSteps } from "@tf-pr-ops/runner/steps/run-steps";
import { exportTree } from "../adapters/git/export-tree.ts";
import type { JobLog, UnitExecutor } from "../ports/job.ts";
import { type Runtime, requiredEnv } from "./runtime.ts";
import { toolInstaller } from "./tools.ts";

export interface UnitExecutorSettings {
  readonly runtime: Runtime;
  readonly env: Readonly<Record<string, string>>;
  readonly log: JobLog;
  readonly manifest: Manifest;
  readonly targets: readonly Target[];
}

/** The real tools. Each is installed when a unit first needs it, so a missing one fails that unit with its fix. */
export async function openExecutor({
  runtime,
  env: unitEnv,
  log,
  manifest,
  targets,
}: UnitExecutorSettings): Promise<UnitExecutor> {
  const { signal, engineDir } = runtime;
  const { engine, steps } = manifest.impact.settings;
  const { locksState, savesProviderCache } = policyFor(manifest.request);
  const env = locksState
    ? unitEnv
    : { ...unitEnv, TF_CLI_ARGS_plan: `${unitEnv.TF_CLI_ARGS_plan ?? ""} -lock=false`.trim() };
  const root = requiredEnv(runtime, "GITHUB_WORKSPACE");
  const scratch = await mkdtemp(join(requiredEnv(runtime, "RUNNER_TEMP"), "tfpr-base-"));
  const baseRoot = once(async () => {
    await exportTree(root, manifest.base, scratch);
    return scratch;
  });
  const filesOf = async ({ operation }: Pick<Target, "operation">): Promise<string> =>
    operation.kind === "destroy" ? baseRoot() : root;
  const planners: Planner[] = [];

  const tools = toolInstaller({
    root,
    env,
    log,
    versions: runtime.input("versions"),
    githubToken: runtime.input("token"),
  });
  const plannerIn = memoize(async (folder: string) => {
    const { findBinary, findTerragrunt } = tools;
    const planner = createPlanner({
      root: folder,
      env: await tools.environment([]),
      engine,
      signal,
      findBinary,
      findTerragrunt,
    });
    planners.push(planner);
    return planner;
  });
  const providers = await restoreProviders({ root, unitDirs: targets.map(({ unit }) => unit.dir), env, log });

  return {
    plan: async (request) => (await plannerIn(await filesOf(request))).plan(request),
    readState: async (side, unit) => (await plannerIn(side === "base" ? await baseRoot() : root)).readState(unit),
    readBaseSecrets: async (unit) => (await plannerIn(await baseRoot())).readSecrets(unit),
    readJson: ({ jsonPath }) => readFile(jsonPath, "utf8"),

    async runSteps(stage, target, plan) {
      if (steps[stage].length === 0) return [];
      const { label, dir } = target.unit;
      const files = await filesOf(target);
      const place = { label, dir: join(files, dir), root: files, baseRoot, engineDir, planJsonPath: plan?.jsonPath };
      return runSteps({
        stage,
        steps: steps[stage],
        ...place,
        env: await tools.environment(gatesUsed(steps[stage])),
        signal,
      });
    },

    async close() {
      for (const planner of planners) await planner.close();
      if (savesProviderCache) await saveProviders(providers);
      await rm(scratch, { recursive: true, force: true });
    },
  };
}
