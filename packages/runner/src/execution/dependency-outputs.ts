import { dirname } from "node:path";
import { type Outputs, parseOutputs } from "@tf-pr-ops/core/terraform/outputs";
import { planSettingsIn } from "@tf-pr-ops/core/terraform/split-apply";
import { variableFlagsFor } from "@tf-pr-ops/core/terraform/variable-flags";
import type { UnitConfig } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import { lacksOutputs } from "@tf-pr-ops/core/terragrunt/fallback/terragrunt-log";
import { extraEnvironment } from "@tf-pr-ops/core/terragrunt/resolve/extra-arguments";
import { backendCode } from "@tf-pr-ops/core/terragrunt/resolve/remote-state";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import { quietLogger } from "../log.ts";
import { readFromBackend, withAbsolutePaths } from "./backend-outputs.ts";
import type { Binary } from "./binary.ts";
import type { RunContext } from "./context.ts";
import { type Evaluated, evaluate, MissingOutputs } from "./evaluate.ts";
import { type Fallback, fallbackFor, fallbackForRun, layoutOrFallback } from "./fallback.ts";
import { hasHooks } from "./hooks.ts";
import { workingDirOf } from "./layout.ts";
import { type FinishedProcess, ProcessFailure } from "./logged-process.ts";
import { NO_CONFIG, type PreparedUnit } from "./prepared-unit.ts";
import { withRetries } from "./retry.ts";
import { runTerragrunt } from "./terragrunt.ts";
import { addedArguments, borrowedVariables, runToolCommand } from "./tool-command.ts";
import { prepareWorkingCopy } from "./working-copy.ts";

const OUTPUT = ["output", "-json"];

/** A unit's outputs, read once until its state may have changed. They are empty when it has no state. */
export function readOutputs(context: RunContext, configPath: string): Promise<Outputs> {
  return getOrAdd(context.outputs, configPath, () => read(context, configPath));
}

async function read(context: RunContext, configPath: string): Promise<Outputs> {
  const { last } = await withRetries(context, { rules: undefined, log: context.options.log }, () =>
    readByCheapestMeans(context, configPath),
  );
  const problem = `Cannot read the outputs of ${context.label(dirname(configPath))}: `;
  // Terragrunt cannot run a unit whose own dependencies lack outputs. The mocks that result are never applied.
  if (last.failed && context.options.unattended && lacksOutputs(last.stderr)) return { values: new Map(), secrets: [] };
  if (last.failed) throw new ProcessFailure(last, problem);
  const outputs = parseOutputs(last.stdout);
  if (!outputs) throw new Error(`${problem}${last.title} -json did not print them as JSON.`);
  return outputs;
}

/** The cheapest way first: a working copy that this run has made, then the backend alone, then a new working copy. */
async function readByCheapestMeans(context: RunContext, configPath: string): Promise<FinishedProcess> {
  const everyUnit = fallbackForRun(context);
  if (everyUnit) return readWithTerragrunt(context, configPath, everyUnit);
  const prepared = await context.prepared.get(configPath)?.catch(() => undefined);
  if (prepared) return readInCopy(context, prepared);

  const basics = await evaluatePart(context, configPath, ({ remoteState, iamRole, terraformBinary, downloadDir }) => ({
    remoteState,
    iamRole,
    terraformBinary,
    downloadDir,
  }));
  if (basics.kind === "fallback") return readWithTerragrunt(context, configPath, fallbackFor(context, basics.reasons));
  const binary = await context.binary(dirname(configPath), basics.value.terraformBinary);
  const direct = await readFromRemoteState(context, configPath, basics.value, binary);
  // The module may hold what the backend lacks, such as the rest of its settings or the state's encryption.
  return direct && !direct.failed ? direct : readFromNewCopy(context, configPath, binary);
}

async function readFromRemoteState(
  context: RunContext,
  configPath: string,
  { remoteState, iamRole, downloadDir }: Pick<UnitConfig, "remoteState" | "iamRole" | "downloadDir">,
  binary: Binary,
): Promise<FinishedProcess | undefined> {
  if (!remoteState || remoteState.disableDependencyOptimization) return undefined;
  const settings = await evaluatePart(context, configPath, ({ terraform: { source, extraArguments } }) => ({
    source,
    extraArguments,
  })).catch((error: unknown) => {
    if (error instanceof MissingOutputs) return undefined;
    throw error;
  });
  const { source, extraArguments } = settings?.kind === "resolved" ? settings.value : NO_CONFIG.terraform;
  if (extraArguments.some((block) => block.arguments.some((arg) => /^--?backend-config/.test(arg)))) return undefined;
  const workingDir = workingDirOf(
    { directory: dirname(configPath), source, downloadDir, named: false },
    context.settings,
  );
  const env = { ...extraEnvironment(extraArguments, "init"), ...extraEnvironment(extraArguments, "output") };
  return readFromBackend(context, {
    code: backendCode(withAbsolutePaths(remoteState, workingDir)),
    binary,
    workingDir,
    env,
    iamRole,
  });
}

/** A working copy in which to read a unit's state. `args` are what the configuration is told is being run. */
export async function openForReading(
  context: RunContext,
  configPath: string,
  args: readonly string[],
): Promise<PreparedUnit | Fallback> {
  const everyUnit = fallbackForRun(context);
  if (everyUnit) return everyUnit;
  const named = await evaluatePart(context, configPath, ({ terraformBinary }) => terraformBinary, args);
  if (named.kind === "fallback") return fallbackFor(context, named.reasons);
  return newCopy(context, { configPath, args, binary: await context.binary(dirname(configPath), named.value) }, false);
}

interface CopyRequest {
  readonly configPath: string;
  readonly args: readonly string[];
  readonly binary: Binary;
}

/** Inputs are left out while the module can do without, since they may need the outputs of further units. */
async function newCopy(
  context: RunContext,
  request: CopyRequest,
  withInputs: boolean,
): Promise<PreparedUnit | Fallback> {
  const { configPath, args, binary } = request;
  const whole = await evaluatePart(
    context,
    configPath,
    (config) => ({
      ...NO_CONFIG,
      terraform: { ...config.terraform },
      remoteState: config.remoteState,
      generate: config.generate,
      iamRole: config.iamRole,
      downloadDir: config.downloadDir,
      settingLocation: config.settingLocation,
      ...(withInputs && { inputs: config.inputs }),
    }),
    args,
  );
  if (whole.kind === "fallback") return fallbackFor(context, whole.reasons);
  const config = whole.value;
  const layout = layoutOrFallback(context, configPath, config, false);
  if ("reason" in layout) return layout;
  const log = quietLogger(context.options.log);
  const copy = await (context.prepared.get(configPath) ??
    prepareWorkingCopy(context, { configPath, config, layout, binary, log }));
  return copy.module.initReadsVariables && !withInputs ? newCopy(context, request, true) : { ...copy, config };
}

async function readFromNewCopy(context: RunContext, configPath: string, binary: Binary): Promise<FinishedProcess> {
  const copy = await newCopy(context, { configPath, args: OUTPUT, binary }, false);
  if ("reason" in copy) return readWithTerragrunt(context, configPath, copy);
  const { config } = copy;
  const { terraform, iamRole } = config;
  const customized = ["init", "output"].some(
    (name) => hasHooks(terraform, name) || terraform.extraArguments.some(({ commands }) => commands.includes(name)),
  );
  const code = customized || config.remoteState ? undefined : copy.module.stateCode;
  const direct =
    code && (await readFromBackend(context, { code, binary, workingDir: copy.workingDir, env: {}, iamRole }));
  return direct && !direct.failed ? direct : readInCopy(context, copy);
}

function readInCopy(context: RunContext, unit: PreparedUnit): Promise<FinishedProcess> {
  const { remoteState } = unit.config;
  // As under Terragrunt, hooks run only where the backend alone could not have answered.
  const query = remoteState !== undefined && !remoteState.disableDependencyOptimization;
  const blocks = unit.config.terraform.extraArguments;
  // An encrypted state opens only with the key that the plan has.
  const { TF_WORKSPACE: _own, ...env } = planSettingsIn(extraEnvironment(blocks, "plan"));
  const reader = { ...context.options.env, ...env, ...extraEnvironment(blocks, "output") };
  const own = variableFlagsFor("output", { ...unit, env: reader }, addedArguments(unit, "output")).flat();
  return runToolCommand(context, unit, {
    args: [...OUTPUT, ...borrowedVariables(unit, "output", reader), ...own],
    env,
    log: quietLogger(context.options.log),
    stdout: "hidden",
    query,
  });
}

function readWithTerragrunt(context: RunContext, configPath: string, fallback: Fallback): Promise<FinishedProcess> {
  const log = quietLogger(context.options.log);
  return runTerragrunt(context, {
    configPath,
    fallback,
    args: ["run", "--", ...OUTPUT],
    log,
    stdout: "hidden",
    env: { TG_SOURCE: "" },
  });
}

function evaluatePart<T>(
  context: RunContext,
  configPath: string,
  pick: (config: UnitConfig) => T,
  args: readonly string[] = OUTPUT,
): Promise<Evaluated<T>> {
  const log = quietLogger(context.options.log);
  const evaluation = {
    configPath,
    args,
    log,
    mockMissingState: true,
    readOutputs: (path: string) => readOutputs(context, path),
  };
  return evaluate(context, evaluation, (host) => context.resolver.resolvePart(configPath, host, pick));
}
