import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { flagsIn, setsVariables, varFileOf } from "@tf-pr-ops/core/terraform/arguments";
import { planSettingsIn } from "@tf-pr-ops/core/terraform/split-apply";
import { shellQuote } from "@tf-pr-ops/core/text/shell";
import type { Binary } from "../execution/binary.ts";
import { digest } from "../execution/digest.ts";
import type { ToolRun } from "../execution/tool-run.ts";
import type { Environment } from "../process/run-child.ts";
import { readText } from "../read-file.ts";
import type { PlanFiles } from "./driver.ts";
import type { PlanArguments } from "./terragrunt-arguments.ts";

/** Marks the one command that is ours to run. The real tool would refuse it, so nothing is applied past the guard. */
export const HAND_OVER_FLAG = "-tfpr-hand-over";

/**
 * Terragrunt is given this script as its binary. It records how `init` and the marked command were started, which only
 * Terragrunt knows. It does not run the marked one: it waits to be told how that ended, whatever signals come.
 */
const SCRIPT = `#!/bin/sh
record() (
  umask 077
  name=$1
  shift
  {
    printf '%s\\0' "$(pwd -P)" "$(cat "\${TF_DATA_DIR:-.terraform}/environment" 2>/dev/null)" $# "$@"
    env -0
  } >"$TFPR_PLAN.$name.run"
)
case " $* " in
  *" ${HAND_OVER_FLAG} "*)
    [ ! -e "$TFPR_PLAN.waiting" ] || exit 1
    trap '' INT TERM
    record meant "$@" || exit 1
    exec 3<"$TFPR_PLAN.answer"
    : >"$TFPR_PLAN.waiting"
    read -r code <&3 || exit 1
    cat "$TFPR_PLAN.errors" >&2
    exit "$code" ;;
  " init "*)
    record init "$@"
    . "$TFPR_PLAN.init" ;;
esac
exec "$TFPR_TOOL" "$@"
`;

/** Writes the script, and gives the variables that make Terragrunt run `tool` through it for the unit in `directory`. */
export function installToolWrapper(
  files: PlanFiles,
  tool: string,
  directory: string,
  plan: PlanArguments,
): Environment {
  const script = join(files.directory, "bin", basename(tool));
  mkdirSync(join(files.directory, "bin"), { recursive: true });
  if (!existsSync(script)) writeFileSync(script, SCRIPT, { mode: 0o700 });
  writeFileSync(`${files.plan}.init`, lendVariables(directory, plan), { mode: 0o600 });
  return { TG_TF_PATH: script, TFPR_TOOL: tool, TFPR_PLAN: files.plan };
}

/**
 * Shell lines that put the plan's variables beneath those of the unit's own `init`, which may need an encryption key.
 * Every version of both tools takes them there. A missing file may be one that a later hook writes.
 */
function lendVariables(directory: string, { args, env }: PlanArguments): string {
  const { TF_WORKSPACE: _own, ...settings } = planSettingsIn(env);
  const exports = Object.entries(settings)
    .filter(([name]) => /^\w+$/.test(name))
    .map(([name, value]) => `[ -n "\${${name}+set}" ] || export ${name}=${shellQuote(value)}`);
  const flags = flagsIn(args)
    .filter(setsVariables)
    .reverse()
    .map((flag) => `[ ! -e ${shellQuote(varFileOf(flag) ?? ".")} ] || set -- ${flag.map(shellQuote).join(" ")} "$@"`);
  const lines = [...exports, "shift", ...flags, 'set -- init "$@"'];
  // The units that it depends on are initialized through the same script.
  return `case $(pwd -P) in */${digest(directory)}/*)\n${lines.join("\n")}\nesac\n`;
}

export interface RecordedRun extends ToolRun {
  /** By the file system's clock, in milliseconds. */
  readonly startedAt: number;
}

/** How Terragrunt last started the command, if it did. The record holds credentials, so it is deleted. */
export function takeRecordedRun(files: PlanFiles, command: "init" | "meant", binary: Binary): RecordedRun | undefined {
  const path = `${files.plan}.${command}.run`;
  const [cwd, workspace = "", count, ...words] = readText(path)?.split("\0").slice(0, -1) ?? [];
  if (cwd === undefined) return undefined;
  const startedAt = statSync(path).ctimeMs;
  rmSync(path);
  const args = words.splice(0, Number(count));
  const env = Object.fromEntries(words.map((pair) => pair.split(/=(.*)/s, 2)));
  return { binary, cwd, args, env, selectedWorkspace: workspace.trim() || undefined, startedAt };
}
