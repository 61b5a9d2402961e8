import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseJsonFile } from "@tf-pr-ops/core/hcl/json-syntax";
import { parseFile } from "@tf-pr-ops/core/hcl/parser";
import { destroys, hasFlag, printsData, varFileOf, withArguments } from "@tf-pr-ops/core/terraform/arguments";
import { encodeInputs, NULLS_FILE, OVERSIZE_FILE } from "@tf-pr-ops/core/terraform/inputs";
import { variableFlagsFor } from "@tf-pr-ops/core/terraform/variable-flags";
import { extraArguments, extraEnvironment } from "@tf-pr-ops/core/terragrunt/resolve/extra-arguments";
import { backendArguments } from "@tf-pr-ops/core/terragrunt/resolve/remote-state";
import type { Logger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import { LOCK_FILE } from "../providers/lock-file.ts";
import { readText } from "../read-file.ts";
import type { RunContext } from "./context.ts";
import { type HookSetup, withHooks } from "./hooks.ts";
import { InitStamp } from "./init-stamp.ts";
import { forgetRemoteModules } from "./installed-modules.ts";
import { type FinishedProcess, type ProcessRequest, runLogged } from "./logged-process.ts";
import type { PreparedUnit } from "./prepared-unit.ts";
import { dataDirOf, effectiveArguments, selectedWorkspaceIn, type ToolRun } from "./tool-run.ts";

export interface ToolCall {
  readonly args: readonly string[];
  readonly log: Logger;
  readonly inheritStdin?: boolean | undefined;
  /** A read on our own behalf: no hooks, no extra arguments, and its output reaches no log. */
  readonly query?: boolean | undefined;
  /** Where the command's standard output goes, if not where its arguments suggest. */
  readonly stdout?: ProcessRequest["stdout"] | undefined;
  /** Laid under the command's own `env_vars`. */
  readonly env?: Environment | undefined;
  /** True runs `init` first if it is due, even for a command that needs none. False never runs it. */
  readonly initializes?: boolean | undefined;
  /** Runs after `init` and the hooks in place of the tool, which would have been started as `run`. */
  readonly instead?: ((run: ToolRun) => Promise<FinishedProcess>) | undefined;
  readonly part?: HookSetup["part"];
}

const NEEDS_NO_INIT = new Set(["init", "version", "fmt", "login", "logout"]);
const ASKS_FOR_INIT = /(tofu|terraform)[\s│]+init\b/;

/** Runs one command, after `init` if that is needed. Gives the first process that failed, else the command's. */
export function runToolCommand(context: RunContext, unit: PreparedUnit, command: ToolCall): Promise<FinishedProcess> {
  return context.exclusively(unit.directory, async () => {
    const [name = ""] = command.args;
    const blocks = unit.config.terraform.extraArguments;
    const args = command.query ? command.args : withArguments(command.args, addedArguments(unit, name));
    if (unit.config.preventDestroy && destroys(args)) {
      throw new Error(
        `${context.label(unit.directory)} is protected by prevent_destroy. To destroy it, remove that setting first.`,
      );
    }
    const base = {
      ...context.options.env,
      ...context.pathTo(unit.binary),
      ...context.providers.environment(unit.binary),
      ...command.env,
      ...extraEnvironment(blocks, name),
    };
    const inputs = encodeInputs(unit.config.inputs, {
      variables: unit.module.variables,
      env: base,
      setByDefaultFile: (variable) => setByDefaultFile(unit.workingDir, variable),
    });
    const env = { ...base, ...inputs.env };
    const initEnv = { ...env, ...extraEnvironment(blocks, "init") };
    const dataDir = dataDirOf({ cwd: unit.workingDir, env: initEnv });
    if (context.fetchesAfresh(dataDir)) forgetRemoteModules(dataDir);
    const forInit = [...borrowedVariables(unit, "init", initEnv), ...addedArguments(unit, "init")];
    const stamp = new InitStamp(unit, forInit, initEnv);
    const files = [NULLS_FILE, OVERSIZE_FILE].map((file) => ({
      path: join(unit.workingDir, file),
      text: inputs.files.get(file),
    }));
    try {
      for (const { path, text } of files) {
        // One left by a run that was killed would override this run's inputs.
        if (existsSync(path)) rmSync(path);
        if (text !== undefined) writeFileSync(path, text, { mode: 0o600 });
      }
      if (command.initializes !== false && needsInit(context, unit, stamp, command.initializes ? ["plan"] : args)) {
        const initArgs = withArguments(["init", ...initFlags(context, unit, command)], forInit);
        const { log, inheritStdin } = command;
        const initCall = { args: initArgs, env: initEnv, log, inheritStdin, stdout: "aside" } as const;
        const init = await invoke(context, unit, initCall, stamp);
        if (init.failed) return init;
      }
      const finished = await invoke(context, unit, { ...command, args, env }, stamp);
      if (finished.failed && ASKS_FOR_INIT.test(finished.stderr)) stamp.forget();
      return finished;
    } finally {
      for (const { path, text } of files) if (text !== undefined) rmSync(path, { force: true });
    }
  });
}

export function addedArguments({ config, directory }: PreparedUnit, command: string): string[] {
  const extra = extraArguments(config.terraform.extraArguments, command, (file) =>
    existsSync(resolve(directory, file)),
  );
  return command === "init" ? [...backendArguments(config.remoteState), ...extra] : extra;
}

/** What a `plan` of the unit is given after its command, by `extra_arguments` and by TF_CLI_ARGS. */
export function argumentsOfPlan(unit: PreparedUnit, env: Environment): string[] {
  const planEnv = { ...env, ...extraEnvironment(unit.config.terraform.extraArguments, "plan") };
  return effectiveArguments({ args: ["plan", ...addedArguments(unit, "plan")], env: planEnv });
}

/** The plan's variables, for a command that needs them, as for an encryption key, though few think to list it. */
export function borrowedVariables(unit: PreparedUnit, command: "init" | "output", env: Environment): string[] {
  const own = new Set(variableFlagsFor(command, { ...unit, env }, addedArguments(unit, command)).map(String));
  return (
    variableFlagsFor(command, { ...unit, env }, argumentsOfPlan(unit, env))
      // A file that is missing may be one that a hook of the plan writes.
      .filter((flag) => !own.has(String(flag)) && existsSync(resolve(unit.workingDir, varFileOf(flag) ?? ".")))
      .flat()
  );
}

function needsInit(context: RunContext, unit: PreparedUnit, stamp: InitStamp, args: readonly string[]): boolean {
  const [name = ""] = args;
  if (NEEDS_NO_INIT.has(name) || hasFlag(args, "help")) return false;
  const status = stamp.status(name);
  // Test files may name modules and providers of their own.
  if (context.settings.autoInit) return status !== "current" || name === "test";
  if (status !== "stale") return false;
  throw new Error(
    `${context.label(unit.directory)} needs init, and --no-auto-init forbids running it. Run tfpr init there first.`,
  );
}

function initFlags({ options }: RunContext, unit: PreparedUnit, { args, inheritStdin }: ToolCall): string[] {
  const mayReconfigure =
    unit.module.backend !== "cloud" &&
    !addedArguments(unit, "init").some((arg) => /^-(migrate-state|force-copy)/.test(arg));
  return [
    ...(inheritStdin && !args.includes("-input=false") ? [] : ["-input=false"]),
    ...(hasFlag(args, "no-color") ? ["-no-color"] : []),
    // A pull request never moves state: it takes the backend as written, whatever an earlier run left behind.
    ...(options.unattended && mayReconfigure ? ["-reconfigure"] : []),
  ];
}

async function invoke(
  context: RunContext,
  unit: PreparedUnit,
  command: ToolCall & { readonly env: Environment },
  stamp: InitStamp,
): Promise<FinishedProcess> {
  const { args, log, inheritStdin, part } = command;
  const [name = "", subcommand] = args;
  const { binary, workingDir: cwd } = unit;
  const stdout = command.stdout ?? (command.query ? "hidden" : printsData(args) ? "data" : "text");
  const shared = { cwd, log, inheritStdin, signal: context.options.signal };
  const run = (childEnv: Environment): Promise<FinishedProcess> =>
    runLogged({ ...shared, command: binary.path, args, env: childEnv, stdout, launcher: context.launcher });
  const role = await context.aws.session(unit.config.iamRole);
  const action = async (): Promise<FinishedProcess> => {
    const env = (await role?.forTool(command.env, cwd)) ?? command.env;
    if (command.instead)
      return command.instead({ binary, cwd, args, env, selectedWorkspace: selectedWorkspaceIn({ cwd, env }) });
    if (name === "init") stamp.forget();
    const finished = await (name === "init"
      ? context.providers.initialize({ tool: binary, dir: cwd, env }, run)
      : run(env));
    if (name === "init" && !finished.failed && !args.includes("-get=false"))
      stamp.record(!args.includes("-backend=false"));
    if (name === "init" || (name === "providers" && subcommand === "lock")) copyLockFileBack(unit);
    return finished.exitCode === 2 && meansChanges(args, env) ? { ...finished, failed: false } : finished;
  };
  if (command.query) return action();
  const setup = {
    ...shared,
    command: name,
    hooks: unit.config.terraform,
    env: command.env,
    role,
    tfPath: binary.path,
    part,
  };
  return withHooks({ ...setup, stdout: stdout === "text" ? "text" : "aside" }, action);
}

function meansChanges(args: readonly string[], env: Environment): boolean {
  const fromEnv = `${env.TF_CLI_ARGS} ${env.TF_CLI_ARGS_plan}`.split(" ");
  return args[0] === "plan" && hasFlag([...args, ...fromEnv], "detailed-exitcode");
}

function copyLockFileBack({ config, directory, workingDir }: PreparedUnit): void {
  const text = config.terraform.copyLockFile ? readText(join(workingDir, LOCK_FILE)) : undefined;
  if (text !== undefined && text !== readText(join(directory, LOCK_FILE)))
    writeFileSync(join(directory, LOCK_FILE), text);
}

function setByDefaultFile(directory: string, variable: string): boolean {
  const path = join(directory, "terraform.tfvars");
  const [native, json] = [readText(path), readText(`${path}.json`)];
  return (
    (native !== undefined && parseFile(path, native).attributes.has(variable)) ||
    (json !== undefined && parseJsonFile(`${path}.json`, json, {}, { templates: false }).attributes.has(variable))
  );
}
