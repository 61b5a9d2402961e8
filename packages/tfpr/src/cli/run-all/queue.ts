import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Graph } from "@tf-pr-ops/core/graph/dag";
import { runGraph } from "@tf-pr-ops/core/graph/scheduler";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { RunContext } from "@tf-pr-ops/runner/execution/context";
import { runUnit } from "@tf-pr-ops/runner/execution/run-unit";
import { fileOf, toolAsks, unitArguments } from "./arguments.ts";
import { DEFAULT_PARALLELISM, type RunAllInvocation } from "./flags.ts";
import { Progress } from "./progress.ts";
import { failedRow, type Row, rowOf, timed } from "./row.ts";

/** Runs the tool in each unit of `queue`, after those that it waits for. */
export async function runQueue(
  invocation: RunAllInvocation,
  context: RunContext,
  args: readonly string[],
  queue: Graph,
): Promise<Row[]> {
  const { flags, env } = invocation;
  const { signal } = context.options;
  const asks = toolAsks(invocation, args);
  const options = {
    parallelism: asks ? 1 : (flags.parallelism ?? DEFAULT_PARALLELISM),
    failFast: flags["fail-fast"],
    ignoreErrors: flags["queue-ignore-errors"],
    signal,
  };
  const isLive = !asks && isForPeople(invocation) && Progress.isPossible(env.TERM);
  const progress = isLive ? new Progress(queue.size) : undefined;
  const ran = new Map<string, Row>();
  // A policy check must not pass on the JSON of an earlier plan.
  for (const unit of queue.keys()) {
    const file = planJsonFile(invocation, args, unit);
    if (file) rmSync(file, { force: true });
  }
  try {
    const outcomes = await runGraph(queue, options, async (unit) => {
      progress?.started(unit);
      const row = await timed(() => runOne(invocation, context, args, unit));
      ran.set(unit, row);
      progress?.ended(unit, row.result !== "failed");
      return row.result !== "failed";
    });
    return [...outcomes].map(
      ([unit, outcome]) =>
        ran.get(unit) ?? skippedRow(unit, outcome.kind === "skipped" ? outcome.because : undefined, signal),
    );
  } finally {
    progress?.stop();
  }
}

async function runOne(
  invocation: RunAllInvocation,
  context: RunContext,
  args: readonly string[],
  unit: string,
): Promise<Row> {
  const log = invocation.log.forUnit(unit);
  const jsonFile = planJsonFile(invocation, args, unit);
  try {
    const outcome = await runUnit(context, {
      dir: resolve(invocation.cwd, unit),
      args: unitArguments(invocation, args, unit),
      log,
      inheritStdin: toolAsks(invocation, args),
      all: true,
      showsPlan: Boolean(jsonFile),
    });
    if (jsonFile && outcome.kind === "ran" && outcome.planJson !== undefined) {
      mkdirSync(dirname(jsonFile), { recursive: true });
      // It holds sensitive values in clear.
      writeFileSync(jsonFile, outcome.planJson, { mode: 0o600 });
    }
    return rowOf(unit, args, outcome);
  } catch (error) {
    log.error(messageOf(error));
    return failedRow(unit, messageOf(error));
  }
}

function planJsonFile(invocation: RunAllInvocation, args: readonly string[], unit: string): string | undefined {
  return args[0] === "plan" ? fileOf(invocation, "json-out-dir", unit) : undefined;
}

export function skippedRow(unit: string, because: string | undefined, signal: AbortSignal): Row {
  if (because !== undefined)
    return { unit, result: "skipped", note: `because ${because} failed`, reason: "ancestor error", cause: because };
  return { unit, result: "skipped", note: signal.aborted ? "the run was interrupted" : "because of --fail-fast" };
}

export function isForPeople({ flags }: RunAllInvocation): boolean {
  return flags["log-format"] !== "json" && flags["log-format"] !== "key-value";
}
