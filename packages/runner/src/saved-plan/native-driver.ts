import { copyFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { flagValue } from "@tf-pr-ops/core/terraform/arguments";
import { extraEnvironment } from "@tf-pr-ops/core/terragrunt/resolve/extra-arguments";
import type { RunContext } from "../execution/context.ts";
import type { NativeUnit } from "../execution/open-unit.ts";
import { withRetries } from "../execution/retry.ts";
import { addedArguments, runToolCommand } from "../execution/tool-command.ts";
import type { ToolRun } from "../execution/tool-run.ts";
import { quietLogger } from "../log.ts";
import { applyArguments, type PlanDriver, type PlanSetting, planArguments, secretsGivenTo } from "./driver.ts";
import { fetchedCode } from "./fetched-code.ts";
import type { PlanRequest } from "./planner.ts";
import { locateState } from "./state-location.ts";

export function nativeDriver(
  context: RunContext,
  { unit, uses, secrets }: NativeUnit,
  request: PlanRequest,
): PlanDriver {
  const { config, binary, module } = unit;
  const planEnv = extraEnvironment(config.terraform.extraArguments, "plan");
  // A hook may look for the plan where the unit's own arguments put it.
  const ownPath = flagValue(addedArguments(unit, "plan"), "out");
  let setting: PlanSetting | undefined;
  const beforeRun = async (run: ToolRun): Promise<void> => {
    const code = await fetchedCode(context, run, unit.sourceId, Number.POSITIVE_INFINITY);
    setting = { run, state: locateState(context, run), code };
  };
  return {
    setting: () => setting,
    engine: { name: "native", tool: binary.title },
    afterHooks: config.terraform.afterHooks,
    upstream: uses,
    upstreamSecrets: secrets,
    inputSecrets: () => secretsGivenTo(module, config.inputs, { ...context.options.env, ...planEnv }),
    async plan(files, log) {
      // An `ignore` rule excuses nothing here: without a plan there is nothing to review.
      const { last } = await withRetries(context, { rules: config.errors, log }, () =>
        runToolCommand(context, unit, { args: planArguments(request, ownPath ?? files.plan), log, beforeRun }),
      );
      if (ownPath !== undefined) moveIfThere(resolve(unit.workingDir, ownPath), files.plan);
      // What a failed plan saved still tells which values are secret.
      if (last.failed && (!existsSync(files.plan) || context.options.signal.aborted)) return last;
      const show = await runToolCommand(context, unit, {
        args: ["show", "-json", files.plan],
        log: quietLogger(log),
        query: true,
        env: planEnv,
      });
      if (show.failed) return last.failed ? last : { ...show, stdout: "", output: show.stderr };
      writeFileSync(files.json, show.stdout, { mode: 0o600 });
      return last;
    },
    apply: (files, log) =>
      runToolCommand(context, unit, {
        args: applyArguments(files, setting, config.terraform.extraArguments),
        log,
        env: planEnv,
      }),
  };
}

function moveIfThere(from: string, to: string): void {
  if (!existsSync(from)) return;
  copyFileSync(from, to);
  rmSync(from);
}
