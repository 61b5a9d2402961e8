import { resolve } from "node:path";
import { reverse, topologicalOrder } from "@tf-pr-ops/core/graph/dag";
import { destroys, printsData } from "@tf-pr-ops/core/terraform/arguments";
import { count } from "@tf-pr-ops/core/text/plural";
import type { RunContext } from "@tf-pr-ops/runner/execution/context";
import { Interrupted } from "@tf-pr-ops/runner/process/run-child";
import { needsConfirmation, refuseSingleUnitCommand } from "./arguments.ts";
import type { RunAllInvocation } from "./flags.ts";
import { isForPeople, runQueue } from "./queue.ts";
import { writeReport } from "./report-file.ts";
import { excludedRow, type Row } from "./row.ts";
import { chooseUnits, queueUnits } from "./selection.ts";
import { summaryTable } from "./summary.ts";
import { UnitIndex } from "./unit-index.ts";

/** Runs the tool in many units. The exit code is 1 if any failed, else 2 if any detailed plan has changes, else 0. */
export async function runAll(
  invocation: RunAllInvocation,
  context: RunContext,
  args: readonly string[],
): Promise<number> {
  const { flags, cwd, log } = invocation;
  const { signal } = context.options;
  refuseMisuse(invocation, context, args);
  context.expectManyChildren();
  const unitIndex = new UnitIndex(context, args);
  const choice = await chooseUnits(invocation, context, unitIndex);
  const [range] = choice.ranges;
  const removals = range ? await (await import("./range-checks.ts")).checkRanges(invocation, args, choice) : [];
  const { graph, excluded, external } = queueUnits(invocation, unitIndex, choice.present, args.slice(0, 1));
  if (graph.size + excluded.length + removals.length === 0) {
    log.warn(`No unit in ${cwd} is selected, so nothing was run.`);
    writeReport(invocation, args, []);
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

  const doomed = removals.flatMap(({ units, destroy }) => (destroy ? units : []));
  const what = `"${args[0]}" in ${count(queue.size + doomed.length, "unit")}`;
  if (queue.size + doomed.length > 0 && needsConfirmation(args) && !flags["non-interactive"]) {
    const list = [...topologicalOrder(queue), ...doomed.map((unit) => `${unit} (removed: it will be DESTROYED)`)].map(
      (line) => `- ${line}\n`,
    );
    const { confirm } = await import("./confirm.ts");
    if (!(await confirm(`${list.join("")}Are you sure you want to run ${what}, as listed above?`, signal))) {
      log.info("Nothing was run.");
      return 0;
    }
  }
  log.info(`Running ${what}.`);
  const began = performance.now();
  const rows = [...(await runQueue(invocation, context, args, queue)), ...excluded.map(excludedRow)].map((row): Row => {
    const chooser = choice.ranges.find(({ changed }) => changed.has(resolve(cwd, row.unit)));
    return { ...row, ref: chooser?.to };
  });
  for (const removal of removals) {
    const { runRemoval } = await import("./removed.ts");
    const ended = await runRemoval(invocation, context, args, { removal, earlier: rows });
    rows.push(...ended.map((row) => ({ ...row, ref: removal.from })));
  }
  writeReport(invocation, args, rows);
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
