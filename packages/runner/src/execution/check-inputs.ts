import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { flagsIn, flagValue, varFileOf } from "@tf-pr-ops/core/terraform/arguments";
import { defaultOf, moduleFileNames, parseModuleFile, readVarFile } from "@tf-pr-ops/core/terraform/module-files";
import { extraArguments } from "@tf-pr-ops/core/terragrunt/resolve/extra-arguments";
import { AUTOMATIC_VAR_FILES } from "@tf-pr-ops/core/units/unit-definition";
import type { Logger } from "../log.ts";
import type { RunContext } from "./context.ts";
import { readOutputs } from "./dependency-outputs.ts";
import { evaluate } from "./evaluate.ts";
import { type Fallback, fallbackFor, fallbackForRun, layoutOrFallback } from "./fallback.ts";
import { NO_CONFIG, type PreparedUnit } from "./prepared-unit.ts";
import { prepareWorkingCopy } from "./working-copy.ts";

export interface InputCheck {
  readonly kind: "checked";
  /** Variables that have no default and are given nothing. */
  readonly missing: readonly string[];
  /** What is given and is no variable. */
  readonly unused: readonly string[];
}

/** Compares what a unit gives its module with what that declares. It fetches the source, and runs no `init`. */
export async function checkInputs(
  context: RunContext,
  configPath: string,
  log: Logger,
): Promise<InputCheck | Fallback> {
  const everyUnit = fallbackForRun(context);
  if (everyUnit) return everyUnit;
  // A rendering names every input, even one whose value waits for a dependency.
  const request = { configPath, args: ["render"], log, mockMissingState: true };
  const withoutState = { ...request, readOutputs: async () => ({ values: new Map(), secrets: [] }) };
  const rendered = await evaluate(context, withoutState, (host) => context.resolver.render(configPath, host));
  if (rendered.kind === "fallback") return fallbackFor(context, rendered.reasons);
  const answer = await evaluate(context, { ...request, readOutputs: (path) => readOutputs(context, path) }, (host) =>
    context.resolver.resolvePart(configPath, host, (config) => {
      const { terraform, generate, downloadDir, terraformBinary, settingLocation } = config;
      return { ...NO_CONFIG, terraform, generate, downloadDir, terraformBinary, settingLocation };
    }),
  );
  if (answer.kind === "fallback") return fallbackFor(context, answer.reasons);
  const config = answer.value;
  const layout = layoutOrFallback(context, configPath, config, false);
  if ("reason" in layout) return layout;
  const binary = await context.binary(dirname(configPath), config.terraformBinary);
  const unit = await prepareWorkingCopy(context, { configPath, config, layout, binary, log });
  // It has no backend and no inputs, so a dependent must not read outputs in it.
  context.prepared.delete(configPath);

  const { tree } = context;
  const files = moduleFileNames(tree, unit.workingDir).map((name) =>
    parseModuleFile(unit.workingDir, name, tree.read(join(unit.workingDir, name)) ?? ""),
  );
  for (const { error } of files) if (error) throw error;
  const declared = new Set(unit.module.variables?.keys());
  const { inputs } = JSON.parse(rendered.value) as { inputs?: object | null };
  const given = new Set([...Object.keys(inputs ?? {}), ...namesGivenOtherwise(context, unit)]);
  return {
    kind: "checked",
    missing: [...declared].filter((name) => !given.has(name) && !defaultOf(files, name)).sort(),
    unused: [...given].filter((name) => !declared.has(name)).sort(),
  };
}

/** By the environment, by `extra_arguments` for any command, and by the var files that the tool loads unasked. */
function namesGivenOtherwise({ tree, options }: RunContext, { config, directory, workingDir }: PreparedUnit): string[] {
  const blocks = config.terraform.extraArguments;
  const variables = [options.env, ...blocks.map(({ envVars }) => envVars)].flatMap((env) => Object.keys(env));
  const flags = blocks.flatMap((block) =>
    flagsIn(extraArguments([block], block.commands[0] ?? "", (file) => existsSync(resolve(directory, file)))),
  );
  const automatic = (tree.list(workingDir) ?? [])
    .map(({ name }) => name)
    .filter((name) => AUTOMATIC_VAR_FILES.some((pattern) => pattern.test(name)));
  return [
    ...variables.flatMap((name) => /^TF_VAR_(.+)/s.exec(name)?.[1] ?? []),
    ...flags.flatMap((flag) => flagValue(flag, "var")?.split("=", 1) ?? []),
    ...[...automatic, ...flags.flatMap((flag) => varFileOf(flag) ?? [])].flatMap((file) => [
      ...(readVarFile(tree, resolve(workingDir, file))?.keys() ?? []),
    ]),
  ];
}
