import { rmSync } from "node:fs";
import { planSettingsIn } from "@tf-pr-ops/core/terraform/split-apply";
import { extraEnvironment } from "@tf-pr-ops/core/terragrunt/resolve/extra-arguments";
import type { RunContext } from "../execution/context.ts";
import type { NativeUnit } from "../execution/open-unit.ts";
import { withRetries } from "../execution/retry.ts";
import { argumentsOfPlan, runToolCommand } from "../execution/tool-command.ts";
import { type PlanDriver, type PlanSetting, secretsGivenTo } from "./driver.ts";
import { fetchedCode } from "./fetched-code.ts";
import type { PlanRequest } from "./planner.ts";
import { locateState } from "./state-location.ts";
import { finishCommand, meantArguments, planningRun, planPathOf, savePlan } from "./tool-steps.ts";

export function nativeDriver(
  context: RunContext,
  { unit, uses, secrets }: NativeUnit,
  request: PlanRequest,
): PlanDriver {
  const { config, binary, module } = unit;
  const isPlain = request.unit.kind === "plain";
  const args = meantArguments(request);
  const planEnv = extraEnvironment(config.terraform.extraArguments, "plan");
  const env = planSettingsIn(planEnv);
  let setting: PlanSetting | undefined;
  return {
    setting: () => setting,
    engine: { name: "native", tool: binary.title },
    afterHooks: config.terraform.afterHooks,
    upstream: uses,
    waitingInputs: unit.waitingInputs ?? [],
    upstreamSecrets: secrets,
    inputSecrets: () =>
      secretsGivenTo(module, config.inputs, setting?.run.env ?? { ...context.options.env, ...planEnv }),
    async plan(files, log, move) {
      // An `ignore` rule excuses nothing here: without a plan there is nothing to review.
      const { last } = await withRetries(context, { rules: config.errors, log }, () =>
        runToolCommand(context, unit, {
          args,
          env,
          log,
          part: request.purpose === "apply" ? "start" : undefined,
          async instead(meant) {
            const run = planningRun(meant, request, files, () => argumentsOfPlan(unit, context.options.env));
            const code = await fetchedCode(context, run, unit.sourceId, Number.POSITIVE_INFINITY);
            setting = { run, state: locateState(context, run), code };
            return savePlan(context, run, files, log, move);
          },
        }),
      );
      if (setting && planPathOf(setting.run) !== files.plan) rmSync(planPathOf(setting.run), { force: true });
      return last;
    },
    finish: (rest) =>
      runToolCommand(context, unit, {
        args,
        env,
        log: rest.log,
        part: "end",
        // Another root may have initialized a shared directory for itself since the plan.
        initializes: isPlain && rest.ending === "apply" ? undefined : false,
        instead: (meant) => finishCommand(context, meant, rest),
      }),
  };
}
