import { basename, dirname } from "node:path";
import { attempt, HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import { concernsManyUnits } from "@tf-pr-ops/core/terragrunt/support/options";
import type { Environment } from "../process/run-child.ts";
import { findOnPath } from "../tools/on-path.ts";
import type { RunContext } from "./context.ts";
import { hostFor } from "./evaluate.ts";
import type { Fallback } from "./fallback.ts";
import { type FinishedProcess, type ProcessRequest, runLogged } from "./logged-process.ts";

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
    // Our own log wraps the lines.
    TG_TF_FORWARD_STDOUT: "true",
    TG_LOG_CUSTOM_FORMAT: "%msg(path=relative)",
    TG_NO_TIPS: "true",
    ...call.env,
  };
  const title = `terragrunt ${call.args[call.args.indexOf("--") + 1]}`;
  return runLogged({ ...call, command, cwd, env, title, signal: options.signal });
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
