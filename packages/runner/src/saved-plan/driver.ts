import { join } from "node:path";
import type { Value } from "@tf-pr-ops/core/hcl/values";
import type { ModuleFacts } from "@tf-pr-ops/core/terraform/module";
import { stringsIn } from "@tf-pr-ops/core/terraform/outputs";
import type { Hook } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import { type Exclusion, excludes } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import type { FinishedProcess } from "../execution/logged-process.ts";
import type { ToolRun } from "../execution/tool-run.ts";
import type { Logger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import { argumentsFor } from "./operation.ts";
import type { EngineUsed, PlanRequest } from "./planner.ts";
import type { StateLocation } from "./state-location.ts";
import type { StateMove } from "./state-move.ts";

export interface Upstream {
  readonly configPath: string;
  readonly mocked: boolean;
  readonly outputs: ReadonlyMap<string, Value>;
  /** Set where `outputs` are only the real ones. */
  readonly mocks?: Value | undefined;
}

export interface PlanFiles {
  /** A private directory, which holds the other two. */
  readonly directory: string;
  readonly plan: string;
  readonly json: string;
}

export function planFilesIn(directory: string): PlanFiles {
  return { directory, plan: join(directory, "plan.tfplan"), json: join(directory, "plan.json") };
}

/** What the tool was given to plan with. */
export interface PlanSetting {
  readonly run: ToolRun;
  readonly state: StateLocation;
  readonly code: Readonly<Record<string, string>>;
}

/** How the command that an apply's plan began goes on. */
export interface RestOfCommand {
  /** Only `apply` applies the plan. */
  readonly ending: "apply" | "unchanged" | "declined";
  readonly files: PlanFiles;
  readonly setting: PlanSetting;
  readonly move: StateMove | undefined;
  readonly log: Logger;
}

/** One engine's way to save a unit's plan and to apply it. */
export interface PlanDriver {
  readonly engine: EngineUsed;
  readonly afterHooks: readonly Pick<Hook, "commands" | "enabled">[];
  readonly upstream: readonly Upstream[];
  /** The variables that a review copy gives an unknown value. */
  readonly waitingInputs: readonly string[];
  readonly upstreamSecrets: readonly string[];
  /** The values given to sensitive variables. */
  inputSecrets(): readonly string[];
  /**
   * Writes the plan and its JSON. Gives the process that failed, else the plan's. A plan for an apply that succeeds
   * leaves its command open: the before hooks have run, and `finish` must be called, once, for the others.
   */
  plan(files: PlanFiles, log: Logger, move: StateMove | undefined): Promise<FinishedProcess>;
  /** Undefined until the tool has been started to plan. */
  setting(): PlanSetting | undefined;
  finish(rest: RestOfCommand): Promise<FinishedProcess>;
}

/** A unit that may not be applied is not planned either, and one that may not be planned was never reviewed. */
export function isExcluded(exclusion: Exclusion | undefined, { operation }: PlanRequest): boolean {
  return excludes(exclusion, "plan") || excludes(exclusion, argumentsFor(operation).applyCommand);
}

export function secretsGivenTo(
  module: ModuleFacts | undefined,
  inputs: ReadonlyMap<string, Value>,
  env: Environment,
): string[] {
  const sensitive = [...(module?.variables ?? [])].filter(([, variable]) => variable.sensitive);
  return sensitive.flatMap(([name]) => [inputs.get(name), env[`TF_VAR_${name}`]].flatMap(stringsIn));
}
