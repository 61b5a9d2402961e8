import { existsSync } from "node:fs";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import type { ExtraArguments } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import type { RunContext } from "../execution/context.ts";
import type { NativeUnit } from "../execution/open-unit.ts";
import { NO_CONFIG } from "../execution/prepared-unit.ts";

/** A plain root runs in its own directory, as a unit whose only settings are its workspace and its var files. */
export async function openPlainRoot(
  context: RunContext,
  root: Extract<UnitRef, { kind: "plain" }>,
  directory: string,
): Promise<NativeUnit> {
  if (!existsSync(directory))
    throw new Error(`The directory ${root.dir} does not exist. Correct its entry in projects.yml.`);
  const binary = await context.binary(directory);
  const module = context.inspectModule(directory);
  const settings = (
    commands: string[],
    requiredVarFiles: readonly string[],
    workspace: string | undefined,
  ): ExtraArguments => ({
    name: root.label,
    commands,
    arguments: [],
    requiredVarFiles,
    optionalVarFiles: [],
    envVars: root.workspace === undefined ? {} : { TF_WORKSPACE: workspace ?? "" },
  });
  // `init` refuses a workspace that does not exist yet, which `plan` accepts. Only these two backends need it at `init`.
  const initWorkspace = module.backend === "cloud" || module.backend === "remote" ? root.workspace : undefined;
  const extraArguments = [
    settings(["init"], module.initReadsVariables ? root.varFiles : [], initWorkspace),
    settings(["plan"], root.varFiles, root.workspace),
  ];
  const config = { ...NO_CONFIG, terraform: { ...NO_CONFIG.terraform, extraArguments } };
  return { kind: "native", unit: { directory, workingDir: directory, config, binary, module }, uses: [], secrets: [] };
}
