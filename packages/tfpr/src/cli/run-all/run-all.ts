import { resolve } from "node:path";
import { type Graph, reverse, topologicalOrder } from "@tf-pr-ops/core/graph/dag";
import { type NodeOutcome, runGraph } from "@tf-pr-ops/core/graph/scheduler";
import { destroys, printsData } from "@tf-pr-ops/core/terraform/arguments";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { count } from "@tf-pr-ops/core/text/plural";
import type { RunContext } from "@tf-pr-ops/runner/execution/context";
import { runUnit } from "@tf-pr-ops/runner/execution/run-unit";
import { Interrupted } from "@tf-pr-ops/runner/process/run-child";
import { needsConfirmation, refuseSingleUnitCommand, toolAsks, unitArguments } from "./arguments.ts";
import { DEFAULT_PARALLELISM, type RunAllInvocation } from "./flags.ts";
import { Progress } from "./progress.ts";
import { selectUnits } from "./selection.ts";
import { keepHeapSmall } from "./small-heap.ts";
import { type Row, summaryTable } from "./summary.ts";

/** Runs the tool in many units. The exit code is 1 if any failed, else 2 if any detailed plan has changes, else 0. */
export async function runAll(
  invocation: RunAllInvocation,
  context: RunContext,
  args: readonly string[],
): Promise<number> {
  const { flags, log } = invocation;
  const { signal } = context.options;
  refuseMisuse(invocation, context, args);
  keepHeapSmall();
  const { graph, excluded, external } = selectUnits(invocation, context, args);
  if (graph.size + excluded.length === 0) {
    log.warn(`No unit in ${invocation.cwd} is selected, so nothing was run.`);
    return 0;
  }
  // A cycle is named before the graph is turned around, so that it reads as it was written.
  topologicalOrder(graph);
  const ordered = destroys(args) ? reverse(graph) : graph;
  const queue = flags["queue-ignore-dag-order"] ? new Map([...graph.keys()].map((unit) => [unit, []])) : ordered;
  if (external.length > 0) {
    log.info(
      `Dependencies outside the working directory run only with --queue-include-external: ${external.join(", ")}`,
    );
  }

  const what = `"${args[0]}" in ${count(queue.size, "unit")}`;
  if (queue.size > 0 && needsConfirmation(args) && !flags["non-interactive"]) {
    const list = topologicalOrder(queue).map((unit) => `- ${unit}\n`);
    const { confirm } = await import("./confirm.ts");
    if (!(await confirm(`${list.join("")}Are you sure you want to run ${what}, as listed above?`, signal))) {
      log.info("Nothing was run.");
      return 0;
    }
  }
  log.info(`Running ${what}.`);
  const began = performance.now();
  const rows = await runQueue(invocation, context, args, queue);
  rows.push(...excluded.map((unit): Row => ({ unit, result: "excluded" })));
  if (!flags["summary-disable"]) printSummary(invocation, args, rows, performance.now() - began);

  if (signal.aborted) throw new Interrupted();
  if (rows.some(({ result }) => result === "failed")) return 1;
  return rows.some(({ result }) => result === "changes") ? 2 : 0;
}

function refuseMisuse({ flags }: RunAllInvocation, { settings }: RunContext, args: readonly string[]): void {
  refuseSingleUnitCommand(args);
  if (flags.all && flags.graph) throw new Error("Give either --all or --graph, not both.");
  if (flags.parallelism === 0) throw new Error("--parallelism must be 1 or more.");
  if (settings.configName?.includes("/")) {
    throw new Error("With --all or --graph, --config takes the name of each unit's file, not a path.");
  }
}

async function runQueue(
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
  try {
    const outcomes = await runGraph(queue, options, async (unit) => {
      progress?.started(unit);
      const began = performance.now();
      const row = await runOne(invocation, context, args, unit);
      ran.set(unit, { ...row, milliseconds: performance.now() - began });
      progress?.ended(unit, row.result !== "failed");
      return row.result !== "failed";
    });
    return [...outcomes].map(
      ([unit, outcome]) => ran.get(unit) ?? { unit, result: "skipped", note: whySkipped(outcome, signal) },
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
  try {
    const outcome = await runUnit(context, {
      dir: resolve(invocation.cwd, unit),
      args: unitArguments(invocation, args, unit),
      log,
      inheritStdin: toolAsks(invocation, args),
      all: true,
    });
    if (outcome.kind === "excluded") return { unit, result: "excluded" };
    if (outcome.exitCode === 0) return { unit, result: "succeeded" };
    // -detailed-exitcode may also come from the unit's extra_arguments.
    if (outcome.exitCode === 2 && args[0] === "plan") return { unit, result: "changes" };
    return { unit, result: "failed", note: `exit code ${outcome.exitCode}` };
  } catch (error) {
    log.error(messageOf(error));
    return { unit, result: "failed", note: messageOf(error).replace(/\n.*/s, "") };
  }
}

function whySkipped(outcome: NodeOutcome, signal: AbortSignal): string {
  if (outcome.kind === "skipped" && outcome.because !== undefined) return `because ${outcome.because} failed`;
  return signal.aborted ? "the run was interrupted" : "because of --fail-fast";
}

function isForPeople({ flags }: RunAllInvocation): boolean {
  return flags["log-format"] !== "json" && flags["log-format"] !== "key-value";
}

/** Standard output that a script reads must hold only the tool's. */
function printSummary(
  invocation: RunAllInvocation,
  args: readonly string[],
  rows: readonly Row[],
  milliseconds: number,
): void {
  const lines = summaryTable(rows, milliseconds, invocation.color);
  if (isForPeople(invocation) && !printsData(args)) invocation.print(`\n${lines.join("\n")}`);
  else for (const line of lines) invocation.log.info(line);
}
