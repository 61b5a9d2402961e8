import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Binary } from "../execution/binary.ts";
import type { ToolRun } from "../execution/tool-run.ts";
import type { Environment } from "../process/run-child.ts";
import { readText } from "../read-file.ts";
import type { PlanFiles } from "./driver.ts";

/**
 * Terragrunt is given this script as its binary. It shows the plan where and how it was made, so that no `show` has to
 * be allowed mocks. It keeps the tool's own exit code, which an `ignore` rule would hide. And it drops the variables
 * that Terragrunt adds to the apply of a saved plan. Signals are trapped so that it outlives the tool.
 * It also records how `init` and the plan were started, which only Terragrunt knows.
 */
const SCRIPT = `#!/bin/sh
record() (
  umask 077
  {
    printf '%s\\0' "$(pwd -P)" "$(cat "\${TF_DATA_DIR:-.terraform}/environment" 2>/dev/null)" $# "$@"
    env -0
  } >"$TFPR_PLAN.$1.run"
)
case "$1 $* " in
  "init "*)
    record "$@"
    exec "$TFPR_TOOL" "$@" ;;
  "plan "*" -out=$TFPR_PLAN "*)
    record "$@"
    trap : INT TERM ;;
  "apply "*" $TFPR_PLAN "*)
    trap : INT TERM
    previous=
    for word do
      shift
      case "$previous $word" in
        *" -var"*) ;;
        " apply" | *" -"* | "-lock-timeout "* | "-parallelism "* | "-state "* | "-state-out "* | "-backup "*) set -- "$@" "$word" ;;
        *) [ "$word" != "$TFPR_PLAN" ] || set -- "$@" "$word" ;;
      esac
      previous=$word
    done ;;
  *) exec "$TFPR_TOOL" "$@" ;;
esac
"$TFPR_TOOL" "$@"
code=$?
show() (umask 077 && "$TFPR_TOOL" show -json "$TFPR_PLAN" >"$TFPR_PLAN_JSON")
if [ "$1" = plan ] && { [ $code = 0 ] || [ $code = 2 ]; }; then
  show
  code=$?
elif [ "$1" = plan ] && [ -f "$TFPR_PLAN" ]; then
  show 2>/dev/null
fi
echo $code >"$TFPR_PLAN.$1"
exit $code
`;

/** Writes the script, and gives the variables that make Terragrunt run `tool` through it. */
export function installToolWrapper(files: PlanFiles, tool: string): Environment {
  const script = join(files.directory, "bin", basename(tool));
  mkdirSync(join(files.directory, "bin"), { recursive: true });
  if (!existsSync(script)) writeFileSync(script, SCRIPT, { mode: 0o700 });
  return { TG_TF_PATH: script, TFPR_TOOL: tool, TFPR_PLAN: files.plan, TFPR_PLAN_JSON: files.json };
}

/** Whether the tool really ran the command, and succeeded. */
export function toolSucceeded(files: PlanFiles, command: "plan" | "apply"): boolean {
  return readText(`${files.plan}.${command}`)?.trim() === "0";
}

export interface RecordedRun extends ToolRun {
  /** By the file system's clock, in milliseconds. */
  readonly startedAt: number;
}

/** How Terragrunt last started the command, if it did. The record holds credentials, so it is deleted. */
export function takeRecordedRun(files: PlanFiles, command: "init" | "plan", binary: Binary): RecordedRun | undefined {
  const path = `${files.plan}.${command}.run`;
  const [cwd, workspace = "", count, ...words] = readText(path)?.split("\0").slice(0, -1) ?? [];
  if (cwd === undefined) return undefined;
  const startedAt = statSync(path).ctimeMs;
  rmSync(path);
  const args = words.splice(0, Number(count));
  const env = Object.fromEntries(words.map((pair) => pair.split(/=(.*)/s, 2)));
  return { binary, cwd, args, env, selectedWorkspace: workspace.trim() || undefined, startedAt };
}
