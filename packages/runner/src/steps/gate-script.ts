import { appendFile } from "node:fs/promises";
import { resolve } from "node:path";
import { type GateVerdict, scriptVerdictOf } from "@tf-pr-ops/core/policy/verdict";
import type { GateName } from "@tf-pr-ops/core/stored/settings";
import type { Environment } from "../process/run-child.ts";
import { runGate } from "./run-gate.ts";

export interface GateScriptRequest {
  readonly gate: GateName;
  /** By default the plan of the step that the script runs in. */
  readonly planJsonPath: string | undefined;
  readonly cwd: string;
  readonly env: Environment;
  readonly signal: AbortSignal;
}

/** What `scripts/GATE-gate.sh` does. Inside a step, the verdict also goes back to the step through a file. */
export async function runGateScript({ gate, planJsonPath, cwd, env, signal }: GateScriptRequest): Promise<GateVerdict> {
  const root = env.TFPR_ROOT ?? cwd;
  const plan = planJsonPath ?? env.TFPR_PLANJSON;
  const baseRoot = env.TFPR_BASE_DIR ?? root;
  const reading = await runGate({ gate, planJsonPath: plan && resolve(cwd, plan), root, baseRoot, env, signal });
  const verdict = scriptVerdictOf(gate, reading, env);
  if (env.TFPR_GATE_RESULTS) await appendFile(env.TFPR_GATE_RESULTS, `${JSON.stringify(verdict)}\n`);
  return verdict;
}
