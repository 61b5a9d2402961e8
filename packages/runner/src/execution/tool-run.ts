import { join, resolve } from "node:path";
import { variableFlagsFor } from "@tf-pr-ops/core/terraform/variable-flags";
import { quietLogger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import { readText } from "../read-file.ts";
import type { Binary } from "./binary.ts";
import type { RunContext } from "./context.ts";
import { type FinishedProcess, runLogged } from "./logged-process.ts";

/** How the tool was really started, once every setting and hook had had its say. */
export interface ToolRun {
  readonly binary: Binary;
  readonly cwd: string;
  /** The command first. */
  readonly args: readonly string[];
  /** It may hold credentials. */
  readonly env: Environment;
  /** What `workspace select` had left, which TF_WORKSPACE beats. */
  readonly selectedWorkspace: string | undefined;
}

type Place = Pick<ToolRun, "cwd" | "env">;

export function dataDirOf({ cwd, env }: Place): string {
  return resolve(cwd, env.TF_DATA_DIR || ".terraform");
}

export function selectedWorkspaceIn(place: Place): string | undefined {
  return readText(join(dataDirOf(place), "environment"))?.trim() || undefined;
}

export function workspaceOf({ env, selectedWorkspace }: ToolRun): string {
  return env.TF_WORKSPACE || selectedWorkspace || "default";
}

/** The arguments after the command, with those that the tool takes from its environment. A later one wins. */
export function effectiveArguments({ args, env }: Pick<ToolRun, "args" | "env">): string[] {
  const [command, ...given] = args;
  return [...shellWords(env[`TF_CLI_ARGS_${command}`]), ...shellWords(env.TF_CLI_ARGS), ...given];
}

function shellWords(text = ""): string[] {
  const unquote = (_: string, single?: string, double?: string, escaped?: string): string =>
    single ?? double?.replace(/\\(.)/gs, "$1") ?? escaped ?? "";
  return (text.match(/(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\])+/gs) ?? []).map((word) =>
    word.replace(/'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs, unquote),
  );
}

/** For a command that is given its `effectiveArguments` as words, and must not get them twice. */
export function withoutCliArguments(env: Environment): Environment {
  const isRead = /^TF_CLI_ARGS(_(plan|show|apply|destroy))?$/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isRead.test(name)));
}

/** The environment of a run, for another command, which may not know the flags in TF_CLI_ARGS. */
export function queryEnvironment({ env }: ToolRun): Environment {
  return { ...env, TF_CLI_ARGS: "", NO_COLOR: "1" };
}

/** Those `-var` and `-var-file` among a plan's arguments that a later command in the same place needs too. */
export function variableFlagsIn(
  context: RunContext,
  run: ToolRun,
  command: Parameters<typeof variableFlagsFor>[0],
  planArguments: readonly string[] = effectiveArguments(run),
): string[] {
  return variableFlagsFor(command, { ...run, module: context.inspectModule(run.cwd) }, planArguments).flat();
}

/** The workspace to name for a state. A `cloud` block that names its own refuses any other, `default` included. */
export function workspaceToName({ backend, workspace }: { backend: string; workspace: string }): string {
  return backend === "cloud" && workspace === "default" ? "" : workspace;
}

/** Asks the tool something where `run` took place, with the same credentials. The answer reaches no log. */
export function askTool(
  { options }: RunContext,
  run: ToolRun,
  args: readonly string[],
  workspace: string,
): Promise<FinishedProcess> {
  return runLogged({
    command: run.binary.path,
    args,
    cwd: run.cwd,
    env: { ...queryEnvironment(run), TF_WORKSPACE: workspace },
    signal: options.signal,
    log: quietLogger(options.log),
    stdout: "hidden",
  });
}
