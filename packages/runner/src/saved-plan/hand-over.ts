import { closeSync, existsSync, openSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Binary } from "../execution/binary.ts";
import type { RunContext } from "../execution/context.ts";
import { type FinishedProcess, ProcessFailure, runLogged } from "../execution/logged-process.ts";
import { runTerragrunt, type TerragruntCall } from "../execution/terragrunt.ts";
import { type Logger, quietLogger } from "../log.ts";
import type { PlanFiles } from "./driver.ts";
import { HAND_OVER_FLAG, type RecordedRun, takeRecordedRun } from "./tool-wrapper.ts";
import { createRelay } from "./transcript.ts";

/** Terragrunt, after `init` and its before hooks, waiting for the tool. */
export interface WaitingTerragrunt {
  readonly kind: "waiting";
  /** How it started the tool. */
  readonly meant: RecordedRun;
  /** What it has printed on standard error so far. */
  readonly stderr: string;
  /** Tells it how the tool ended, and waits for its other hooks, whose output goes to `log`. */
  resume(tool: Pick<FinishedProcess, "failed" | "stderr">, log: Logger): Promise<FinishedProcess>;
}

const POLL_MS = 20;

/** Has Terragrunt run one command, up to where it starts the tool. `call.env` must name the wrapper as that tool. */
export async function runUntilTool(
  context: RunContext,
  call: Omit<TerragruntCall, "stdout">,
  files: PlanFiles,
  binary: Binary,
): Promise<WaitingTerragrunt | { readonly kind: "ended"; readonly finished: FinishedProcess }> {
  const [pipe, waiting] = [`${files.plan}.answer`, `${files.plan}.waiting`];
  rmSync(waiting, { force: true });
  const answer = await openPipe(context, pipe, files.directory);
  const relay = createRelay(call.log);
  const args = ["run", "--no-auto-retry", "--", ...call.args, HAND_OVER_FLAG];
  let running = true;
  const ended = runTerragrunt(context, { ...call, args, log: relay.log, stdout: "text" }).finally(() => {
    running = false;
    closeSync(answer);
  });
  const over = ended.catch(() => {});
  // The pause after each look lets in what was printed before it.
  for (let seen = false; running && !seen; ) {
    seen = existsSync(waiting);
    await Promise.race([over, sleep(POLL_MS)]);
  }
  const recorded = takeRecordedRun(files, "meant", binary);
  if (!running || !recorded) return { kind: "ended", finished: await ended };
  relay.switchTo(call.log);
  return {
    kind: "waiting",
    meant: { ...recorded, args: recorded.args.filter((word) => word !== HAND_OVER_FLAG) },
    stderr: relay.stderr(),
    resume({ failed, stderr }, log) {
      relay.switchTo(log);
      writeFileSync(`${files.plan}.errors`, failed ? stderr : "", { mode: 0o600 });
      if (running) writeSync(answer, `${Number(failed)}\n`);
      return ended;
    },
  };
}

/** Should this process die, the pipe closes, and the wrapper fails rather than wait for ever. */
async function openPipe({ options: { env, log, signal } }: RunContext, path: string, cwd: string): Promise<number> {
  if (!existsSync(path)) {
    const request = { command: "mkfifo", args: [path], cwd, env, signal };
    const made = await runLogged({ ...request, log: quietLogger(log), stdout: "hidden" });
    if (made.failed) throw new ProcessFailure(made);
  }
  return openSync(path, "r+");
}
