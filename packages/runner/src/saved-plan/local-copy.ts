import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { quoteHcl } from "@tf-pr-ops/core/hcl/write";
import { providersIn } from "@tf-pr-ops/core/plan/state-copy";
import { flagsIn, nameOf } from "@tf-pr-ops/core/terraform/arguments";
import type { RunContext } from "../execution/context.ts";
import { ProcessFailure } from "../execution/logged-process.ts";
import {
  askTool,
  dataDirOf,
  effectiveArguments,
  type ToolRun,
  variableFlagsIn,
  workspaceOf,
} from "../execution/tool-run.ts";
import { lockedProviders } from "../providers/lock-file.ts";
import { readText } from "../read-file.ts";
import { StateCommands } from "./state-commands.ts";
import { TEMPORARY_PREFIX } from "./variable-files.ts";

/**
 * Runs `use` while the module's backend is a local one inside `privateDir`, which holds the state `text`. The data
 * directory stays the same, since another would change the `path.module` of every fetched module.
 */
export async function withLocalCopy<T>(
  context: RunContext,
  run: ToolRun,
  { text, privateDir }: { readonly text: string; readonly privateDir: string },
  use: () => Promise<T>,
): Promise<T> {
  const workspace = workspaceOf(run);
  const folder = join(privateDir, "copy");
  const override = join(run.cwd, `${TEMPORARY_PREFIX}backend_override.tf`);
  const backendRecord = join(dataDirOf(run), "terraform.tfstate");
  const realBackend = readText(backendRecord);
  // A relative path never counts as lasting, so nothing is applied on an override that a killed job has left.
  const place = (name: string): string => quoteHcl(relative(run.cwd, join(folder, name)));
  try {
    mkdirSync(join(folder, "workspaces", workspace), { recursive: true });
    const settings = `path = ${place("terraform.tfstate")}\nworkspace_dir = ${place("workspaces")}`;
    writeFileSync(override, `terraform {\nbackend "local" {\n${settings}\n}\n}\n`);
    rmSync(backendRecord, { force: true });
    await initialize(context, run);
    // The tool writes the copy, so that it is encrypted as the new unit expects.
    writeFileSync(join(folder, "source.json"), text, { mode: 0o600 });
    const commands = new StateCommands(context, run, { backend: "local", workspace, file: undefined });
    await commands.push(join(folder, "source.json"));
    await installProvidersOf(context, run, text);
    return await use();
  } finally {
    rmSync(override, { force: true });
    rmSync(folder, { recursive: true, force: true });
    if (realBackend === undefined) rmSync(backendRecord, { force: true });
    else writeFileSync(backendRecord, realBackend);
  }
}

/** A state that has just been pushed may need a provider which the code no longer names. */
export async function installProvidersOf(context: RunContext, run: ToolRun, stateText: string): Promise<void> {
  const installed = new Set(lockedProviders(run.cwd).map(({ address }) => address));
  if (providersIn(stateText).some((address) => !installed.has(address))) await initialize(context, run);
}

/** With no backend settings, the tool keeps the backend that it has recorded, and else takes that of the code. */
async function initialize(context: RunContext, run: ToolRun): Promise<void> {
  const { binary, cwd, env } = run;
  // The rest of TF_CLI_ARGS_init may be settings of the real backend.
  const kept = flagsIn(effectiveArguments({ args: ["init"], env })).filter((flag) => nameOf(flag) === "plugin-dir");
  const variables = variableFlagsIn(context, run, "init");
  const args = ["init", "-get=false", "-input=false", "-no-color", ...kept.flat(), ...variables];
  const finished = await context.providers.initialize({ tool: binary, dir: cwd, env }, (given) =>
    askTool(context, { ...run, env: { ...given, TF_CLI_ARGS_init: "" } }, args, workspaceOf(run)),
  );
  if (finished.failed) throw new ProcessFailure(finished);
}
