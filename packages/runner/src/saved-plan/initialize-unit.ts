import { rmSync } from "node:fs";
import { join } from "node:path";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import type { Hook } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import { readRendered } from "@tf-pr-ops/core/terragrunt/fallback/rendered";
import { extraEnvironment } from "@tf-pr-ops/core/terragrunt/resolve/extra-arguments";
import type { RunContext } from "../execution/context.ts";
import { openForReading } from "../execution/dependency-outputs.ts";
import type { Fallback } from "../execution/fallback.ts";
import { type FinishedProcess, ProcessFailure } from "../execution/logged-process.ts";
import { runReadConfigHooks } from "../execution/open-unit.ts";
import type { PreparedUnit } from "../execution/prepared-unit.ts";
import { renderWithTerragrunt } from "../execution/render-unit.ts";
import { withRetries } from "../execution/retry.ts";
import { scratchDirectory } from "../execution/scratch.ts";
import { runTerragrunt } from "../execution/terragrunt.ts";
import { addedArguments, runToolCommand } from "../execution/tool-command.ts";
import type { ToolRun } from "../execution/tool-run.ts";
import { quietLogger } from "../log.ts";
import { planFilesIn } from "./driver.ts";
import { openPlainRoot } from "./plain-root.ts";
import { renderedPlanArguments } from "./terragrunt-arguments.ts";
import { discardEarlierCopy } from "./terragrunt-copy.ts";
import { installToolWrapper, takeRecordedRun } from "./tool-wrapper.ts";

const SELECTS_WORKSPACE = /\bworkspace\s+(?:select|new)\s+(?:-\S+\s+)*(\S+)/g;
const NOT_STARTED: FinishedProcess = {
  title: "version",
  failed: false,
  exitCode: 0,
  stdout: "",
  stderr: "",
  output: "",
  timedOut: false,
};

/** Runs `init` if need be, and gives the run that a plan would be. */
export async function initializeUnit(context: RunContext, unit: UnitRef): Promise<ToolRun> {
  const directory = join(context.options.cwd, unit.dir);
  if (unit.kind === "plain") return natively(context, (await openPlainRoot(context, unit, directory)).unit);
  const configPath = context.configFile(directory);
  const opened = await openForReading(context, configPath, ["plan"]);
  if ("reason" in opened) return withTerragrunt(context, directory, configPath, opened);
  await runReadConfigHooks(context, directory, opened.config, opened.binary, quietLogger(context.options.log));
  return natively(context, opened);
}

async function natively(context: RunContext, unit: PreparedUnit): Promise<ToolRun> {
  const { terraform, errors } = unit.config;
  const log = quietLogger(context.options.log);
  const runs: ToolRun[] = [];
  const { last } = await withRetries(context, { rules: errors, log }, () =>
    runToolCommand(context, unit, {
      args: ["version"],
      initializes: true,
      query: true,
      log,
      env: extraEnvironment(terraform.extraArguments, "plan"),
      // Only the `init` that comes first is wanted.
      async instead(run) {
        runs.unshift(run);
        return NOT_STARTED;
      },
    }),
  );
  const [run] = runs;
  if (last.failed || !run) throw new ProcessFailure(last);
  return afterHooks({ ...run, args: ["plan", ...addedArguments(unit, "plan")] }, terraform.beforeHooks);
}

async function withTerragrunt(
  context: RunContext,
  directory: string,
  configPath: string,
  fallback: Fallback,
): Promise<ToolRun> {
  const log = quietLogger(context.options.log);
  const rendered = readRendered(await renderWithTerragrunt(context, configPath, fallback, log));
  const binary = await context.binary(directory, rendered.terraformBinary);
  const files = planFilesIn(scratchDirectory(context.options.env));
  try {
    const args = ["run", "--no-auto-retry", "--", "init", "-input=false", "-no-color"];
    const ofPlan = renderedPlanArguments(context, configPath, rendered);
    const env = installToolWrapper(files, binary.path, directory, ofPlan);
    const { last } = await withRetries(context, { rules: undefined, log }, () =>
      context.exclusively(directory, () => {
        discardEarlierCopy(context, directory, rendered);
        return runTerragrunt(context, { configPath, fallback, args, log, stdout: "hidden", env });
      }),
    );
    const init = takeRecordedRun(files, "init", binary);
    if (last.failed || !init) throw new ProcessFailure(last);
    const onlyForInit = extraEnvironment(rendered.extraArguments, "init");
    const kept = Object.entries(init.env).filter(([name]) => !Object.hasOwn(onlyForInit, name));
    const run = {
      ...init,
      args: ["plan", ...ofPlan.args],
      env: { ...context.options.env, ...Object.fromEntries(kept), ...ofPlan.env },
    };
    return afterHooks(run, rendered.beforeHooks);
  } finally {
    rmSync(files.directory, { recursive: true, force: true });
  }
}

/** The hooks of a plan may do anything, so they are not run. One that selects a workspace is read instead. */
function afterHooks(run: ToolRun, hooks: readonly Pick<Hook, "name" | "commands" | "execute" | "enabled">[]): ToolRun {
  let { selectedWorkspace } = run;
  for (const { name, commands, execute, enabled } of run.env.TF_WORKSPACE ? [] : hooks) {
    if (!enabled || !commands.includes("plan")) continue;
    for (const [, word = ""] of execute.join(" ").matchAll(SELECTS_WORKSPACE)) {
      selectedWorkspace = /^(["']?)([\w.-]+)\1;?$/.exec(word)?.[2];
      if (selectedWorkspace === undefined)
        throw new Error(`The hook "${name}" works out the workspace as it runs. Set TF_WORKSPACE in env_vars instead.`);
    }
  }
  return { ...run, selectedWorkspace };
}
