import { existsSync } from "node:fs";
import { join } from "node:path";
import { type UnitVersion, versionOf } from "@tf-pr-ops/core/decide/operation-rules";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { projectEnvForSteps } from "@tf-pr-ops/core/decide/step-environment";
import type { Target } from "@tf-pr-ops/core/stored/manifest";
import type { ToolChoice, UnitRef } from "@tf-pr-ops/core/stored/unit";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import { spelledAs } from "@tf-pr-ops/core/units/extra-env";
import { readProjectsFile } from "@tf-pr-ops/core/units/projects-file";
import { confinedFolderTree } from "@tf-pr-ops/runner/folder-tree";
import { restoreProviders, saveProviders } from "@tf-pr-ops/runner/providers/actions-cache";
import { fileBytes } from "@tf-pr-ops/runner/read-file";
import { createPlanner } from "@tf-pr-ops/runner/saved-plan/create-planner";
import type { Planner } from "@tf-pr-ops/runner/saved-plan/planner";
import { gatesUsed, runSteps } from "@tf-pr-ops/runner/steps/run-steps";
import type { UnitExecutor } from "../ports/job.ts";
import { reportIgnored } from "./ignored-settings.ts";
import { requiredEnv } from "./runtime.ts";
import { toolInstaller } from "./tools.ts";
import { openUnitFiles, type UnitFilesSettings } from "./unit-files.ts";

export interface ExecutorSettings extends UnitFilesSettings {
  hide(secrets: readonly string[]): void;
}

/** The real tools. Each is installed when a unit first needs it, so a missing one fails that unit with its fix. */
export async function openExecutor(settings: ExecutorSettings): Promise<UnitExecutor> {
  const { runtime, env: unitEnv, log, manifest, targets } = settings;
  const { signal, engineDir } = runtime;
  const { engine, steps, extraEnv = [] } = manifest.impact.settings;
  const { locksState, savesProviderCache } = policyFor(manifest.request);
  // For the hooks and steps that run a plan of their own.
  const env = locksState ? unitEnv : withoutLock(unitEnv);
  const unset = extraEnv.filter((name) => (env[name] ?? env[name.toUpperCase()]) === undefined);
  if (unset.length > 0)
    log.warn(`extra_env names ${unset.join(", ")}, which this job lacks. Set it as a variable, or in TFPR_ENV.`);
  const root = requiredEnv(runtime, "GITHUB_WORKSPACE");
  reportIgnored(targets, root, env, log);
  const folders = await openUnitFiles(settings);
  const filesIn = (version: UnitVersion, unit: UnitRef): Promise<string> =>
    typeof version === "string" ? folders.forUnit(version, unit) : folders.forStray(version.commit, unit);
  const filesOf = ({ operation, unit }: Pick<Target, "operation" | "unit">): Promise<string> =>
    filesIn(versionOf(operation), unit);
  const planners: Planner[] = [];

  // The base branch's version of a unit runs on the base branch's `extra_env` and pins.
  const envIn = (folder: string): Record<string, string> => {
    const names = folder === root ? extraEnv : readProjectsFile(confinedFolderTree(folder)).values.extra_env;
    return { ...env, ...spelledAs(names, env) };
  };
  const toolsIn = memoize(async (folder: string) =>
    toolInstaller({ root: folder, env, log, versions: runtime.input("versions"), githubToken: runtime.input("token") }),
  );
  const plannerIn = memoize(async (folder: string) => {
    const { findBinary, findTerragrunt, findSops, searchPath } = await toolsIn(folder);
    // A `run_cmd` may call the tool before its unit's own is known.
    // A unit that is yet to be generated has the pins of its stack.
    const first = targets
      .filter(({ unit }) => unit.kind === "terragrunt")
      .map(({ unit }) => join(folder, unit.dir).replace(/\/\.terragrunt-stack\/.*/s, ""))
      .find((directory) => existsSync(directory));
    const planner = createPlanner({
      root: folder,
      env: { ...envIn(folder), ...(first && { PATH: await searchPath(first, undefined, []) }) },
      engine,
      signal,
      findBinary,
      findTerragrunt,
      findSops,
      catalogPins: manifest.impact.catalogs,
      hide: settings.hide,
      warn: log.warn,
    });
    planners.push(planner);
    return planner;
  });
  const providers = await restoreProviders({ root, unitDirs: targets.map(({ unit }) => unit.dir), env, log });

  return {
    async plan(request) {
      const planner = await plannerIn(await filesOf(request));
      return planner.plan({ ...request, withoutLock: request.withoutLock || !locksState });
    },
    readState: async (side, unit) => (await plannerIn(await folders.forUnit(side, unit))).readState(unit),
    pullState: async (version, unit, how) => (await plannerIn(await filesIn(version, unit))).pullState(unit, how),
    readBaseSecrets: async (unit) => (await plannerIn(await folders.forUnit("base", unit))).readSecrets(unit),
    readHeadSecrets: async (unit) => (await plannerIn(await folders.forUnit("head", unit))).readSecrets(unit),
    openStateLock: async (target) => (await plannerIn(await filesOf(target))).openStateLock(target.unit),
    readJson: async ({ jsonPath }) => fileBytes(jsonPath),

    async runSteps(stage, target, plan) {
      if (steps[stage].length === 0) return [];
      const { label, dir } = target.unit;
      const files = await filesOf(target);
      await (await plannerIn(files)).generate(target.unit);
      const baseRoot = folders.forSteps;
      const place = { label, dir: join(files, dir), root: files, baseRoot, engineDir, planJsonPath: plan?.jsonPath };
      const { searchPath } = await toolsIn(files);
      const PATH = await searchPath(place.dir, toolOf(target.unit), gatesUsed(steps[stage]));
      return runSteps({
        stage,
        steps: steps[stage],
        ...place,
        env: { ...envIn(files), PATH, ...projectEnvForSteps(manifest, target) },
        signal,
      });
    },

    async close() {
      for (const planner of planners) await planner.close();
      if (savesProviderCache) await saveProviders(providers);
      await folders.close();
    },
  };
}

function withoutLock(env: Readonly<Record<string, string>>): Record<string, string> {
  return { ...env, TF_CLI_ARGS_plan: `${env.TF_CLI_ARGS_plan ?? ""} -lock=false`.trim() };
}

function toolOf(unit: UnitRef): ToolChoice | undefined {
  return unit.kind === "plain" ? unit.tool : undefined;
}
