import { dirname } from "node:path";
import { meetsConstraint, terragruntLevelWarning } from "@tf-pr-ops/core/terraform/version-constraint";
import type { OutputsUse } from "@tf-pr-ops/core/terragrunt/eval/evaluation";
import type { Exclusion, UnitConfig } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import { unmatchedInputs } from "@tf-pr-ops/core/terragrunt/resolve/unmatched-inputs";
import type { Logger } from "../log.ts";
import type { Binary } from "./binary.ts";
import type { RunContext } from "./context.ts";
import { readOutputs } from "./dependency-outputs.ts";
import { type EvaluationRequest, evaluate } from "./evaluate.ts";
import { type Fallback, fallbackFor, fallbackForRun, layoutOrFallback } from "./fallback.ts";
import { withHooks } from "./hooks.ts";
import { ProcessFailure } from "./logged-process.ts";
import type { PreparedUnit } from "./prepared-unit.ts";
import { prepareWorkingCopy } from "./working-copy.ts";

export interface OpenRequest extends Omit<EvaluationRequest, "readOutputs"> {
  /** Whether the user named this very unit, as opposed to all of them. */
  readonly named: boolean;
}

export interface NativeUnit {
  readonly kind: "native";
  readonly unit: PreparedUnit;
  readonly uses: readonly OutputsUse[];
  /** The sensitive values among the outputs that were read. */
  readonly secrets: readonly string[];
}

/** A unit's `exclude` block, evaluated without the rest. Undefined also when only Terragrunt can tell. */
export async function exclusionOf(context: RunContext, openRequest: OpenRequest): Promise<Exclusion | undefined> {
  if (fallbackForRun(context)) return undefined;
  const answer = await evaluate(context, evaluationOf(context, openRequest), (host) =>
    context.resolver.resolvePart(openRequest.configPath, host, ({ exclusion }) => exclusion),
  );
  return answer.kind === "resolved" ? answer.value : undefined;
}

/** Evaluates a unit and makes its working copy, unless it is one for Terragrunt. Warnings go to the request's log. */
export async function openUnit(context: RunContext, openRequest: OpenRequest): Promise<NativeUnit | Fallback> {
  const { configPath, log } = openRequest;
  const everyUnit = fallbackForRun(context);
  if (everyUnit) return everyUnit;
  if (context.settings.checksDependents && openRequest.named && openRequest.args[0] === "destroy")
    return { kind: "fallback", reason: "TG_DESTROY_DEPENDENCIES_CHECK is set" };
  const answer = await evaluate(context, evaluationOf(context, openRequest), (host) =>
    context.resolver.resolve(configPath, host),
  );
  if (answer.kind === "fallback") return fallbackFor(context, answer.reasons);
  const { value: config, uses, secrets } = answer;
  const layout = layoutOrFallback(context, configPath, config, openRequest.named);
  if ("reason" in layout) return layout;

  const directory = dirname(configPath);
  const binary = await context.binary(directory, config.terraformBinary);
  checkVersion(context.label(directory), config, binary);
  await runReadConfigHooks(context, directory, config, binary, log);
  const unit = await prepareWorkingCopy(context, { configPath, config, layout, binary, log });
  const warnings = [
    ...terragruntLevelWarning(config.terragruntVersionConstraint),
    ...unmatchedInputs(config, { module: unit.module, configPath, root: context.tree.root }),
  ];
  for (const warning of warnings) log.warn(warning);
  return { kind: "native", unit, uses, secrets };
}

export function warnOfMocks(context: RunContext, { uses }: NativeUnit, log: Logger): void {
  for (const { name, configPath } of uses.filter(({ mocked }) => mocked)) {
    log.warn(`Using mock outputs for the dependency "${name}" (${context.label(dirname(configPath))}).`);
  }
}

function evaluationOf(context: RunContext, openRequest: OpenRequest): EvaluationRequest {
  return { ...openRequest, readOutputs: (path) => readOutputs(context, path) };
}

function checkVersion(label: string, { terraformVersionConstraint: constraint }: UnitConfig, binary: Binary): void {
  if (!constraint || meetsConstraint(binary.version.replace(/-.*/, ""), constraint)) return;
  throw new Error(
    `${label} has terraform_version_constraint = "${constraint}", but ${binary.path} is ${binary.title}. Install a version that fits, or change the constraint.`,
  );
}

export async function runReadConfigHooks(
  { options: { env, signal } }: RunContext,
  cwd: string,
  { terraform }: Pick<UnitConfig, "terraform">,
  binary: Binary,
  log: Logger,
): Promise<void> {
  const hooks = { beforeHooks: [], afterHooks: terraform.afterHooks, errorHooks: [] };
  const setup = {
    command: "terragrunt-read-config",
    hooks,
    cwd,
    env,
    tfPath: binary.path,
    signal,
    log,
    stdout: "aside",
  } as const;
  const failure = await withHooks(setup, async () => undefined);
  if (failure) throw new ProcessFailure(failure);
}
