import { existsSync, rmSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { type Program, SHELL, Shell, type ShellChild } from "./shell.ts";

/**
 * Starts programs from a few idle shells, one at a time from each. On Linux, Node forks itself for every child, which
 * costs three times as much as a shell's fork, and more as this process grows. On macOS it does not fork.
 */
export class Launcher {
  readonly #makeFolder: () => string;
  readonly #shells: Shell[] = [];
  #folder: string | undefined;
  #isUsable = process.platform === "linux" && existsSync(SHELL);

  /** `makeFolder` gives a new folder that only this user can read. */
  constructor(makeFolder: () => string) {
    this.#makeFolder = makeFolder;
  }

  /** Undefined when nothing was started. Starting the program directly then either works, or tells why not. */
  async start(program: Program): Promise<ShellChild | undefined> {
    if (!this.#isUsable || !isAbsolute(program.command) || !isAbsolute(program.cwd)) return undefined;
    try {
      return await (this.#shells.find((shell) => shell.isIdle) ?? this.#newShell()).start(program);
    } catch {
      // No temporary folder, no named pipes or no /proc: another shell would do no better.
      this.#isUsable = false;
      return undefined;
    }
  }

  async close(): Promise<void> {
    this.#isUsable = false;
    await Promise.all(this.#shells.map((shell) => shell.close()));
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
  }

  #newShell(): Shell {
    this.#folder ??= this.#makeFolder();
    const shell = new Shell(join(this.#folder, String(this.#shells.length)));
    this.#shells.push(shell);
    return shell;
  }
}
