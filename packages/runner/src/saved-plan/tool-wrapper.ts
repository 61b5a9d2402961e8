import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Environment } from "../process/run-child.ts";
import { readText } from "../read-file.ts";
import type { PlanFiles } from "./driver.ts";

/**
 * Terragrunt is given this script as its binary. It shows the plan where and how it was made, so that no `show` has to
 * be allowed mocks. It keeps the tool's own exit code, which an `ignore` rule would hide. And it drops the variables
 * that Terragrunt adds to the apply of a saved plan. Signals are trapped so that it outlives the tool.
 */
const SCRIPT = `#!/bin/sh
case "$1 $* " in
  "plan "*" -out=$TFPR_PLAN "*) trap : INT TERM ;;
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
if [ "$1" = plan ] && { [ $code = 0 ] || [ $code = 2 ]; }; then
  (umask 077 && "$TFPR_TOOL" show -json "$TFPR_PLAN" >"$TFPR_PLAN_JSON")
  code=$?
fi
echo $code >"$TFPR_PLAN.$1"
pwd >"$TFPR_PLAN.directory"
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

/** Where Terragrunt ran the tool, if it did. */
export function toolDirectory(files: PlanFiles): string | undefined {
  return readText(`${files.plan}.directory`)?.replace(/\n$/, "");
}
