import { resolve } from "node:path";
import type { Hook, TerraformSettings } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import type { RoleSession } from "../aws/role-session.ts";
import type { Logger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import { type FinishedProcess, runLogged } from "./logged-process.ts";

export interface HookSetup {
  /** The tool's command, or `init-from-module` or `terragrunt-read-config`. */
  readonly command: string;
  readonly hooks: Pick<TerraformSettings, "beforeHooks" | "afterHooks" | "errorHooks">;
  readonly cwd: string;
  readonly env: Environment;
  /** Each hook gets its keys as it starts, since an apply may have taken hours. */
  readonly role?: RoleSession | undefined;
  readonly tfPath: string;
  readonly signal: AbortSignal;
  readonly log: Logger;
  readonly stdout: "text" | "aside";
  readonly inheritStdin?: boolean | undefined;
  /** For a command that is run in two parts. Its `start` leaves the later hooks to its `end`, unless it fails. */
  readonly part?: "start" | "end" | undefined;
}

export function hasHooks({ beforeHooks, afterHooks }: HookSetup["hooks"], command: string): boolean {
  return [...beforeHooks, ...afterHooks].some(({ enabled, commands }) => enabled && commands.includes(command));
}

/** Runs `action` between its hooks. Gives the first process that failed, else the action's own. */
export async function withHooks<Result extends FinishedProcess | undefined>(
  setup: HookSetup,
  action: () => Promise<Result>,
): Promise<FinishedProcess | Result> {
  const failures: FinishedProcess[] = [];
  const runAll = async (hooks: readonly Hook[], wanted: (hook: Hook) => boolean): Promise<void> => {
    for (const hook of hooks) {
      if (!hook.enabled || !hook.commands.includes(setup.command) || !wanted(hook)) continue;
      const finished = await runHook(hook, setup);
      if (finished.failed) failures.push(finished);
    }
  };
  const mayRun = (hook: Hook): boolean => failures.length === 0 || hook.runOnError;
  if (setup.part !== "end") await runAll(setup.hooks.beforeHooks, mayRun);
  const result = failures[0] ?? (await action());
  if (result?.failed && failures.length === 0) failures.push(result);
  if (setup.signal.aborted || (setup.part === "start" && failures.length === 0)) return result;
  await runAll(setup.hooks.afterHooks, mayRun);
  if (failures.length > 0 && setup.hooks.errorHooks.length > 0) {
    const { matchesPattern } = await import("@tf-pr-ops/core/terragrunt/resolve/error-rules");
    const text = failures.map((finished) => `${finished.output}\nexit status ${finished.exitCode}`).join("\n");
    await runAll(setup.hooks.errorHooks, (hook) => hook.onErrors.some((pattern) => matchesPattern(pattern, text)));
  }
  return failures[0] ?? result;
}

async function runHook(hook: Hook, setup: HookSetup): Promise<FinishedProcess> {
  const [command = "", ...args] = hook.execute;
  const title = `hook "${hook.name}"`;
  setup.log.info(`Executing hook: ${hook.name}`);
  const env = (await setup.role?.withKeys(setup.env)) ?? setup.env;
  try {
    return await runLogged({
      ...setup,
      command,
      args,
      title,
      cwd: resolve(setup.cwd, hook.workingDir ?? "."),
      env: { ...env, TG_CTX_TF_PATH: setup.tfPath, TG_CTX_COMMAND: setup.command, TG_CTX_HOOK_NAME: hook.name },
      stdout: hook.suppressStdout ? "hidden" : setup.stdout,
    });
  } catch (error) {
    if (!(error instanceof Error) || setup.signal.aborted) throw error;
    // A hook that cannot start has failed like any other, and the hooks that clean up must still run.
    setup.log.error(error.message);
    return {
      title,
      failed: true,
      exitCode: 1,
      stdout: "",
      stderr: error.message,
      output: error.message,
      timedOut: false,
    };
  }
}
