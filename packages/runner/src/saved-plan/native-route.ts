import { writeFileSync } from "node:fs";
import { extraEnvironment } from "@tf-pr-ops/core/handoff/arguments";
import { stringsIn } from "@tf-pr-ops/core/handoff/outputs";
import type { RunContext } from "../engine/context.ts";
import type { NativeUnit } from "../engine/open-unit.ts";
import { withRetries } from "../engine/retry.ts";
import { runToolCommand } from "../engine/tool-command.ts";
import { quietLogger } from "../log.ts";
import type { PlanRequest } from "./planner.ts";
import { applyArguments, planArguments, type Route } from "./route.ts";

export function nativeRoute(context: RunContext, { unit, uses, secrets }: NativeUnit, request: PlanRequest): Route {
  const { config, binary, module } = unit;
  const planEnv = extraEnvironment(config.terraform.extraArguments, "plan");
  const env = { ...context.options.env, ...planEnv };
  const sensitive = [...(module.variables ?? [])].filter(([, variable]) => variable.sensitive);
  return {
    engine: { name: "native", tool: binary.title },
    upstream: uses,
    upstreamSecrets: secrets,
    inputSecrets: sensitive.flatMap(([name]) => [config.inputs.get(name), env[`TF_VAR_${name}`]].flatMap(stringsIn)),
    async plan(files, log) {
      // An `ignore` rule excuses nothing here: without a plan there is nothing to review.
      const { last } = await withRetries(context, { rules: config.errors, log }, () =>
        runToolCommand(context, unit, { args: planArguments(request, files), log }),
      );
      if (last.failed) return last;
      const show = await runToolCommand(context, unit, {
        args: ["show", "-json", files.plan],
        log: quietLogger(log),
        query: true,
        env: planEnv,
      });
      if (show.failed) return { ...show, stdout: "", output: show.stderr };
      writeFileSync(files.json, show.stdout, { mode: 0o600 });
      return last;
    },
    apply: (files, log) => runToolCommand(context, unit, { args: applyArguments(files), log, env: planEnv }),
  };
}
