import { existsSync } from "node:fs";
import { includesText } from "@tf-pr-ops/core/plan/long-json";
import { PlanJsonError, parsePartialPlan } from "@tf-pr-ops/core/plan/plan-json";
import { remoteStateReadsInPlan } from "@tf-pr-ops/core/plan/remote-state-reads";
import { secretsOf } from "@tf-pr-ops/core/plan/secrets";
import type { RunContext } from "../execution/context.ts";
import type { ToolRun } from "../execution/tool-run.ts";
import type { Logger } from "../log.ts";
import { fileBytes } from "../read-file.ts";
import type { PlanFiles } from "./driver.ts";
import { remoteStateSecrets } from "./remote-state-secrets.ts";

/** The secrets that a plan, whole or failed, got through `terraform_remote_state`. */
export async function secretsReadByPlan(
  context: RunContext,
  run: ToolRun,
  files: PlanFiles,
  log: Logger,
): Promise<string[]> {
  const json = existsSync(files.json) && fileBytes(files.json);
  if (!json || !includesText(json, '"terraform_remote_state"')) return [];
  return remoteStateSecrets(context, run, remoteStateReadsInPlan(parsePartialPlan(json)), log);
}

/** A plan that fails, or whose hook does, has printed as much as it planned, old values included. */
export function secretsInFailedPlan({ options }: RunContext, files: PlanFiles, known: readonly string[]): string[] {
  if (!existsSync(files.json)) return [];
  // Any variable that the job was given may come from its secrets.
  const given = Object.entries(options.env).flatMap(([name, value]) => (name.startsWith("TF_VAR_") ? [value] : []));
  try {
    const { marked, replaced } = secretsOf(parsePartialPlan(fileBytes(files.json)), [...known, ...given]);
    return [...marked, ...replaced];
  } catch (error) {
    if (error instanceof PlanJsonError) return [];
    throw error;
  }
}
