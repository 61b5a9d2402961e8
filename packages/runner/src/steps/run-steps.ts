import { advisory, verdictOf } from "@tf-pr-ops/core/policy/verdict";
import { GATES, type GateName, type Stage, type Step } from "@tf-pr-ops/core/stored/settings";
import type { StepResult } from "@tf-pr-ops/core/stored/step-result";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { Environment } from "../process/run-child.ts";
import { runGate } from "./run-gate.ts";
import { runShellStep, type StagelessResult } from "./shell-step.ts";

export interface StepsRequest {
  readonly stage: Stage;
  readonly steps: readonly Step[];
  readonly label: string;
  /** The unit's directory, absolute. Shell steps run in it. */
  readonly dir: string;
  /** The checkout. */
  readonly root: string;
  /** A folder that holds the base branch's files. It is asked for once for each step. */
  readonly baseRoot: () => Promise<string>;
  readonly planJsonPath?: string | undefined;
  /** The folder that holds this product's `scripts/` and `dist/`. */
  readonly engineDir: string;
  /** The children's environment, apart from the variables that describe the step. */
  readonly env: Environment;
  readonly signal: AbortSignal;
}

/**
 * Runs a stage's steps in order, and never rejects. Nothing in the results is redacted.
 * A blocking failure ends the stage, except after the plan, where a reviewer wants every gate's findings at once.
 */
export async function runSteps(request: StepsRequest): Promise<StepResult[]> {
  const { stage, steps } = request;
  const results: StepResult[] = [];
  for (const step of steps) {
    const ofStep = await runStep(step, request).catch((error: unknown) => [couldNotRun(step, error)]);
    results.push(...ofStep.map((result) => ({ ...result, stage })));
    if (stage !== "post_plan" && ofStep.some(({ blocks }) => blocks)) break;
  }
  return results;
}

/** The gates whose tools these steps need: built in, or called through their scripts. */
export function gatesUsed(steps: readonly Step[]): GateName[] {
  const uses = (step: Step, gate: GateName): boolean =>
    step.kind === "gate" ? step.gate === gate : step.run.includes(`${gate}-gate.sh`);
  return GATES.filter((gate) => steps.some((step) => uses(step, gate)));
}

async function runStep(step: Step, request: StepsRequest): Promise<StagelessResult[]> {
  const { dir, root, planJsonPath, env, signal } = request;
  // Any command may reach a gate's script, and must not then be judged by the pull request's own policies.
  const baseRoot = await request.baseRoot();
  if (step.kind === "shell") {
    return runShellStep(step, { cwd: dir, env: { ...env, ...stepVariables(request, baseRoot) }, signal });
  }
  const { gate, name, timeoutSeconds } = step;
  const reading = await runGate({ gate, planJsonPath, root, baseRoot, env, signal, timeoutSeconds });
  const verdict = verdictOf(gate, reading, env);
  return [{ ...(step.advisory ? advisory(verdict) : verdict), name }];
}

function stepVariables(request: StepsRequest, baseRoot: string): Environment {
  const { stage, label, dir, root, planJsonPath, engineDir } = request;
  return {
    TFPR_STAGE: stage,
    TFPR_LABEL: label,
    TFPR_DIR: dir,
    TFPR_ROOT: root,
    TFPR_BASE_DIR: baseRoot,
    TFPR_ENGINE_DIR: engineDir,
    // A self-hosted runner may have no other Node than the one that runs actions.
    TFPR_NODE: process.execPath,
    ...(planJsonPath && { TFPR_PLANJSON: planJsonPath, TFPR_PLAN_JSON: planJsonPath }),
  };
}

function couldNotRun(step: Step, error: unknown): StagelessResult {
  return {
    name: step.name,
    gate: step.kind === "gate" ? step.gate : undefined,
    status: "error",
    blocks: !step.advisory,
    headline: "could not run",
    findings: [],
    output: messageOf(error),
  };
}
