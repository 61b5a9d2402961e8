import { type Engine, inputPinsOf, isPlaceholder, readWorkflows } from "@tf-pr-ops/core/adoption/callers";
import { checkCallers } from "@tf-pr-ops/core/adoption/check-callers";
import { checkLocalTools, checkPins, type ToolFacts, toolsOfJobs } from "@tf-pr-ops/core/adoption/check-tools";
import { checkConfiguration, checkEngines, enginesOf, type UnitEngine } from "@tf-pr-ops/core/adoption/check-units";
import { checkVariables } from "@tf-pr-ops/core/adoption/check-variables";
import { checkEngineRef, type EngineRef } from "@tf-pr-ops/core/adoption/engine-ref";
import { type Finding, problem } from "@tf-pr-ops/core/adoption/finding";
import { survey } from "@tf-pr-ops/core/adoption/survey";
import { toolGroups } from "@tf-pr-ops/core/adoption/unit-tools";
import { withCurrentNames } from "@tf-pr-ops/core/terragrunt/support/options";
import { PinError, type ToolName } from "@tf-pr-ops/core/tools/pins";
import type { SourceTree } from "@tf-pr-ops/core/tree/source-tree";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import { parseSource } from "@tf-pr-ops/runner/sources/address";
import { SourceError } from "@tf-pr-ops/runner/sources/error";
import { gatesUsed } from "@tf-pr-ops/runner/steps/run-steps";
import { findOnPath, versionOf } from "@tf-pr-ops/runner/tools/on-path";
import { shippedCallers } from "./shipped-callers.ts";

interface Examination {
  readonly configuration: readonly Finding[];
  readonly engines: readonly Finding[];
  readonly callers: readonly Finding[];
  readonly pins: readonly Finding[];
  readonly units: readonly UnitEngine[];
  /** Absent when a pin file cannot be read. */
  readonly tools: ToolFacts | undefined;
}

/** All that the repository's files and the engine's refs tell. It runs none of their code. `env` stands for a job's. */
export function examine(tree: SourceTree, given: Environment, lookUp: (engine: Engine) => EngineRef): Examination {
  const env = withCurrentNames(given, "run");
  const found = survey(tree, env);
  const units = enginesOf(found, obstacleIn);
  const { callers, findings } = checkCallers(shippedCallers(), readWorkflows(tree));
  const called = new Map(callers.map(({ engine }) => [`${engine.repository}@${engine.ref}`, engine]));
  const refs = [...called.values()].flatMap((it) => (isPlaceholder(it) ? [] : checkEngineRef(it, lookUp(it))));
  const common = {
    configuration: checkConfiguration(found),
    engines: [...checkEngines(found, units), ...(found.inventory.discovered.size > 0 ? checkVariables(env) : [])],
    callers: [...findings, ...refs],
    units,
  };
  const { engine, steps } = found.impact.settings;
  const fallsBack = engine !== "native" && units.some((unit) => unit.engine === "terragrunt");
  const decrypts = [...found.inventory.units.values()].some(({ decrypted }) => decrypted.size > 0);
  try {
    const tools: ToolFacts = {
      inputs: callers.flatMap(inputPinsOf),
      groups: toolGroups(found.inventory),
      tfPath: env.TG_TF_PATH,
      alsoNeeded: [
        ...(fallsBack ? (["terragrunt"] as const) : []),
        ...(decrypts && engine !== "terragrunt" ? (["sops"] as const) : []),
        ...gatesUsed(Object.values(steps).flat()),
      ],
    };
    return { ...common, pins: checkPins(tools), tools };
  } catch (error) {
    if (!(error instanceof PinError)) throw error;
    return { ...common, pins: [problem(error.summary, error.fix)], tools: undefined };
  }
}

/** A malformed source is no reason to fall back: the plan reports it. */
function obstacleIn(url: string): string | undefined {
  try {
    const source = parseSource(url);
    return source.kind === "unsupported" ? source.reason : undefined;
  } catch (error) {
    if (error instanceof SourceError) return undefined;
    throw error;
  }
}

export async function examineMachine(tools: ToolFacts, cwd: string, env: Environment): Promise<Finding[]> {
  const here = new Map<ToolName, string | undefined>();
  for (const tool of toolsOfJobs(tools)) {
    const [path] = findOnPath(tool, env);
    if (path !== undefined) here.set(tool, await versionOf(tool, path, { cwd, env }));
  }
  return checkLocalTools(tools, here);
}
