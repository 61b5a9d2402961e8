import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, existsSync, openSync } from "node:fs";
import { constants } from "node:os";
import { Interrupted } from "./interrupted.ts";
import type { Launcher } from "./launcher.ts";
import type { ShellChild } from "./shell.ts";

export { Interrupted };

export type Environment = Readonly<Record<string, string>>;
export type Stream = "stdout" | "stderr";

export interface ChildRequest {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  /** The child's whole environment. Its PATH is where `command` is looked up. */
  readonly env: Environment;
  /** Aborting interrupts the child once, then waits for it. A reason of "SIGTERM" is passed on as that signal. */
  readonly signal?: AbortSignal | undefined;
  /** After this long the child and all that it started are terminated, and soon after killed. */
  readonly timeoutMs?: number | undefined;
  /** Hands our standard input to the child. Otherwise it reads end-of-file. */
  readonly inheritStdin?: boolean | undefined;
  /** Hands our standard output and error to the child, so that none of what it writes is captured. */
  readonly inheritOutput?: boolean | undefined;
  /** Sends standard output to this file, which only its owner may read, so that none of it is captured. */
  readonly stdoutFile?: string | undefined;
  /** Sends standard output to this, so that none of it is captured. `onOutput` still sees it. */
  readonly stdoutTo?: { write(text: string): void } | undefined;
  /** A cheaper way to start it. It is used only for a child whose output is captured, and that has no input or time limit. */
  readonly launcher?: Launcher | undefined;
  readonly onOutput?: ((text: string, stream: Stream) => void) | undefined;
}

export interface ChildResult {
  /** 128 plus the signal's number when a signal ended the child, as in a shell. */
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
  /** Both streams, in order of arrival. */
  readonly output: string;
  readonly timedOut: boolean;
}

type Child = ChildProcess | ShellChild;

const KILL_AFTER_TIMEOUT_MS = 5_000;
/** A daemon that the child left behind may hold its pipes open for ever. */
const PIPES_AFTER_EXIT_MS = 5_000;
/** A little less than V8's longest string. */
const MOST_OUTPUT = 500_000_000;

/**
 * Runs a program to its end. It rejects only when the program cannot be started, or prints more than a string holds.
 * @actions/exec gives no handle to signal and no standard input, so it cannot run anything that holds a state lock.
 */
export async function runChild(request: ChildRequest): Promise<ChildResult> {
  const { launcher, signal, inheritStdin, inheritOutput, stdoutFile, timeoutMs } = request;
  const isPlain = !inheritStdin && !inheritOutput && stdoutFile === undefined && timeoutMs === undefined;
  const launched = launcher && isPlain && !signal?.aborted ? await launcher.start(request) : undefined;
  if (!launched && signal?.aborted) throw new Interrupted();
  return follow(launched ?? spawnChild(request), request);
}

/** A second interrupt makes Terraform quit without unlocking. So either the terminal signals the child, or we do. */
function sharesTerminal({ inheritStdin }: ChildRequest): boolean {
  return inheritStdin === true && process.stdin.isTTY === true;
}

function spawnChild(request: ChildRequest): ChildProcess {
  const output = request.inheritOutput ? "inherit" : "pipe";
  const file = request.stdoutFile === undefined ? undefined : openSync(request.stdoutFile, "w", 0o600);
  try {
    return spawn(request.command, request.args, {
      cwd: request.cwd,
      env: request.env,
      detached: !sharesTerminal(request) && process.platform !== "win32",
      stdio: [request.inheritStdin ? "inherit" : "ignore", file ?? output, output],
    });
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function follow(child: Child, request: ChildRequest): Promise<ChildResult> {
  return new Promise((resolve, reject) => {
    let printed = 0;
    const captured = { stdout: "", stderr: "", output: "", timedOut: false };
    const timers: NodeJS.Timeout[] = [];
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream]?.setEncoding("utf8").on("data", (text: string) => {
        printed += text.length;
        // The child may hold a state lock, so it runs to its end all the same.
        if (printed > MOST_OUTPUT) return;
        if (stream === "stdout" && request.stdoutTo) request.stdoutTo.write(text);
        else {
          captured[stream] += text;
          // While they are one string, a long output is in memory once.
          captured.output = captured.stderr === "" ? captured.stdout : captured.output + text;
        }
        request.onOutput?.(text, stream);
      });
    }
    const interrupt = (): void => {
      // Providers ignore SIGINT but die of SIGTERM, which would lose the resources that they are creating.
      if (request.signal?.reason === "SIGTERM") child.kill("SIGTERM");
      else if (!sharesTerminal(request)) signalGroup(child, "SIGINT");
    };
    const expire = (): void => {
      captured.timedOut = true;
      signalGroup(child, "SIGTERM");
      timers.push(setTimeout(() => signalGroup(child, "SIGKILL"), KILL_AFTER_TIMEOUT_MS));
    };
    const dropPipes = (): void => {
      child.stdout?.destroy();
      child.stderr?.destroy();
    };
    const release = (): void => {
      request.signal?.removeEventListener("abort", interrupt);
      for (const timer of timers) clearTimeout(timer);
    };
    if (request.signal?.aborted) interrupt();
    else request.signal?.addEventListener("abort", interrupt, { once: true });
    if (request.timeoutMs !== undefined) timers.push(setTimeout(expire, request.timeoutMs));
    child.on("error", (error: Error) => {
      release();
      reject(new Error(`Cannot run ${request.command}: ${whyNotStarted(error, request)}`));
    });
    child.on("exit", (_code: number | null, signal: NodeJS.Signals | null) => {
      if (!request.signal?.aborted) timers.push(setTimeout(() => setImmediate(dropPipes), PIPES_AFTER_EXIT_MS));
      // A wrapper script died of the signal, and the tool that it started has not heard of it.
      else if (signal === "SIGTERM") signalGroup(child, "SIGINT");
    });
    child.on("close", (code: number | null, signal: NodeJS.Signals | null) => {
      release();
      if (captured.timedOut) signalGroup(child, "SIGKILL");
      if (printed > MOST_OUTPUT) {
        const fix = "Turn off its debug output, or split the unit.";
        return reject(new Error(`${request.command} printed more than 500 MB, which is too much to read. ${fix}`));
      }
      resolve({ ...captured, exitCode: code ?? 128 + (signal ? constants.signals[signal] : 0) });
    });
  });
}

function signalGroup(child: Child, signal: NodeJS.Signals): void {
  const group = "group" in child ? child.group : child.pid;
  if (group === undefined) return;
  try {
    process.kill(-group, signal);
  } catch {
    // The child leads no group, or the group is gone.
    child.kill(signal);
  }
}

function whyNotStarted(error: NodeJS.ErrnoException, request: ChildRequest): string {
  if (!existsSync(request.cwd)) return `its working directory ${request.cwd} does not exist.`;
  if (error.code === "ENOENT") return "it was not found. Install it, or correct its name.";
  if (error.code === "EACCES") return "it is not executable. Try chmod +x.";
  return error.message;
}
