import { spawn } from "node:child_process";
import {
  closeSync,
  createReadStream,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 100;

type File = "log" | "pid" | "shown" | "exit";

/**
 * A process that outlives the step which starts it, since the runner kills a cancelled step within ten seconds.
 * All that a later step needs to go on following it is in one folder.
 */
export class Worker {
  readonly #dir: string;

  constructor(dir: string) {
    this.#dir = dir;
  }

  /** Runs Node with these arguments, and gives a way to tell it of the cancel. */
  start(args: readonly string[]): () => void {
    rmSync(this.#dir, { recursive: true, force: true });
    mkdirSync(this.#dir, { recursive: true, mode: 0o700 });
    const log = openSync(this.#path("log"), "a");
    const child = spawn(process.execPath, args, { detached: true, stdio: ["ignore", log, log] });
    closeSync(log);
    this.#write("pid", child.pid ?? 0);
    return () => child.kill("SIGINT");
  }

  /** For the worker itself to call. Only its parent is told how it ends, and that may be gone by then. */
  recordExit(): void {
    process.on("exit", (code) => this.#write("exit", code));
  }

  /** Shows the output that no step has shown yet, until the worker ends. Tells whether it succeeded. */
  async follow(show: (text: string) => void): Promise<boolean> {
    const pid = this.#read("pid");
    if (!pid) return false;
    let shown = this.#read("shown") ?? 0;
    const pause = openPause(readFileSync(this.#path("log")).toString("utf8", 0, shown));
    if (pause) show(`${pause}\n`);
    for (;;) {
      const ended = this.#read("exit") !== undefined || !isRunning(pid);
      const fresh = await buffer(createReadStream(this.#path("log"), { start: shown }));
      const length = ended ? fresh.length : fresh.lastIndexOf("\n") + 1;
      if (length > 0) {
        show(fresh.toString("utf8", 0, length));
        shown += length;
        this.#write("shown", shown);
      }
      if (ended) return this.#read("exit") === 0;
      await sleep(POLL_MS);
    }
  }

  #path(file: File): string {
    return join(this.#dir, file);
  }

  #write(file: File, value: number): void {
    writeFileSync(this.#path(file), String(value));
  }

  #read(file: File): number | undefined {
    const text = existsSync(this.#path(file)) ? readFileSync(this.#path(file), "utf8") : "";
    return text === "" ? undefined : Number(text);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The line that turned workflow commands off, if they still are. Each step begins with them on. */
function openPause(log: string): string | undefined {
  let token: string | undefined;
  for (const line of log.split("\n")) {
    if (token === undefined) token = /^::stop-commands::(.+)$/.exec(line)?.[1];
    else if (line === `::${token}::`) token = undefined;
  }
  return token && `::stop-commands::${token}`;
}
