import { constants } from "node:os";
import { rowNamed } from "@tf-pr-ops/core/terragrunt/support/names";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { likelyName } from "@tf-pr-ops/core/text/nearest";
import type { Environment, Stream } from "@tf-pr-ops/runner/process/run-child";
import { ALIASES, COMMANDS, commandsIn } from "./command-table.ts";
import { type FlagValues, flagNamed, parseArguments } from "./flags.ts";
import { commandHelp, generalHelp } from "./help.ts";
import { createLogger, type LogSettings } from "./logger.ts";
import { EXECUTION_FLAGS, GLOBAL_FLAGS } from "./shared-flags.ts";
import { OtherOptions } from "./terragrunt-options.ts";
import { VERSION } from "./version.ts";
import { workingDirectory } from "./working-directory.ts";

/** The process, as far as the command line needs it. */
export interface Host {
  readonly cwd: string;
  readonly env: Environment;
  readonly isTerminal: boolean;
  write(text: string, stream: Stream): void;
  onSignal(listener: (name: NodeJS.Signals) => void): void;
}

/** Runs one command line and gives its exit code. It never throws. */
export async function dispatch(words: readonly string[], host: Host): Promise<number> {
  const print = (text: string): void => host.write(`${text}\n`, "stdout");
  const interrupt = new AbortController();
  let settings: LogSettings = { level: "info", format: "pretty", color: false, forward: false, write: host.write };
  try {
    const { name, rest } = splitCommand(words);
    if (name === undefined || name === "version") {
      const asksVersion = name !== undefined || rest.some((word) => ["--version", "-version", "-v"].includes(word));
      print(asksVersion ? `tfpr ${VERSION}` : generalHelp());
      return 0;
    }
    const entry = COMMANDS.get(name);
    if (!entry && commandsIn(name).length > 0 && rest.some((word) => ["--help", "-h"].includes(word))) {
      print(generalHelp());
      return 0;
    }
    if (!entry) throw unknownCommand(name);
    const { command } = await entry.load();
    const own = { ...command.flags, ...GLOBAL_FLAGS };
    const others = new OtherOptions(entry.isShortcut ? "run" : name, own);
    const env = others.withCurrentNames(host.env);
    const { flags, args, typed } = parseArguments(rest, { ...others.flags, ...own }, env, command.args === "forwarded");
    if (flags.help) {
      print(commandHelp(name, entry.summary, command));
      return 0;
    }
    settings = logSettings(flags, host);
    if (!command.args && args.length > 0) throw new Error(`tfpr ${name} takes no argument "${args[0]}". See --help.`);
    const log = createLogger(settings);
    const passedOn = others.settle(flags, typed, env, log);
    const trapSignals = (): AbortSignal => {
      host.onSignal((signal) => {
        log.warn(`${signal} received. Waiting for the running commands to stop and release their state locks.`);
        interrupt.abort(signal);
      });
      return interrupt.signal;
    };
    const cwd = workingDirectory(host.cwd, host.env.PWD, flags["working-dir"]);
    const output = { log, color: settings.color, print, write: (text: string) => host.write(text, "stdout") };
    return await command.run({ name, flags, args, cwd, env, passedOn, ...output, trapSignals });
  } catch (error) {
    createLogger({ ...settings, level: "error" }).error(messageOf(error));
    return interrupt.signal.aborted ? 128 + constants.signals[interrupt.signal.reason as NodeJS.Signals] : 1;
  }
}

/** Flags may come first, so the command is the first word that is neither a flag nor a flag's value. */
function splitCommand(words: readonly string[]): { name: string | undefined; rest: string[] } {
  const known = { ...new OtherOptions("run", {}).flags, ...GLOBAL_FLAGS, ...EXECUTION_FLAGS };
  const isValue = (word: string, before = ""): boolean => {
    if (!before.startsWith("-") || before.includes("=")) return false;
    const flag = flagNamed(before, known)?.[1];
    return flag ? flag.type !== "boolean" : !isCommandWord(word);
  };
  const isCommandWord = (word: string): boolean =>
    [...COMMANDS.keys(), ...ALIASES.keys()].some((name) => name.split(" ").includes(word));
  const [at = -1, next = -1] = words.flatMap((word, index) =>
    word.startsWith("-") || isValue(word, words[index - 1]) ? [] : index,
  );
  const taken = commandsIn(words[at]).length > 0 && next !== -1 ? [at, next] : [at];
  const rest = words.filter((_, index) => !taken.includes(index));
  if (words[at] === "help") return splitCommand([...rest, "--help"]);
  const name = at === -1 ? undefined : taken.map((index) => words[index]).join(" ");
  return { name: ALIASES.get(name ?? "") ?? name, rest };
}

function logSettings(flags: FlagValues<typeof GLOBAL_FLAGS>, host: Host): LogSettings {
  return {
    level: flags["log-disable"] ? "error" : (flags["log-level"] ?? "info"),
    format: flags["log-format"] ?? "pretty",
    color: host.isTerminal && !flags["no-color"] && !host.env.NO_COLOR,
    forward: flags["log-disable"] || ("tf-forward-stdout" in flags && flags["tf-forward-stdout"] === true),
    write: host.write,
  };
}

function unknownCommand(name: string): Error {
  if (name === "run-all") return new Error("run-all is now: tfpr run --all -- COMMAND");
  const row = rowNamed("command", name);
  if (row?.support === "refused") return new Error(`Terragrunt's command ${name} is not supported. ${row.note}.`);
  const group = commandsIn(name.split(" ")[0]);
  if (group.length > 0) return new Error(`Unknown command "${name}". Use one of: ${group.join(", ")}.`);
  const likely = likelyName(name, COMMANDS.keys());
  const hint = likely ? `Did you mean "${likely}"?` : "See tfpr --help.";
  return new Error(`Unknown command "${name}". ${hint} To pass it to OpenTofu or Terraform: tfpr run -- ${name}`);
}
