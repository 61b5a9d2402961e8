import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import { remoteStateReadsInState } from "@tf-pr-ops/core/plan/remote-state-reads";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import { createDiscoverer, type DiscoveredUnit } from "@tf-pr-ops/core/terragrunt/discover/discover";
import { isUndecryptable } from "@tf-pr-ops/core/terragrunt/eval/functions/files";
import { readRendered } from "@tf-pr-ops/core/terragrunt/fallback/rendered";
import { lacksOutputs } from "@tf-pr-ops/core/terragrunt/fallback/terragrunt-log";
import { configFileIn, stackFileOf } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import type { RunContext } from "../execution/context.ts";
import { readOutputs } from "../execution/dependency-outputs.ts";
import { evaluate, MissingOutputs } from "../execution/evaluate.ts";
import { type Fallback, fallbackFor, fallbackForRun } from "../execution/fallback.ts";
import { ProcessFailure } from "../execution/logged-process.ts";
import { quietLogger } from "../log.ts";
import { remoteStateSecrets } from "./remote-state-secrets.ts";
import { renderWithSecrets } from "./render-with-secrets.ts";
import type { StateReader } from "./state-reader.ts";

interface Configured {
  readonly secrets: readonly string[];
  /** Terragrunt could not render the unit, and so cannot reach its state either. */
  readonly isBroken?: boolean;
}

const TERRAGRUNT_DIAGNOSTIC = /\.hcl(?:\.json)?:\d+,\d+-[\d,]+: /;

/** The secrets that a unit is given by its dependencies, by sops and through `terraform_remote_state`. */
export async function readSecrets(context: RunContext, states: StateReader, unit: UnitRef): Promise<string[]> {
  const directory = join(context.options.cwd, unit.dir);
  if (!existsSync(directory)) return [];
  const { secrets, isBroken }: Configured =
    unit.kind === "plain" ? { secrets: [] } : await configured(context, context.configFile(directory));
  // Only a plan could evaluate the data sources afresh, and the state has those whose values it may hold.
  const pulled = isBroken ? undefined : await states.pull(unit).catch(unlessUnevaluable);
  const log = quietLogger(context.options.log);
  const read = pulled ? await remoteStateSecrets(context, pulled.run, remoteStateReadsInState(pulled.state), log) : [];
  return [...new Set([...secrets, ...read])];
}

async function configured(context: RunContext, configPath: string): Promise<Configured> {
  const everyUnit = fallbackForRun(context);
  if (everyUnit) return configuredByTerragrunt(context, configPath, everyUnit);
  const evaluation = {
    configPath,
    args: ["plan"],
    log: quietLogger(context.options.log),
    mockMissingState: true,
    readOutputs: (path: string) => readOutputs(context, path),
  };
  const answer = await evaluate(context, evaluation, (host) => context.resolver.resolve(configPath, host)).catch(
    unlessUnevaluable,
  );
  if (answer?.kind === "resolved") return { secrets: answer.secrets };
  if (answer) return configuredByTerragrunt(context, configPath, fallbackFor(context, answer.reasons));
  const { dependencyPaths, indirectDependencies } = discover(context, configPath);
  const outputs = await secretsOf(context, [...dependencyPaths, ...indirectDependencies]);
  return { secrets: [...context.lookups.secrets(), ...outputs] };
}

async function configuredByTerragrunt(
  context: RunContext,
  configPath: string,
  fallback: Fallback,
): Promise<Configured> {
  const { reads, dependencyPaths, indirectDependencies } = discover(context, configPath);
  const { document, secrets, undecrypted } = await renderWithSecrets(context, configPath, fallback, reads.files);
  const isBroken = typeof document !== "string";
  if (isBroken && undecrypted.length > 0) throw document;
  const declared = isBroken
    ? dependencyPaths
    : readRendered(document).dependencies.map((each) => resolve(dirname(configPath), each.configPath));
  // Discovery knows the units of a stack.
  const inStacks = declared.some((path) => stackFileOf(context.tree, path)) ? dependencyPaths : [];
  const sources = [
    ...declared.filter((path) => !stackFileOf(context.tree, path)),
    ...inStacks,
    ...indirectDependencies,
  ];
  return { secrets: [...secrets, ...(await secretsOf(context, sources))], isBroken };
}

function discover({ tree, invocation }: RunContext, configPath: string): DiscoveredUnit {
  return createDiscoverer(tree, invocation).discover(configPath);
}

/** Each path is a unit's directory or its configuration file. */
async function secretsOf(context: RunContext, paths: readonly string[]): Promise<string[]> {
  const secrets: string[] = [];
  for (const path of paths) {
    const file = context.tree.kind(path) === "file" ? path : configFileIn(context.tree, path);
    if (file !== undefined) secrets.push(...(await readOutputs(context, file)).secrets);
  }
  return secrets;
}

/** A fault in the configuration, or a dependency that was never applied, must not stop the pull request that fixes it. */
export function unlessUnevaluable(error: unknown): undefined {
  if (error instanceof MissingOutputs || (error instanceof HclError && !isUndecryptable(error))) return undefined;
  const log = error instanceof ProcessFailure ? error.finished.stderr : "";
  if (lacksOutputs(log) || (TERRAGRUNT_DIAGNOSTIC.test(log) && !log.includes('"sops_decrypt_file" failed')))
    return undefined;
  throw error;
}
