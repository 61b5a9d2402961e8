import type { Logger } from "@tf-pr-ops/runner/log";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import type { FlagTable, FlagValues } from "./flags.ts";
import type { GLOBAL_FLAGS } from "./shared-flags.ts";

export interface Invocation<Table extends FlagTable> {
  /** The command as it was typed, such as `plan`. */
  readonly name: string;
  readonly flags: FlagValues<Table> & FlagValues<typeof GLOBAL_FLAGS>;
  readonly args: readonly string[];
  /** Absolute, with `--working-dir` applied. */
  readonly cwd: string;
  readonly env: Environment;
  /** The flags that only Terragrunt acts on, as its variables. */
  readonly passedOn: Environment;
  readonly log: Logger;
  readonly color: boolean;
  /** Writes the command's result to standard output, and ends the line. */
  print(text: string): void;
  /** The same for text that must stay as it is. */
  write(text: string): void;
  /** From this call on, SIGINT, SIGTERM and SIGHUP abort the signal instead of ending the process. */
  trapSignals(): AbortSignal;
}

export interface Command<Table extends FlagTable = FlagTable> {
  /** What follows the command's name, such as `--base REF [--json]`. */
  readonly usage: string;
  /** Whole command lines. `COMMAND` stands for the name that was typed. */
  readonly examples: readonly string[];
  readonly flags: Table;
  /** `positional` takes words but no unknown flags; `forwarded` takes both. By default neither is taken. */
  readonly args?: "positional" | "forwarded";
  /** Gives the exit code. A thrown error is shown by its message, with exit code 1. */
  run(invocation: Invocation<Table>): number | Promise<number>;
}

export function defineCommand<const Table extends FlagTable>(command: Command<Table>): Command<Table> {
  return command;
}
