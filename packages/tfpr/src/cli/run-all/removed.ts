import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative, resolve } from "node:path";
import { reverse } from "@tf-pr-ops/core/graph/dag";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { RunContext } from "@tf-pr-ops/runner/execution/context";
import { exportTree } from "../../adapters/git/export-tree.ts";
import { generateAround } from "../stacks/prepare.ts";
import type { RunAllInvocation } from "./flags.ts";
import { runQueue, skippedRow } from "./queue.ts";
import type { Removal } from "./range-checks.ts";
import { excludedRow, failedRow, type Row } from "./row.ts";
import { queueUnits } from "./selection.ts";
import { UnitIndex } from "./unit-index.ts";

/** Removed units go last, once those that used them have let go. */
export async function runRemoval(
  invocation: RunAllInvocation,
  context: RunContext,
  args: readonly string[],
  { removal: { units, commit, destroy }, earlier }: { removal: Removal; earlier: readonly Row[] },
): Promise<Row[]> {
  const { signal } = context.options;
  if (!destroy) return units.map((unit) => ({ unit, result: "excluded", note: "removed, and not destroyed" }));
  const because = earlier.find(({ result }) => result === "failed")?.unit;
  if (because !== undefined || signal.aborted) return units.map((unit) => skippedRow(unit, because, signal));
  const [command = "", ...rest] = args;
  const destroying = [command, "-destroy", ...rest];
  try {
    return await inCheckoutOf(commit, { invocation, context }, async (there, contextThere) => {
      const chosen = units.map((unit) => resolve(there.cwd, unit));
      await generateAround(contextThere, chosen, destroying);
      const unitIndex = new UnitIndex(contextThere, destroying);
      const { graph, excluded } = queueUnits(there, unitIndex, chosen, [command, "destroy"]);
      const rows = await runQueue(there, contextThere, destroying, reverse(graph));
      return [...rows.map((row) => ({ ...row, addedArgs: ["-destroy"] })), ...excluded.map(excludedRow)];
    });
  } catch (error) {
    invocation.log.error(messageOf(error));
    return units.map((unit) => failedRow(unit, messageOf(error)));
  }
}

/** Runs `action` as if the command had been given in a checkout of `commit`, which lasts only that long. */
async function inCheckoutOf<T>(
  commit: string,
  { invocation, context }: { readonly invocation: RunAllInvocation; readonly context: RunContext },
  action: (invocation: RunAllInvocation, context: RunContext) => Promise<T>,
): Promise<T> {
  const { tree, options, settings } = context;
  const scratch = realpathSync(mkdtempSync(join(options.env.TMPDIR || tmpdir(), "tfpr-removed-")));
  // A state's key may hold the name of the repository's folder.
  const root = join(scratch, basename(tree.root));
  const cwd = join(root, relative(tree.root, invocation.cwd));
  const here = (path: string | undefined): string | undefined => path && resolve(invocation.cwd, path);
  const { flags } = invocation;
  let there: RunContext | undefined;
  try {
    await exportTree(tree.root, commit, root);
    const overrides = { ...options.overrides, ...(settings.tfPath && { TG_TF_PATH: settings.tfPath }) };
    there = new RunContext({ ...options, cwd, overrides });
    const folders = { "out-dir": here(flags["out-dir"]), "json-out-dir": here(flags["json-out-dir"]) };
    return await action({ ...invocation, cwd, flags: { ...flags, ...folders } }, there);
  } finally {
    await there?.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
