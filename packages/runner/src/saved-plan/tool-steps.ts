import { randomUUID } from "node:crypto";
import { copyFileSync, existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { MOVE_ERROR } from "@tf-pr-ops/core/plan/apply-log";
import { summarizePlan } from "@tf-pr-ops/core/plan/summarize";
import { flagValue, hasFlag, withArguments } from "@tf-pr-ops/core/terraform/arguments";
import { flagsForApplying, flagsForPlanning } from "@tf-pr-ops/core/terraform/split-apply";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { wholeText } from "@tf-pr-ops/core/text/pieces";
import type { RunContext } from "../execution/context.ts";
import { type FinishedProcess, ProcessFailure, type ProcessRequest, runLogged } from "../execution/logged-process.ts";
import { effectiveArguments, type ToolRun, variableFlagsIn, withoutCliArguments } from "../execution/tool-run.ts";
import { type Logger, quietLogger } from "../log.ts";
import { fileBytes } from "../read-file.ts";
import type { PlanFiles, RestOfCommand } from "./driver.ts";
import { argumentsFor } from "./operation.ts";
import { TextPacker } from "./packed-text.ts";
import type { PlanRequest } from "./planner.ts";
import { stateFlags } from "./state-location.ts";
import type { StateMove } from "./state-move.ts";
import { plainLines } from "./transcript.ts";
import { removeVariableFiles, withVariableFiles } from "./variable-files.ts";

// An engine gets as far as starting the tool for one command: `plan` for a review, else `apply` or `destroy`. These
// steps then run in its place, between that command's hooks.

const UNATTENDED = ["-input=false", "-no-color"];

/** The one command that the configuration, its hooks and its `extra_arguments` are told is being run. */
export function meantCommand({ purpose, operation }: PlanRequest): string[] {
  const { planFlags, applyCommand } = argumentsFor(operation);
  return purpose === "apply" ? [applyCommand] : ["plan", ...planFlags];
}

export function meantArguments(request: PlanRequest): string[] {
  return [...meantCommand(request), ...UNATTENDED];
}

/** How to plan in place of `meant`. `ofPlan` gives the arguments that the unit has for `plan`. */
export function planningRun(meant: ToolRun, request: PlanRequest, files: PlanFiles, ofPlan: () => string[]): ToolRun {
  const given = effectiveArguments(meant);
  const env = withoutCliArguments(meant.env);
  if (request.purpose === "review") {
    // A hook may look for the plan where the unit's own arguments put it.
    const out = flagValue(given, "out") === undefined ? [`-out=${files.plan}`] : [];
    const unlocked = request.withoutLock ? ["-lock=false"] : [];
    return { ...meant, env, args: withArguments(["plan", ...out], [...given, ...unlocked]) };
  }
  const own = [...argumentsFor(request.operation).planFlags, ...UNATTENDED, `-out=${files.plan}`];
  return { ...meant, env, args: ["plan", ...flagsForPlanning(ofPlan(), given), ...own] };
}

/** Writes the plan and its JSON. Gives the process that failed, else the plan's. */
export async function savePlan(
  context: RunContext,
  run: ToolRun,
  files: PlanFiles,
  log: Logger,
  move: StateMove | undefined,
): Promise<FinishedProcess> {
  removeVariableFiles(run.cwd);
  const write = (): Promise<FinishedProcess> => writePlan(context, run, files, log);
  return move ? move.planning(run, write) : write();
}

async function writePlan(context: RunContext, run: ToolRun, files: PlanFiles, log: Logger): Promise<FinishedProcess> {
  const planned = await startPlan(context, run, log);
  const written = planPathOf(run);
  if (written !== files.plan && existsSync(written)) copyFileSync(written, files.plan);
  // What a failed plan saved still tells which values are secret.
  if (planned.failed && (!existsSync(files.plan) || context.options.signal.aborted)) return planned;
  const args = ["show", "-json", ...variablesOf(context, run, "show"), files.plan];
  const show = await start(context, run, args, quietLogger(log), { stdout: "hidden", stdoutFile: files.json });
  if (!show.failed) return planned;
  rmSync(files.json, { force: true });
  return planned.failed ? planned : show;
}

async function startPlan(context: RunContext, run: ToolRun, log: Logger): Promise<FinishedProcess> {
  const printed = new TextPacker();
  const stdoutTo = plainLines((lines) => printed.write(lines));
  const finished = await start(context, run, run.args, log, { stdout: "text", stdoutTo });
  stdoutTo.flush();
  const hasChanges = finished.exitCode === 2 && hasFlag(run.args, "detailed-exitcode");
  if (hasChanges || !finished.failed) return { ...finished, failed: false, planText: printed.text() };
  // An error hook's pattern may match anywhere in it.
  const stdout = wholeText(printed.text());
  return { ...finished, stdout, output: stdout + finished.stderr };
}

export function planPathOf({ cwd, args }: ToolRun): string {
  return resolve(cwd, flagValue(args, "out") ?? "");
}

/** What `meant` does once it has planned. Declined, it fails, as when its question is answered with no. */
export async function finishCommand(
  context: RunContext,
  meant: ToolRun,
  rest: RestOfCommand,
): Promise<FinishedProcess> {
  const { ending, files, setting, move, log } = rest;
  if (ending !== "apply") return notApplied(meant, ending === "declined" ? "The plan was not applied.\n" : "");
  if (move?.progress?.kind === "pending") {
    try {
      await landMove(context, move, rest);
    } catch (error) {
      const message = `${MOVE_ERROR}\n\n${messageOf(error)}`;
      for (const line of message.split("\n")) log.error(line);
      return notApplied(meant, `${message}\n`);
    }
  }
  const flags = [
    ...flagsForApplying(effectiveArguments(meant)),
    ...variablesOf(context, setting.run, "apply"),
    ...stateFlags(setting.state, [setting.run, meant]),
  ];
  const args = ["apply", ...flags, files.plan];
  return withVariableFiles(context, setting.run, () => start(context, setting.run, args, log));
}

/** A saved plan names its backend, so the one made on the private copy gives way to an equal one on the real state. */
async function landMove(context: RunContext, move: StateMove, { files, setting, log }: RestOfCommand): Promise<void> {
  const digestKey = randomUUID();
  const rows = (): string => JSON.stringify(summarizePlan(fileBytes(files.json), { digestKey }).changes);
  const guarded = rows();
  await move.copy(setting.run);
  const planned = await writePlan(context, setting.run, files, quietLogger(log));
  if (planned.failed) throw new ProcessFailure(planned, "The state is copied, but ");
  if (rows() !== guarded)
    throw new Error("The state is copied, but its plan is not the reviewed one, and was not applied. Comment /plan.");
}

function notApplied({ binary, args }: ToolRun, stderr: string): FinishedProcess {
  const failed = stderr !== "";
  const title = `${binary.name} ${args[0]}`;
  return { title, failed, exitCode: Number(failed), stdout: "", stderr, output: stderr, timedOut: false };
}

function variablesOf(context: RunContext, run: ToolRun, command: "show" | "apply"): string[] {
  return variableFlagsIn(context, run, command, run.args.slice(1));
}

function start(
  { options }: RunContext,
  { binary, cwd, env }: ToolRun,
  args: readonly string[],
  log: Logger,
  output: Pick<ProcessRequest, "stdout" | "stdoutFile" | "stdoutTo"> = { stdout: "text" },
): Promise<FinishedProcess> {
  return runLogged({ command: binary.path, args, cwd, env, log, ...output, signal: options.signal });
}
