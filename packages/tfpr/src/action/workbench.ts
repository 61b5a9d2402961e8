import { mkdtemp, readFile, rm } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import { restoreProviders, saveProviders } from "@tf-pr-ops/runner/providers/actions-cache";
import { createPlanner } from "@tf-pr-ops/runner/saved-plan/create-planner";
import type { Planner } from "@tf-pr-ops/runner/saved-plan/planner";
import { gatesUsed, runSteps } from "@tf-pr-ops/runner/steps/run-steps";
import { provideBinary, provideTool } from "@tf-pr-ops/runner/tools/provide";
import { z } from "zod";
import { messageOf } from "../flow/errors.ts";
import type { JobLog, Workbench } from "../flow/ports.ts";
import { exportTree } from "../git/export-tree.ts";
import { once } from "./once.ts";
import { type Runtime, requiredEnv } from "./runtime.ts";

const version = z.coerce.string().optional();
const versionsSchema = z.object({ opentofu_version: version, terraform_version: version, terragrunt_version: version });

export interface WorkbenchSettings {
  readonly runtime: Runtime;
  readonly env: Readonly<Record<string, string>>;
  readonly log: JobLog;
  readonly manifest: Manifest;
  readonly targets: readonly Target[];
}

/** The real tools. Each is installed when a unit first needs it, so a missing one fails that unit with its fix. */
export async function openWorkbench({
  runtime,
  env: unitEnv,
  log,
  manifest,
  targets,
}: WorkbenchSettings): Promise<Workbench> {
  const { signal, engineDir } = runtime;
  const { engine, steps } = manifest.impact.settings;
  const drift = manifest.request.command === "drift";
  // A drift plan changes nothing, so it must not hold a state lock against an apply.
  const env = drift
    ? { ...unitEnv, TF_CLI_ARGS_plan: `${unitEnv.TF_CLI_ARGS_plan ?? ""} -lock=false`.trim() }
    : unitEnv;
  const root = requiredEnv(runtime, "GITHUB_WORKSPACE");
  const scratch = await mkdtemp(join(requiredEnv(runtime, "RUNNER_TEMP"), "tfpr-base-"));
  const baseRoot = once(async () => {
    await exportTree(root, manifest.base, scratch);
    return scratch;
  });

  const inputs = versionsSchema.parse(JSON.parse(runtime.input("versions") || "{}"));
  const versions = {
    tofu: inputs.opentofu_version,
    terraform: inputs.terraform_version,
    terragrunt: inputs.terragrunt_version,
  };
  const tools = { root, env, versions, log, githubToken: runtime.input("token") };
  const binaries = {
    chosen: once(() => provideBinary(tools)),
    tofu: once(() => provideTool("tofu", tools)),
    terraform: once(() => provideTool("terraform", tools)),
  };
  const findTerragrunt = once(() => provideTool("terragrunt", tools));
  const gateFolders = new Map(
    gatesUsed(Object.values(steps).flat()).map((gate) => [
      gate,
      once(async () => dirname(await provideTool(gate, tools))),
    ]),
  );

  const planners = new Map<string, Planner>();
  const plannerIn = (folder: string): Planner => {
    const findBinary = (name: "tofu" | "terraform" | undefined): Promise<string> => binaries[name ?? "chosen"]();
    const planner =
      planners.get(folder) ?? createPlanner({ root: folder, env, engine, signal, findTerragrunt, findBinary });
    planners.set(folder, planner);
    return planner;
  };
  const providers = await restoreProviders({ root, unitDirs: targets.map(({ unit }) => unit.dir), env, log });

  return {
    plan: async (request) => plannerIn(request.destroy ? await baseRoot() : root).plan(request),
    readJson: ({ jsonPath }) => readFile(jsonPath, "utf8"),

    async runSteps(stage, { unit, destroy }, plan) {
      if (steps[stage].length === 0) return [];
      // A gate whose tool could not be installed then reports that it could not run.
      const installing = gatesUsed(steps[stage]).map((gate) =>
        gateFolders
          .get(gate)?.()
          .catch((error) => log.warn(messageOf(error))),
      );
      const path = [...(await Promise.all(installing)), env.PATH].filter(Boolean).join(delimiter);
      const files = destroy ? await baseRoot() : root;
      const place = { label: unit.label, dir: join(files, unit.dir), root: files, baseRoot, engineDir };
      return runSteps({
        stage,
        steps: steps[stage],
        ...place,
        planJsonPath: plan?.jsonPath,
        env: { ...env, PATH: path },
        signal,
      });
    },

    async close() {
      for (const planner of planners.values()) await planner.close();
      // Only a drift job may write to the cache, as only it runs no code from a pull request.
      if (drift) await saveProviders(providers);
      await rm(scratch, { recursive: true, force: true });
    },
  };
}
