import { homedir } from "node:os";
import { type Plan, parsePlan } from "@tf-pr-ops/core/plan/plan-json";
import { readCheckov } from "@tf-pr-ops/core/policy/checkov";
import { readConftest } from "@tf-pr-ops/core/policy/conftest";
import { readInfracost } from "@tf-pr-ops/core/policy/infracost";
import { broken, type PolicyResult, type ToolOutput } from "@tf-pr-ops/core/policy/result";
import type { GateName } from "@tf-pr-ops/core/stored/settings";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { count } from "@tf-pr-ops/core/text/plural";
import { type Environment, runChild } from "../process/run-child.ts";
import { fileBytes } from "../read-file.ts";
import { checkovHome, conftestHome, type Trees } from "./gate-rules.ts";

export interface GateRequest extends Trees {
  readonly gate: GateName;
  /** Absolute. */
  readonly planJsonPath: string | undefined;
  readonly env: Environment;
  readonly signal: AbortSignal;
  readonly timeoutSeconds?: number | undefined;
}

interface Invocation {
  readonly kind: "run";
  readonly args: readonly string[];
  readonly cwd: string;
  read(output: ToolOutput): PolicyResult;
}

type Prepare = (request: GateRequest, planPath: string, plan: Plan) => Invocation | PolicyResult;

const PREPARE: Readonly<Record<GateName, Prepare>> = { conftest, checkov, infracost };
const NO_UPDATE_CHECKS = { CKV_SKIP_PACKAGE_UPDATE_CHECK: "true", INFRACOST_SKIP_UPDATE_CHECK: "true" };

/** Runs one gate's tool on a plan. Whatever goes wrong comes back as a reading, never as an exception. */
export async function runGate(request: GateRequest): Promise<PolicyResult> {
  const { gate, planJsonPath, env, signal, timeoutSeconds } = request;
  if (!planJsonPath)
    return broken("has no plan to check", `List ${gate} under post_plan or apply, where a plan exists.`);
  try {
    // Given a file that is no plan, the tools find nothing wrong with it.
    const plan = parsePlan(fileBytes(planJsonPath));
    const invocation = PREPARE[gate](request, planJsonPath, plan);
    if (invocation.kind !== "run") return invocation;
    const { args, cwd, read } = invocation;
    const timeoutMs = timeoutSeconds && timeoutSeconds * 1000;
    const output = await runChild({
      command: gate,
      args,
      cwd,
      // conftest crashes without a home.
      env: { HOME: homedir(), ...env, ...NO_UPDATE_CHECKS },
      signal,
      timeoutMs,
    });
    if (output.timedOut)
      return broken(timedOutAfter(timeoutSeconds ?? 0), "Raise this step's timeout in projects.yml.");
    return read(output);
  } catch (error) {
    return broken("could not run", messageOf(error));
  }
}

export function timedOutAfter(seconds: number): string {
  return `timed out after ${count(seconds, "second")}`;
}

function conftest(request: GateRequest, planPath: string, plan: Plan): Invocation | PolicyResult {
  const cwd = conftestHome(request, request.env);
  if (cwd === undefined) {
    const detail = "Nothing was checked. Add a .rego file to policy/ at the repository's root, or remove this step.";
    return { kind: "unconfigured", headline: "no policies found", detail };
  }
  const addresses = new Set(Array.from(plan.resource_changes ?? [], ({ address }) => address));
  const args = ["test", "--no-color", "--output", "json", "--parser", "json", planPath];
  return { kind: "run", args, cwd, read: (output) => readConftest(output, addresses) };
}

function checkov(request: GateRequest, planPath: string): Invocation | PolicyResult {
  if (!planPath.endsWith(".json")) {
    return broken("could not run", "checkov passes over a plan unless its file's name ends in .json. Rename the file.");
  }
  const hardFailOn = request.env.CHECKOV_HARD_FAIL_ON;
  const args = [
    ...[
      "--file",
      planPath,
      "--framework",
      "terraform_plan",
      "--skip-download",
      "--output",
      "json",
      "--quiet",
      "--compact",
    ],
    ...(hardFailOn ? ["--soft-fail", "--hard-fail-on", hardFailOn] : []),
  ];
  return { kind: "run", args, cwd: checkovHome(request), read: readCheckov };
}

function infracost({ env, baseRoot }: GateRequest, planPath: string): Invocation | PolicyResult {
  const limit = env.TFPR_COST_LIMIT ? Number(env.TFPR_COST_LIMIT) : undefined;
  if (limit !== undefined && !Number.isFinite(limit)) {
    return broken("could not run", "TFPR_COST_LIMIT must be a plain number, such as 250.");
  }
  if (!env.INFRACOST_API_KEY) {
    const detail = "Nothing was priced. Add a line INFRACOST_API_KEY=... to the secret TFPR_ENV, or remove this step.";
    return { kind: "unconfigured", headline: "no API key", detail };
  }
  const args = ["breakdown", "--path", planPath, "--format", "json", "--no-color"];
  return { kind: "run", args, cwd: baseRoot, read: (output) => readInfracost(output, limit) };
}
