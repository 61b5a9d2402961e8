import type { Logger } from "../log.ts";
import type { RunContext } from "./context.ts";
import { writeInputsDebug } from "./inputs-debug.ts";
import { runLogged } from "./logged-process.ts";
import { openUnit, warnOfMocks } from "./open-unit.ts";
import { runTerragrunt } from "./terragrunt.ts";
import { runToolCommand } from "./tool-command.ts";

interface Exec {
  readonly dir: string;
  readonly program: string;
  readonly args: readonly string[];
  /** Otherwise it runs in the unit's own directory, and no `init` is run. */
  readonly inWorkingCopy: boolean;
  readonly log: Logger;
}

/** To hooks, mocks and `get_terraform_command()`, this is the command that runs. */
const EXEC = ["exec"];

/** Runs any program with the environment that the tool would get, and gives its exit code. */
export async function execInUnit(
  context: RunContext,
  { dir, program, args, inWorkingCopy, log }: Exec,
): Promise<number> {
  const configPath = context.configFile(dir);
  const opened = await openUnit(context, { configPath, args: EXEC, log, mockMissingState: true, named: true });
  // It may be a shell, or write an archive.
  const streams = { log, stdout: "data", inheritStdin: true, inheritOutput: true } as const;
  if (opened.kind === "fallback") {
    log.info(`Falling back to Terragrunt, because ${opened.reason}.`);
    const words = [...EXEC, `--in-download-dir=${inWorkingCopy}`, "--", program, ...args];
    return (await runTerragrunt(context, { ...streams, configPath, fallback: opened, args: words })).exitCode;
  }
  const { unit } = opened;
  const { env, signal } = context.options;
  warnOfMocks(context, opened, log);
  if (context.settings.inputsDebug) writeInputsDebug(unit, ["plan"], env, log);
  const cwd = inWorkingCopy ? unit.workingDir : dir;
  const last = await runToolCommand(context, unit, {
    ...streams,
    args: EXEC,
    initializes: inWorkingCopy,
    instead: (run) =>
      runLogged({ ...streams, command: program, args, title: program, cwd, env: { ...run.env, PWD: cwd }, signal }),
  });
  if (last.failed) log.error(`${last.title} failed with exit code ${last.exitCode}.`);
  return last.exitCode;
}
