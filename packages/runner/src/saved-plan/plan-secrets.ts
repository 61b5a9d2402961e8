import { PlanJsonError, parsePartialPlan } from "@tf-pr-ops/core/plan/plan-json";
import { remoteStateReadsInPlan } from "@tf-pr-ops/core/plan/remote-state-reads";
import { replacedSecretsOf } from "@tf-pr-ops/core/plan/replaced";
import { sensitiveValuesOf } from "@tf-pr-ops/core/plan/sensitive";
import type { RunContext } from "../execution/context.ts";
import type { ToolRun } from "../execution/tool-run.ts";
import type { Logger } from "../log.ts";
import { readText } from "../read-file.ts";
import type { PlanFiles } from "./driver.ts";
import { remoteStateSecrets } from "./remote-state-secrets.ts";

/** The secrets that a plan, whole or failed, got through `terraform_remote_state`. */
export async function secretsReadByPlan(
  context: RunContext,
  run: ToolRun,
  files: PlanFiles,
  log: Logger,
): Promise<string[]> {
  const json = readText(files.json);
  if (!json?.includes('"terraform_remote_state"')) return [];
  return remoteStateSecrets(context, run, remoteStateReadsInPlan(parsePartialPlan(json)), log);
}

/** A plan that fails, or whose hook does, has printed as much as it planned, old values included. */
export function secretsInFailedPlan({ options }: RunContext, files: PlanFiles, known: readonly string[]): string[] {
  // Any variable that the job was given may come from its secrets.
  const given = Object.entries(options.env).flatMap(([name, value]) => (name.startsWith("TF_VAR_") ? [value] : []));
  try {
    const plan = parsePartialPlan(readText(files.json) ?? "");
    return [...sensitiveValuesOf(plan), ...replacedSecretsOf(plan, [...known, ...given])];
  } catch (error) {
    if (error instanceof PlanJsonError) return [];
    throw error;
  }
}
