import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { attempt, HclError } from "@tf-pr-ops/core/hcl/diagnostics";
import type { ExtraArguments } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import type { Rendered } from "@tf-pr-ops/core/terragrunt/fallback/rendered";
import { extraArguments, extraEnvironment } from "@tf-pr-ops/core/terragrunt/resolve/extra-arguments";
import type { RunContext } from "../execution/context.ts";
import { hostFor } from "../execution/evaluate.ts";
import { effectiveArguments } from "../execution/tool-run.ts";
import { quietLogger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";

export interface PlanArguments {
  /** With those from TF_CLI_ARGS, and without the command. */
  readonly args: string[];
  /** From `env_vars`. */
  readonly env: Environment;
}

/** What Terragrunt would give a `plan` of the unit, for when it is running another command. */
export function renderedPlanArguments(context: RunContext, configPath: string, rendered: Rendered): PlanArguments {
  const blocks = inWrittenOrder(
    context,
    configPath,
    rendered.extraArguments.filter(({ commands }) => commands.includes("plan")),
  );
  const env = extraEnvironment(blocks, "plan");
  const added = extraArguments(blocks, "plan", (file) => existsSync(resolve(dirname(configPath), file)));
  return { args: effectiveArguments({ args: ["plan", ...added], env: { ...context.options.env, ...env } }), env };
}

/** A later block wins, but Terragrunt renders them by name. The order is known if that much can be evaluated here. */
function inWrittenOrder(context: RunContext, configPath: string, blocks: ExtraArguments[]): ExtraArguments[] {
  if (blocks.length < 2) return blocks;
  const log = quietLogger(context.options.log);
  const host = hostFor(context, { configPath, args: ["plan"], log, mockMissingState: true });
  const answer = attempt(() =>
    context.resolver.resolvePart(configPath, host, ({ terraform }) => terraform.extraArguments.map(({ name }) => name)),
  );
  const names = !(answer instanceof HclError) && answer.kind === "resolved" ? answer.value : [];
  return blocks.sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
}
