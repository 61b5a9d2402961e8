import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { encodeJson } from "@tf-pr-ops/core/hcl/json";
import { object } from "@tf-pr-ops/core/hcl/values";
import { hasFlag, parseCommand, printsData } from "@tf-pr-ops/core/terraform/arguments";
import { excludes, type IgnoreRule } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import type { Logger } from "../log.ts";
import type { RunContext } from "./context.ts";
import { writeInputsDebug } from "./inputs-debug.ts";
import { runLogged } from "./logged-process.ts";
import { exclusionOf, type NativeUnit, openUnit, warnOfMocks } from "./open-unit.ts";
import { withRetries } from "./retry.ts";
import { showPlan } from "./show-plan.ts";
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
  /** Asks for the JSON of the plan that `-out` saves. */
  readonly showsPlan?: boolean | undefined;
}

interface Ran {
  readonly kind: "ran";
  readonly exitCode: number;
  /** What failed, and what it wrote to standard error. */
  readonly failure?: string | undefined;
  readonly retried?: boolean | undefined;
  /** The name of the `ignore` rule that excused a failure. */
  readonly ignoredBy?: string | undefined;
  readonly planJson?: string | undefined;
}

export type UnitRunResult = Ran | { readonly kind: "excluded" };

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
    const withPlan = async (ran: Ran): Promise<Ran> => {
      const planned = ran.ignoredBy === undefined && ran.failure === undefined && [0, 2].includes(ran.exitCode);
      return run.showsPlan && planned ? { ...ran, planJson: await showPlan(context, opened, openRequest) } : ran;
    };
    if (opened.kind === "native") return await withPlan(await runNatively(context, opened, { ...run, args }));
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
    return await withPlan({ kind: "ran", exitCode: finished.exitCode });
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
  opened: NativeUnit,
  { args, log, inheritStdin, all }: UnitRun,
): Promise<Ran> {
  const { unit } = opened;
  warnOfMocks(context, opened, log);
  if (context.settings.inputsDebug) writeInputsDebug(unit, args, context.options.env, log);
  let attempts = 0;
  const { last, ignoredBy } = await withRetries(context, { rules: unit.config.errors, log }, () => {
    attempts++;
    return runToolCommand(context, unit, { args, log, inheritStdin });
  });
  if (ignoredBy) {
    noteIgnored(ignoredBy, unit.directory, log);
    return { kind: "ran", exitCode: 0, ignoredBy: ignoredBy.name };
  }
  if (!last.failed) return { kind: "ran", exitCode: last.exitCode, retried: attempts > 1 };
  const summary = `${last.title} failed with exit code ${last.exitCode}.`;
  log.error(summary);
  // A script, or `run --all`, takes 2 to mean that the plan succeeded and has changes.
  const exitCode = last.exitCode === 2 && (all || hasFlag(args, "detailed-exitcode")) ? 1 : last.exitCode;
  return { kind: "ran", exitCode, failure: `${summary}\n${stripVTControlCharacters(last.stderr)}`.trimEnd() };
}

function noteIgnored({ name, message, signals }: IgnoreRule, directory: string, log: Logger): void {
  log.warn(`Ignoring the error, as the rule "${name}" asks${message ? `: ${message}` : "."}`);
  if (signals.size > 0) writeFileSync(join(directory, "error-signals.json"), encodeJson(object(signals)));
}
