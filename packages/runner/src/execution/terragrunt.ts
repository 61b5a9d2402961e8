import { basename, dirname } from "node:path";
import { attempt, HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import { createDiscoverer } from "@tf-pr-ops/core/terragrunt/discover/discover";
import { AUTOINCLUDE_FILE, configFileIn, STACK_FILE } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { concernsManyUnits } from "@tf-pr-ops/core/terragrunt/support/options";
import type { Environment } from "../process/run-child.ts";
import { findOnPath } from "../tools/on-path.ts";
import type { RunContext } from "./context.ts";
import { hostFor } from "./evaluate.ts";
import type { Fallback } from "./fallback.ts";
import { type FinishedProcess, type ProcessRequest, runLogged } from "./logged-process.ts";
import { holdProvidersOfTerragrunt } from "./terragrunt-providers.ts";

const STACK_EXPERIMENT = "stack-dependencies";

export interface TerragruntCall extends Pick<ProcessRequest, "log" | "stdout" | "inheritStdin" | "inheritOutput"> {
  readonly configPath: string;
  readonly fallback: Fallback;
  /** Terragrunt's own arguments, such as `run -- plan`. */
  readonly args: readonly string[];
  readonly env?: Environment | undefined;
}

/** Runs the real Terragrunt on one unit. */
export async function runTerragrunt(context: RunContext, call: TerragruntCall): Promise<FinishedProcess> {
  const { options, settings } = context;
  const cwd = dirname(call.configPath);
  const command = await findTerragrunt(context, cwd, call.fallback);
  const pinned = settings.tfPath !== undefined || settings.tfSha256 !== undefined || options.findBinary !== undefined;
  const binary = pinned ? await context.binary(cwd, configuredBinary(context, call)) : undefined;
  const inherited = Object.entries({ ...options.env, ...options.overrides }).filter(
    ([name]) => !concernsManyUnits(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    // Terragrunt takes the name of its directory from here, symlinks and all.
    PWD: cwd,
    ...(binary && { TG_TF_PATH: binary.path, ...context.pathTo(binary) }),
    ...(settings.downloadDir && { TG_DOWNLOAD_DIR: settings.downloadDir }),
    ...(settings.providerCacheDir && { TG_PROVIDER_CACHE_DIR: settings.providerCacheDir }),
    ...(!basename(call.configPath).startsWith("terragrunt.hcl") && { TG_CONFIG: call.configPath }),
    ...(!call.inheritStdin && { TG_NON_INTERACTIVE: "true" }),
    ...(options.unattended && { TG_NO_COLOR: "true" }),
    ...stackExperiment(context, call.configPath),
    // Our own log wraps the lines.
    TG_TF_FORWARD_STDOUT: "true",
    TG_LOG_CUSTOM_FORMAT: "%msg(path=relative)",
    TG_NO_TIPS: "true",
    ...call.env,
  };
  holdProvidersOfTerragrunt(context, cwd);
  const title = `terragrunt ${call.args[call.args.indexOf("--") + 1]}`;
  return runLogged({ ...call, command, cwd, env, title, signal: options.signal });
}

/** Before 1.1, Terragrunt passes over an autoinclude in silence, and knows no dependency on a stack, unless asked. */
function stackExperiment({ tree, options, invocation }: RunContext, configPath: string): Environment {
  const discoverer = createDiscoverer(tree, invocation);
  const paths = new Set([configPath]);
  for (const path of paths) {
    const { reads, dependencies, indirectDependencies } = discoverer.discover(path);
    if ([...reads.files].some((file) => [AUTOINCLUDE_FILE, STACK_FILE].includes(basename(file)))) {
      const given = { ...options.env, ...options.overrides }.TG_EXPERIMENT;
      return { TG_EXPERIMENT: given ? `${given},${STACK_EXPERIMENT}` : STACK_EXPERIMENT };
    }
    for (const other of [...dependencies, ...indirectDependencies]) paths.add(configFileIn(tree, other) ?? path);
  }
  return {};
}

/** The unit's `terraform_binary`, if that much of it can be evaluated here. */
function configuredBinary(context: RunContext, { configPath, log }: TerragruntCall): string | undefined {
  const host = hostFor(context, { configPath, args: ["render"], log, mockMissingState: true });
  const answer = attempt(() => context.resolver.resolvePart(configPath, host, (config) => config.terraformBinary));
  return !(answer instanceof HclError) && answer.kind === "resolved" ? answer.value : undefined;
}

async function findTerragrunt({ options }: RunContext, directory: string, { reason }: Fallback): Promise<string> {
  const refuse = (fix: string): never => {
    throw new Error(`This unit needs Terragrunt, because ${reason}. ${fix}`);
  };
  if (options.engine === "native") return refuse("The engine is set to native: set it to auto.");
  if (options.findTerragrunt) return options.findTerragrunt(directory).catch((error: Error) => refuse(error.message));
  return findOnPath("terragrunt", options.env)[0] ?? refuse("There is no terragrunt on PATH: install it.");
}
