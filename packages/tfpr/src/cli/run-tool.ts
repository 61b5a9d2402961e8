import { hasFlag } from "@tf-pr-ops/core/terraform/arguments";
import { runUnit } from "@tf-pr-ops/runner/execution/run-unit";
import type { Invocation } from "./command.ts";
import { RUN_ALL_FLAGS } from "./run-all/flags.ts";
import { withRunContext } from "./run-context.ts";
import { EXECUTION_FLAGS } from "./shared-flags.ts";

export const RUN_FLAGS = { ...RUN_ALL_FLAGS, ...EXECUTION_FLAGS } as const;

/** Runs the tool with `given` in the working directory's unit, or with `--all` in every unit below it. */
export function runTool(invocation: Invocation<typeof RUN_FLAGS>, given: readonly string[]): Promise<number> {
  const { flags, cwd, env, log } = invocation;
  const plain = (flags["no-color"] || env.NO_COLOR) && !hasFlag(given, "no-color");
  const args = plain ? [...given, "-no-color"] : given;
  return withRunContext(invocation, async (context) => {
    if (flags.all || flags.graph) return (await import("./run-all/run-all.ts")).runAll(invocation, context, args);
    const outcome = await runUnit(context, { dir: cwd, args, log, inheritStdin: true });
    if (outcome.kind === "ran") return outcome.exitCode;
    log.info(`Nothing was run: the unit's configuration excludes it from ${args[0]}.`);
    return 0;
  });
}
