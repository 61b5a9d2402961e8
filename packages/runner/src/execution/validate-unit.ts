import { HclError, orError } from "@tf-pr-ops/core/hcl/diagnostics";
import type { Discoverer, UnitOutline } from "@tf-pr-ops/core/terragrunt/discover/discover";
import { dependencyEdges } from "@tf-pr-ops/core/terragrunt/eval/edges";
import { sameFault } from "@tf-pr-ops/core/terragrunt/eval/evaluation";
import type { FallbackReason } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { type Logger, quietLogger } from "../log.ts";
import { readText } from "../read-file.ts";
import type { RunContext } from "./context.ts";
import { hostFor } from "./evaluate.ts";
import { type Fallback, fallbackFor } from "./fallback.ts";
import { ProcessFailure } from "./logged-process.ts";
import { runTerragrunt } from "./terragrunt.ts";

/** Each can be checked while outputs that only the others need are missing. */
const PARTS = ["terraform", "remoteState", "generate", "errors", "dependencies"] as const;

/** The faults of a configuration. It runs `run_cmd`, but reads no state and uses no credential. */
export async function validateUnit(
  context: RunContext,
  { configPath, errors }: UnitOutline,
  discoverer: Discoverer,
  log: Logger,
): Promise<HclError[]> {
  const { resolver } = context;
  const host = hostFor(context, { configPath, args: ["validate"], log, mockMissingState: true });
  const whole = orError(() => resolver.resolve(configPath, host));
  if (!(whole instanceof HclError)) {
    if (whole.kind === "resolved") return [];
    if (whole.kind === "fallback") return askTerragrunt(context, configPath, whole.reasons, log);
  }
  const parts = PARTS.map((part) => orError(() => resolver.resolvePart(configPath, host, (config) => config[part])));
  // Evaluation stops at the first fault, and discovery finds the others. But it cannot tell an edge that a command decides.
  const ofEdges: HclError[] = [];
  dependencyEdges(discoverer.open(configPath), ofEdges);
  const others = errors.filter((error) => !ofEdges.some((fault) => sameFault(fault, error)));
  return [whole, ...parts, ...others].filter((answer) => answer instanceof HclError);
}

/** What is not known here may be a newer feature or a mistake. Only Terragrunt can tell. */
async function askTerragrunt(
  context: RunContext,
  configPath: string,
  reasons: readonly FallbackReason[],
  log: Logger,
): Promise<HclError[]> {
  try {
    await validateWithTerragrunt(context, configPath, fallbackFor(context, reasons), [], log);
    return [];
  } catch (error) {
    if (context.options.signal.aborted) throw error;
    return reasons.map(({ file, line, feature }) => {
      const text = readText(file) ?? "";
      const start = text.split("\n", line - 1).reduce((offset, { length }) => offset + length + 1, 0);
      const range = { file: { path: file, text }, start, end: start + text.slice(start).search(/\r?\n|$/) };
      return new HclError({ range, summary: `Terragrunt has not accepted ${feature}`, fix: messageOf(error) });
    });
  }
}

/** Throws unless Terragrunt's own `hcl validate` passes this one unit. */
export async function validateWithTerragrunt(
  context: RunContext,
  configPath: string,
  fallback: Fallback,
  flags: readonly string[],
  log: Logger,
): Promise<void> {
  const finished = await runTerragrunt(context, {
    configPath,
    fallback,
    args: ["hcl", "validate", "--no-color", "--no-filters-file", "--filter", "{.}", ...flags],
    // Ours may be set, and Terragrunt would read them too.
    env: { TG_JSON: "false", TG_SHOW_CONFIG_PATH: "false" },
    log: quietLogger(log),
    stdout: "hidden",
  });
  if (finished.failed) throw new ProcessFailure({ ...finished, stderr: finished.output });
}
