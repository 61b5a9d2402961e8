import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { PlainRef } from "@tf-pr-ops/core/stored/unit";
import type { ExtraArguments } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import type { RunContext } from "../execution/context.ts";
import type { NativeUnit } from "../execution/open-unit.ts";
import { NO_CONFIG, type PreparedUnit } from "../execution/prepared-unit.ts";
import { dataDirOf } from "../execution/tool-run.ts";
import { LOCK_FILE } from "../providers/lock-file.ts";
import { readText } from "../read-file.ts";

/** Who last used a directory. */
interface Tenant {
  readonly tool: string;
  readonly settings: string;
  /** As it was before any `init` of this run. */
  readonly lockFile: string | undefined;
}

const tenants = new WeakMap<RunContext, Map<string, Tenant>>();

/** A plain root runs in its own directory, as a unit whose only settings are those of its entry in `projects.yml`. */
export async function openPlainRoot(context: RunContext, root: PlainRef, directory: string): Promise<NativeUnit> {
  if (!existsSync(directory))
    throw new Error(`The directory ${root.dir} does not exist. Correct its entry in projects.yml.`);
  const binary = await context.binary(directory, undefined, root.tool);
  const module = context.inspectModule(directory);
  const common = { name: root.label, arguments: [], optionalVarFiles: [] };
  const inWorkspace = (name = ""): ExtraArguments["envVars"] =>
    root.workspace === undefined ? { ...root.env } : { ...root.env, TF_WORKSPACE: name };
  const extraArguments: ExtraArguments[] = [
    {
      ...common,
      commands: ["init"],
      arguments: (root.backendConfig ?? []).map((value) => `-backend-config=${value}`),
      requiredVarFiles: module.initReadsVariables ? root.varFiles : [],
      // `init` refuses a workspace that does not exist yet, which `plan` accepts.
      envVars: inWorkspace(selectsAtInit(module) ? root.workspace : undefined),
    },
    {
      ...common,
      commands: ["plan", "apply", "destroy"],
      requiredVarFiles: root.varFiles,
      envVars: inWorkspace(root.workspace),
    },
  ];
  const config = { ...NO_CONFIG, terraform: { ...NO_CONFIG.terraform, extraArguments } };
  const unit = { directory, workingDir: directory, config, binary, module };
  await context.exclusively(directory, async () => takeOver(context, root, unit));
  return { kind: "native", unit, uses: [], secrets: [] };
}

function selectsAtInit({ backend }: PreparedUnit["module"]): boolean {
  return backend === "cloud" || backend === "remote";
}

/**
 * Drops what the `init` of another project left in the directory. A data directory for each would be simpler, but it
 * would change the `path.module` of every fetched module, and so the plans.
 */
function takeOver(context: RunContext, root: PlainRef, { directory, binary, module }: PreparedUnit): void {
  const byDirectory = getOrAdd(tenants, context, () => new Map<string, Tenant>());
  const last = byDirectory.get(directory);
  const lockPath = join(directory, LOCK_FILE);
  const lockFile = last ? last.lockFile : readText(lockPath);
  const settings = JSON.stringify([binary.title, root.backendConfig, root.env]);
  byDirectory.set(directory, { tool: binary.title, settings, lockFile });
  if (!last || last.settings === settings) return;

  const dataDir = dataDirOf({ cwd: directory, env: { ...context.options.env, ...root.env } });
  rmSync(join(dataDir, "terraform.tfstate"), { force: true });
  if (selectsAtInit(module)) rmSync(join(dataDir, "environment"), { force: true });
  // Each tool rewrites the lock file for its own registry, and drops the versions that the other had locked.
  if (last.tool === binary.title) return;
  if (lockFile === undefined) rmSync(lockPath, { force: true });
  else writeFileSync(lockPath, lockFile);
}
