import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { encodeJson } from "@tf-pr-ops/core/hcl/json";
import { object } from "@tf-pr-ops/core/hcl/values";
import { hasFlag, parseCommand, printsData } from "@tf-pr-ops/core/terraform/arguments";
import { excludes, type IgnoreRule } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import type { Logger } from "../log.ts";
import type { RunContext } from "./context.ts";
import { writeInputsDebug } from "./inputs-debug.ts";
import { runLogged } from "./logged-process.ts";
import { exclusionOf, type NativeUnit, openUnit } from "./open-unit.ts";
import { withRetries } from "./retry.ts";
import { runTerragrunt } from "./terragrunt.ts";
import { runToolCommand } from "./tool-command.ts";

export interface UnitRun {
  /** Absolute. */
  readonly dir: string;
  /** The tool's arguments, the command first. */
  readonly args: readonly string[];
  readonly log: Logger;
  readonly inheritStdin?: boolean | undefined;
  /** Set by `run --all`, which has already left out the excluded units. */
  readonly all?: boolean | undefined;
}

export type UnitRunResult = { readonly kind: "ran"; readonly exitCode: number } | { readonly kind: "excluded" };

const KEEPS_STATE = new Set(["init", "validate", "plan", "show", "output"]);

/** Runs one command in one unit. It throws when the command could not be started, with a message fit to print. */
export async function runUnit(context: RunContext, run: UnitRun): Promise<UnitRunResult> {
  const { dir, log, inheritStdin } = run;
  const args = normalized(run.args);
  const [command = ""] = args;
  if (command === "version") {
    const { env, signal } = context.options;
    const request = { command: (await context.binary(dir)).path, args, cwd: dir, env, signal, log };
    return { kind: "ran", exitCode: (await runLogged({ ...request, stdout: "data" })).exitCode };
  }
  const configPath = context.configFile(dir);
  const openRequest = { configPath, args, log, mockMissingState: true, named: !run.all };
  const exclusion = run.all ? undefined : await exclusionOf(context, openRequest);
  if (exclusion?.noRun && excludes(exclusion, command)) return { kind: "excluded" };

  const opened = await openUnit(context, openRequest);
  try {
    if (opened.kind === "native")
      return { kind: "ran", exitCode: await runNatively(context, opened, { ...run, args }) };
    log.info(`Falling back to Terragrunt, because ${opened.reason}.`);
    const stdout = printsData(args) ? "data" : "text";
    const finished = await runTerragrunt(context, {
      configPath,
      fallback: opened,
      args: ["run", "--", ...args],
      log,
      stdout,
      inheritStdin,
    });
    return { kind: "ran", exitCode: finished.exitCode };
  } finally {
    if (!KEEPS_STATE.has(command)) context.outputs.delete(configPath);
  }
}

/** `apply -destroy` is `destroy`, to hooks and extra arguments too. */
function normalized(args: readonly string[]): readonly string[] {
  if (args[0] !== "apply" || !hasFlag(args, "destroy") || parseCommand(args).operands.length > 0) return args;
  return ["destroy", ...args.slice(1).filter((arg) => !hasFlag([arg], "destroy"))];
}

async function runNatively(
  context: RunContext,
  { unit, uses }: NativeUnit,
  { args, log, inheritStdin, all }: UnitRun,
): Promise<number> {
  for (const { name, configPath } of uses.filter(({ mocked }) => mocked)) {
    log.warn(`Using mock outputs for the dependency "${name}" (${context.label(dirname(configPath))}).`);
  }
  if (context.settings.inputsDebug) writeInputsDebug(unit, args, context.options.env, log);
  const { last, ignoredBy } = await withRetries(context, { rules: unit.config.errors, log }, () =>
    runToolCommand(context, unit, { args, log, inheritStdin }),
  );
  if (ignoredBy) {
    noteIgnored(ignoredBy, unit.directory, log);
    return 0;
  }
  if (last.failed) log.error(`${last.title} failed with exit code ${last.exitCode}.`);
  // A script, or `run --all`, takes 2 to mean that the plan succeeded and has changes.
  return last.failed && last.exitCode === 2 && (all || hasFlag(args, "detailed-exitcode")) ? 1 : last.exitCode;
}

function noteIgnored({ name, message, signals }: IgnoreRule, directory: string, log: Logger): void {
  log.warn(`Ignoring the error, as the rule "${name}" asks${message ? `: ${message}` : "."}`);
  if (signals.size > 0) writeFileSync(join(directory, "error-signals.json"), encodeJson(object(signals)));
}
