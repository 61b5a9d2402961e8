import {
  type Given,
  givenInVariable,
  optionsOf,
  remarksForCommand,
  withCurrentNames,
} from "@tf-pr-ops/core/terragrunt/support/options";
import type { OptionRow } from "@tf-pr-ops/core/terragrunt/support/rows";
import type { Logger } from "@tf-pr-ops/runner/log";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import type { FlagTable } from "./flags.ts";

/** The options that Terragrunt's command of the same name takes, and that this one has no code for. */
export class OtherOptions {
  /** To be parsed beside the command's own, so that none is passed to the tool by mistake. */
  readonly flags: FlagTable;
  readonly #command: string;
  readonly #rows: readonly OptionRow[];

  constructor(command: string, own: FlagTable) {
    this.#command = command;
    this.#rows = optionsOf(command).filter(({ flag }) => flag === undefined || !(flag in own));
    this.flags = Object.fromEntries(this.#rows.flatMap(({ flag, type }) => (flag ? [[flag, { type, help: "" }]] : [])));
  }

  /** tfpr's own commands, such as `impact`, stand for a job, which reads the variables of `run`. */
  withCurrentNames(env: Environment): Environment {
    return withCurrentNames(env, this.#rows.length > 0 ? this.#command : "run");
  }

  /** Refuses or warns as the table says. Gives the flags among them as variables, for a unit that falls back. */
  settle(
    parsed: Readonly<Record<string, unknown>>,
    typed: ReadonlySet<string>,
    env: Environment,
    log: Logger,
  ): Environment {
    if (this.#rows.length === 0) return {};
    const asFlag = (row: OptionRow): Given | undefined =>
      row.flag && typed.has(row.flag) ? { row, name: `--${row.flag}`, value: String(parsed[row.flag]) } : undefined;
    const given = this.#rows.flatMap((row) => asFlag(row) ?? givenInVariable(row, env) ?? []);
    const { refusals, warnings, notes } = remarksForCommand(this.#command, given, env);
    if (refusals.length > 0) throw new Error(refusals.join("\n"));
    for (const warning of warnings) log.warn(warning);
    for (const note of notes) log.info(note);
    const flags = this.#rows.flatMap((row) => asFlag(row) ?? []);
    return Object.fromEntries(flags.flatMap(({ row, value }) => (row.variable ? [[row.variable, value]] : [])));
  }
}
