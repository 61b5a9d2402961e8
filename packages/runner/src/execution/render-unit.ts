import { HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import type { Outputs } from "@tf-pr-ops/core/terraform/outputs";
import type { Logger } from "../log.ts";
import type { RunContext } from "./context.ts";
import { readOutputs } from "./dependency-outputs.ts";
import { evaluate } from "./evaluate.ts";
import { type Fallback, fallbackFor, fallbackForRun } from "./fallback.ts";
import { type FinishedProcess, ProcessFailure } from "./logged-process.ts";
import { runTerragrunt } from "./terragrunt.ts";

export const RENDER = ["render", "--format", "json"];

/** A unit's resolved configuration, as JSON. */
export async function renderUnit(context: RunContext, configPath: string, log: Logger): Promise<string> {
  const everyUnit = fallbackForRun(context);
  if (everyUnit) return renderWithTerragrunt(context, configPath, everyUnit, log);
  // Rendering changes nothing, so mocks may stand in for a state that is out of reach.
  const readOrNone = (path: string): Promise<Outputs> =>
    readOutputs(context, path).catch((error: Error) => {
      if (error instanceof HclError || context.options.signal.aborted) throw error;
      log.warn(error.message);
      return { values: new Map(), secrets: [] };
    });
  const args = context.options.overrides?.TG_NO_COLOR === "true" ? ["render", "-no-color"] : ["render"];
  const evaluation = { configPath, args, log, mockMissingState: true, readOutputs: readOrNone };
  const answer = await evaluate(context, evaluation, (host) => context.resolver.render(configPath, host));
  if (answer.kind === "fallback")
    return renderWithTerragrunt(context, configPath, fallbackFor(context, answer.reasons), log);
  for (const warning of answer.warnings) log.warn(warning);
  return answer.value;
}

export async function renderWithTerragrunt(
  context: RunContext,
  configPath: string,
  fallback: Fallback,
  log: Logger,
): Promise<string> {
  const finished = await runTerragrunt(context, {
    configPath,
    fallback,
    args: RENDER,
    log,
    stdout: "hidden",
  });
  if (finished.failed) throw new ProcessFailure(finished);
  return renderedDocument(finished);
}

/** What `run_cmd` prints comes before the document. */
export function renderedDocument({ stdout }: FinishedProcess): string {
  const lastLine = stdout.trim().split("\n").at(-1) ?? "";
  return lastLine.slice(Math.max(0, lastLine.indexOf('{"dependencies":')));
}
