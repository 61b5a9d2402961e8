import { mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { flagValue, hasFlag, parseCommand, withArguments } from "@tf-pr-ops/core/terraform/arguments";
import { COMMANDS_NEEDING_INPUT } from "@tf-pr-ops/core/terragrunt/eval/defaults";
import type { RunAllInvocation } from "./flags.ts";

/** Each of these takes an address or an ID that means something in one state only, or needs the keyboard. */
const FOR_ONE_UNIT = new Set(["import", "taint", "untaint", "force-unlock", "console"]);
const APPROVED = new Set(["apply", "destroy"]);

export function refuseSingleUnitCommand([command = ""]: readonly string[]): void {
  if (FOR_ONE_UNIT.has(command))
    throw new Error(`${command} is for one unit at a time. Run it without --all or --graph.`);
}

export function needsConfirmation(args: readonly string[]): boolean {
  const [command = "", subcommand = ""] = parseCommand(args).words;
  return APPROVED.has(command) || (command === "state" && !["list", "show", "pull"].includes(subcommand));
}

/** Whether the tool itself will ask a question in each unit. */
export function toolAsks({ flags }: RunAllInvocation, args: readonly string[]): boolean {
  return flags["no-auto-approve"] && APPROVED.has(args[0] ?? "") && !hasFlag(args, "auto-approve");
}

/** The tool's arguments in one unit. Units run side by side, so none may wait for an answer. */
export function unitArguments(invocation: RunAllInvocation, args: readonly string[], unit: string): string[] {
  const [command = ""] = args;
  const added: string[] = [];
  if (!toolAsks(invocation, args)) {
    if (APPROVED.has(command) && !hasFlag(args, "auto-approve")) added.push("-auto-approve");
    if (COMMANDS_NEEDING_INPUT.includes(command) && flagValue(args, "input") === undefined) added.push("-input=false");
  }
  const file = fileOf(invocation, "out-dir", unit);
  if (file && command === "plan") {
    mkdirSync(dirname(file), { recursive: true });
    added.push(`-out=${file}`);
  } else if (file && ["apply", "show"].includes(command) && parseCommand(args).operands.length === 0) added.push(file);
  else if (command === "plan" && invocation.flags["json-out-dir"]) added.push(`-out=${FILE_NAMES["out-dir"]}`);
  return withArguments(args, added);
}

const FILE_NAMES = { "out-dir": "tfplan.tfplan", "json-out-dir": "tfplan.json" } as const;

/** Where a unit's plan goes, if that flag is given. One outside the working directory stays inside the folder too. */
export function fileOf(
  { flags, cwd }: RunAllInvocation,
  flag: keyof typeof FILE_NAMES,
  unit: string,
): string | undefined {
  const folder = flags[flag];
  return folder && join(resolve(cwd, folder), unit.replace(/(?<=^|\/)\.\.(?=\/|$)/g, "__"), FILE_NAMES[flag]);
}
