import { type ChildProcessByStdio, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { closeSync, constants as fileConstants, openSync } from "node:fs";
import { Socket } from "node:net";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { lineBuffer } from "./lines.ts";

/** Other shells add variables of their own to a child's environment. */
export const SHELL = "/bin/dash";

export interface Program {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
}

type Ending = readonly [code: number | null, signal: NodeJS.Signals | null];

/** `$$` names the shell even in a subshell, so a subshell learns its number from /proc. */
const OWN_PID = 'cd -P /proc/self && set -- "${PWD##*/}"';

/** A shell that leads a session of its own, and runs in it one program after another. */
export class Shell {
  readonly #process: ChildProcessByStdio<Writable, null, Readable>;
  /** Named pipes for standard output and error. The shell holds neither open, so each ends with its last writer. */
  readonly #pipes: readonly [string, string];
  readonly #reports: string[] = [];
  readonly #closed: Promise<unknown>;
  #wake: (() => void) | undefined;
  #state: "new" | "idle" | "busy" | "gone" = "new";

  constructor(prefix: string) {
    this.#pipes = [`${prefix}.out`, `${prefix}.err`];
    this.#process = spawn(SHELL, [], { cwd: "/", env: {}, detached: true, stdio: ["pipe", "ignore", "pipe"] });
    this.#closed = once(this.#process, "close")
      .catch(() => {})
      .then(() => {
        this.#state = "gone";
        this.#wake?.();
      });
    const lines = lineBuffer((line) => {
      this.#reports.push(line);
      this.#wake?.();
    });
    this.#process.stdin.on("error", () => {});
    this.#process.stderr.setEncoding("utf8").on("data", lines.write);
  }

  get isIdle(): boolean {
    return this.#state === "new" || this.#state === "idle";
  }

  /** Undefined when this program could not be started, and throws when none can. */
  async start(program: Program): Promise<ShellChild | undefined> {
    const script = scriptFor(program, this.#pipes);
    // The shell would drop the character and go on.
    if (script.includes("\0")) return undefined;
    const isNew = this.#state === "new";
    this.#state = "busy";
    if (isNew) await this.#prepare();
    const open = (path: string): number => openSync(path, fileConstants.O_RDONLY | fileConstants.O_NONBLOCK);
    const files = [open(this.#pipes[0]), open(this.#pipes[1])] as const;
    this.#process.stdin.write(script);
    const pid = /^started (\d+)$/.exec((await this.#nextReport()) ?? "")?.[1];
    if (pid === undefined) {
      for (const file of files) closeSync(file);
      this.#release(await this.#catchUp());
      return undefined;
    }
    const child = new ShellChild(Number(pid), this.#process.pid, files, this.#ending());
    // Whatever still holds a pipe would write into the output of the next program.
    child.once("close", () => this.#release(child.stdout.readableEnded && child.stderr.readableEnded));
    return child;
  }

  async close(): Promise<void> {
    this.#process.stdin.end();
    await this.#closed;
  }

  /** A signal to the group is meant for the program. The shell must live on, to tell how that ended. */
  async #prepare(): Promise<void> {
    const makePipes = `command -p mkfifo ${this.#pipes.map(quoted).join(" ")}`;
    this.#process.stdin.write(
      `trap : INT TERM HUP; ${OWN_PID} && [ "$1" = $$ ] && ${makePipes} && echo ready >&2 || exit\n`,
    );
    if ((await this.#nextReport()) !== "ready") throw new Error("The shell cannot start programs here.");
  }

  /** Drops what is left of the reports on a program that did not start. */
  async #catchUp(): Promise<boolean> {
    this.#process.stdin.write("echo ready >&2\n");
    for (let report = await this.#nextReport(); report !== undefined; report = await this.#nextReport()) {
      if (report === "ready") return true;
    }
    return false;
  }

  /** The status 143 may be an exit code too. Only for a signal does the shell first print a word, such as "Terminated". */
  async #ending(): Promise<Ending> {
    let wasKilled = false;
    for (let report = await this.#nextReport(); report !== undefined; report = await this.#nextReport()) {
      const status = Number(/^ended (\d+)$/.exec(report)?.[1] ?? Number.NaN);
      if (!Number.isNaN(status))
        return wasKilled && status === 128 + constants.signals.SIGTERM ? [null, "SIGTERM"] : [status, null];
      wasKilled = true;
    }
    return [null, "SIGKILL"];
  }

  #release(isFit: boolean): void {
    if (!isFit) this.#process.stdin.end();
    else if (this.#state === "busy") this.#state = "idle";
  }

  /** Undefined once the shell is gone. */
  async #nextReport(): Promise<string | undefined> {
    while (this.#reports.length === 0 && this.#state !== "gone") {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return this.#reports.shift();
  }
}

/** Stands in for a `ChildProcess`, with its events `exit` and `close`. */
export class ShellChild extends EventEmitter {
  readonly pid: number;
  /** The process group, which the shell leads. */
  readonly group: number | undefined;
  readonly stdout: Readable;
  readonly stderr: Readable;
  #hasExited = false;

  constructor(pid: number, group: number | undefined, files: readonly [number, number], ending: Promise<Ending>) {
    super();
    this.pid = pid;
    this.group = group;
    const reader = (fd: number): Socket => new Socket({ fd, readable: true, writable: false });
    this.stdout = reader(files[0]);
    this.stderr = reader(files[1]);
    const drained = [this.stdout, this.stderr].map((stream) => new Promise((end) => stream.once("close", end)));
    ending.then((how) => {
      this.#hasExited = true;
      // A brief program may have ended before anyone could listen.
      setImmediate(async () => {
        this.emit("exit", ...how);
        await Promise.all(drained);
        this.emit("close", ...how);
      });
    });
  }

  kill(signal: NodeJS.Signals): void {
    try {
      if (!this.#hasExited) process.kill(this.pid, signal);
    } catch {
      // It has just ended.
    }
  }
}

/**
 * The program runs in the foreground, since one in the background would ignore SIGINT. Its variables are exported, not
 * given to `env`, whose arguments any user can read. A name that no shell can export ends the subshell before "started".
 */
function scriptFor({ command, args, cwd, env }: Program, [stdout, stderr]: readonly [string, string]): string {
  const variables = Object.entries(env).filter(([, value]) => value !== undefined);
  const steps = [
    "exec 3>&2 2>/dev/null",
    OWN_PID,
    `cd -P ${quoted(cwd)}`,
    `[ -f ${quoted(command)} ] && [ -x ${quoted(command)} ]`,
    "unset PWD OLDPWD",
    `export ${variables.map(([name, value]) => quoted(`${name}=${value}`)).join(" ")}`,
    `exec </dev/null >${quoted(stdout)} 2>${quoted(stderr)}`,
    'echo "started $1" >&3',
    `exec ${[command, ...args].map(quoted).join(" ")} 3>&-`,
  ];
  return `(${steps.join(" && ")}); echo "ended $?" >&2\n`;
}

function quoted(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}
