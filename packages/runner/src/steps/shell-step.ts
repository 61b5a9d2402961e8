import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { advisory, parseVerdicts, verdictText } from "@tf-pr-ops/core/policy/verdict";
import type { Step } from "@tf-pr-ops/core/stored/settings";
import type { StepResult } from "@tf-pr-ops/core/stored/step-result";
import { type ChildResult, type Environment, Interrupted, runChild } from "../process/run-child.ts";
import { timedOutAfter } from "./run-gate.ts";

type ShellStep = Extract<Step, { kind: "shell" }>;
export type StagelessResult = Omit<StepResult, "stage">;

export interface Shell {
  readonly cwd: string;
  readonly env: Environment;
  readonly signal: AbortSignal;
}

/** One result for each gate script that the command called, and one for the command if there is more to say. */
export async function runShellStep(step: ShellStep, { cwd, env, signal }: Shell): Promise<StagelessResult[]> {
  const scratch = await mkdtemp(join(tmpdir(), "tfpr-step-"));
  try {
    const results = join(scratch, "gates.jsonl");
    await writeFile(results, "");
    const child = await runChild({
      command: "bash",
      // One pipe for both streams keeps their lines in order.
      args: ["--noprofile", "--norc", "-eo", "pipefail", "-c", `exec 2>&1; ${step.run}`],
      cwd,
      env: { ...env, TFPR_GATE_RESULTS: results },
      signal,
      timeoutMs: step.timeoutSeconds * 1000,
    });
    // A step that tidies up and exits with 0 on an interrupt has not passed.
    if (signal.aborted) throw new Interrupted();
    return resultsOf(step, child, await readFile(results, "utf8"));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function resultsOf(step: ShellStep, child: ChildResult, written: string): StagelessResult[] {
  const verdicts = parseVerdicts(written);
  if (!verdicts) throw new Error("The step wrote to $TFPR_GATE_RESULTS, which is for the gate scripts alone.");
  const fails = child.timedOut || child.exitCode !== 0;
  const blocks = fails && !step.advisory;

  // The command has the last word, so `gate.sh || true` makes a gate advisory.
  const gates = verdicts.map((verdict) => ({ ...(blocks ? verdict : advisory(verdict)), name: verdict.gate }));
  const output = verdicts
    .reduce((rest, verdict) => rest.replace(`${verdictText(verdict)}\n`, ""), child.output)
    .trimEnd();
  const explained = !fails || (!child.timedOut && verdicts.some((verdict) => verdict.blocks));
  if (explained && gates.length > 0 && output === "") return gates;

  const [status, headline]: [StagelessResult["status"], string] = child.timedOut
    ? ["error", timedOutAfter(step.timeoutSeconds)]
    : statusOf(child.exitCode);
  return [...gates, { name: step.name, status, blocks, headline, findings: [], output }];
}

function statusOf(exitCode: number): [StagelessResult["status"], string] {
  if (exitCode === 0) return ["clean", "passed"];
  // bash's codes for a command that is not executable, and for one that is not found.
  if (exitCode === 126 || exitCode === 127) return ["error", `could not run (exit code ${exitCode})`];
  return ["failed", `failed with exit code ${exitCode}`];
}
