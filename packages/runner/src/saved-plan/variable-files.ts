import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { variableFilesForApply } from "@tf-pr-ops/core/terraform/variable-flags";
import type { RunContext } from "../execution/context.ts";
import type { ToolRun } from "../execution/tool-run.ts";

/** The tool loads such files in the order of their names, and these come last. */
export const TEMPORARY_PREFIX = "~tfpr-";

/** Runs the apply of what `run` planned. A tool that needs the plan's variables but refuses flags gets them as files. */
export async function withVariableFiles<T>(context: RunContext, run: ToolRun, apply: () => Promise<T>): Promise<T> {
  const reader = { ...run, module: context.inspectModule(run.cwd) };
  const files = variableFilesForApply(reader, run.args.slice(1), (path) =>
    readFileSync(resolve(run.cwd, path), "utf8"),
  );
  try {
    for (const [name, text] of files) writeFileSync(join(run.cwd, TEMPORARY_PREFIX + name), text, { mode: 0o600 });
    return await apply();
  } finally {
    removeVariableFiles(run.cwd);
  }
}

/** Those left by a run that was killed would override the next one's variables, or its backend. */
export function removeVariableFiles(directory: string): void {
  for (const name of readdirSync(directory)) if (name.startsWith(TEMPORARY_PREFIX)) rmSync(join(directory, name));
}
