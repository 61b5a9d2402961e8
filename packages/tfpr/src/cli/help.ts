import type { Command } from "./command.ts";
import { COMMANDS } from "./command-table.ts";
import type { FlagTable } from "./flags.ts";
import { GLOBAL_FLAGS } from "./shared-flags.ts";

const EXAMPLES = ["tfpr plan", "tfpr run --all -- apply", "tfpr impact --base origin/main", "tfpr plan --help"];

export function generalHelp(): string {
  return [
    "Usage: tfpr COMMAND [flags]",
    "Plans and applies Terraform, OpenTofu and Terragrunt units.",
    section("Commands", columns([...COMMANDS].map(([name, { summary }]) => [name, summary]))),
    section("Examples", EXAMPLES),
    section("Flags", columns([...flagRows(GLOBAL_FLAGS), ["--version, -v", "Show the version"]])),
  ].join("\n\n");
}

export function commandHelp(name: string, summary: string, command: Command): string {
  const examples = command.examples.map((example) => example.replace(/^tfpr COMMAND\b/, `tfpr ${name}`));
  return [
    `Usage: tfpr ${name} ${command.usage}`.trimEnd(),
    `${summary}.`,
    section("Examples", examples),
    section("Flags", columns(flagRows({ ...command.flags, ...GLOBAL_FLAGS }))),
  ].join("\n\n");
}

function flagRows(table: FlagTable): [string, string][] {
  const listed = Object.entries(table).filter(([, flag]) => flag.help !== "");
  return listed.map(([name, flag]) => [
    `--${name}${flag.alias ? `, ${flag.alias}` : ""}${flag.type === "boolean" ? "" : " VALUE"}`,
    `${flag.help}${flag.choices ? ` (${flag.choices.join(", ")})` : ""}${flag.env ? ` [${flag.env}]` : ""}`,
  ]);
}

function columns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `${left.padEnd(width)}  ${right}`);
}

function section(title: string, lines: readonly string[]): string {
  return [`${title}:`, ...lines.map((line) => `  ${line}`)].join("\n");
}
