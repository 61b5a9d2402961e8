import { hasFlag } from "@tf-pr-ops/core/terraform/arguments";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { runUnit } from "@tf-pr-ops/runner/execution/run-unit";
import type { Invocation } from "./command.ts";
import { RUN_ALL_FLAGS } from "./run-all/flags.ts";
import { writeReport } from "./run-all/report-file.ts";
import { failedRow, type Row, rowOf } from "./run-all/row.ts";
import { withRunContext } from "./run-context.ts";
import { EXECUTION_FLAGS } from "./shared-flags.ts";

export const RUN_FLAGS = { ...RUN_ALL_FLAGS, ...EXECUTION_FLAGS } as const;

const NEED_ALL = ["filter-affected", "queue-include-units-reading", "units-that-include", "json-out-dir"] as const;

/** Runs the tool with `given` in the working directory's unit, or with `--all` in every unit below it. */
export function runTool(invocation: Invocation<typeof RUN_FLAGS>, given: readonly string[]): Promise<number> {
  const { flags, cwd, env, log } = invocation;
  const plain = (flags["no-color"] || env.NO_COLOR) && !hasFlag(given, "no-color");
  const args = plain ? [...given, "-no-color"] : given;
  return withRunContext(invocation, async (context) => {
    // As in Terragrunt, --filter implies --all.
    if (flags.all || flags.graph || flags.filter.length > 0)
      return (await import("./run-all/run-all.ts")).runAll(invocation, context, args);
    for (const name of NEED_ALL) {
      if (!["", "false"].includes(String(flags[name] ?? ""))) log.warn(`--${name} does nothing without --all.`);
    }
    const started = Date.now();
    const report = (row: Row): void =>
      writeReport(invocation, args, [{ ...row, started, milliseconds: Date.now() - started }]);
    const outcome = await runUnit(context, { dir: cwd, args, log, inheritStdin: true }).catch((error: unknown) => {
      report(failedRow(".", messageOf(error)));
      throw error;
    });
    report(rowOf(".", args, outcome));
    if (outcome.kind === "ran") return outcome.exitCode;
    log.info(`Nothing was run: the unit's configuration excludes it from ${args[0]}.`);
    return 0;
  });
}
