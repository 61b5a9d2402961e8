import { resolve } from "node:path";
import type { Hook, TerraformSettings } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import type { Logger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import { runStep, type Step } from "./step.ts";

export interface HookScene {
  /** The tool's command, or `init-from-module` or `terragrunt-read-config`. */
  readonly command: string;
  readonly hooks: Pick<TerraformSettings, "beforeHooks" | "afterHooks" | "errorHooks">;
  readonly cwd: string;
  readonly env: Environment;
  readonly tfPath: string;
  readonly signal: AbortSignal;
  readonly log: Logger;
  readonly stdout: "text" | "aside";
  readonly inheritStdin?: boolean | undefined;
}

export function hasHooks({ beforeHooks, afterHooks }: HookScene["hooks"], command: string): boolean {
  return [...beforeHooks, ...afterHooks].some(({ enabled, commands }) => enabled && commands.includes(command));
}

/** Runs `action` between its hooks. Gives the first step that failed, else the action's own. */
export async function withHooks<Result extends Step | undefined>(
  scene: HookScene,
  action: () => Promise<Result>,
): Promise<Step | Result> {
  const failures: Step[] = [];
  const runAll = async (hooks: readonly Hook[], wanted: (hook: Hook) => boolean): Promise<void> => {
    for (const hook of hooks) {
      if (!hook.enabled || !hook.commands.includes(scene.command) || !wanted(hook)) continue;
      const step = await runHook(hook, scene);
      if (step.failed) failures.push(step);
    }
  };
  const mayRun = (hook: Hook): boolean => failures.length === 0 || hook.runOnError;
  await runAll(scene.hooks.beforeHooks, mayRun);
  const result = failures[0] ?? (await action());
  if (result?.failed && failures.length === 0) failures.push(result);
  if (scene.signal.aborted) return result;
  await runAll(scene.hooks.afterHooks, mayRun);
  if (failures.length > 0 && scene.hooks.errorHooks.length > 0) {
    const { matchesPattern } = await import("@tf-pr-ops/core/terragrunt/resolve/error-rules");
    const text = failures.map((step) => `${step.output}\nexit status ${step.exitCode}`).join("\n");
    await runAll(scene.hooks.errorHooks, (hook) => hook.onErrors.some((pattern) => matchesPattern(pattern, text)));
  }
  return failures[0] ?? result;
}

async function runHook(hook: Hook, scene: HookScene): Promise<Step> {
  const [command = "", ...args] = hook.execute;
  const title = `hook "${hook.name}"`;
  scene.log.info(`Executing hook: ${hook.name}`);
  try {
    return await runStep({
      ...scene,
      command,
      args,
      title,
      cwd: resolve(scene.cwd, hook.workingDir ?? "."),
      env: { ...scene.env, TG_CTX_TF_PATH: scene.tfPath, TG_CTX_COMMAND: scene.command, TG_CTX_HOOK_NAME: hook.name },
      stdout: hook.suppressStdout ? "hidden" : scene.stdout,
    });
  } catch (error) {
    if (!(error instanceof Error) || scene.signal.aborted) throw error;
    // A hook that cannot start has failed like any other, and the hooks that clean up must still run.
    scene.log.error(error.message);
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
