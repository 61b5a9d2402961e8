import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { decodeSettings } from "@tf-pr-ops/core/text/decode";
import type { FilterFlags } from "./flags.ts";

/** Every filter that the flags and Terragrunt's two files give, as text. */
export async function filtersOf(flags: FilterFlags, cwd: string): Promise<string[]> {
  const linesOf = (name: string): string[] => {
    const path = resolve(cwd, name);
    const lines = existsSync(path) ? decodeSettings(readFileSync(path)).split("\n") : [];
    return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
  };
  const named = flags["filters-file"];
  if (named && !existsSync(resolve(cwd, named))) throw new Error(`The filters file ${named} does not exist.`);
  const excludes = flags["queue-excludes-file"];
  if (excludes && !existsSync(resolve(cwd, excludes))) throw new Error(`The excludes file ${excludes} does not exist.`);
  const read = [...(flags["queue-include-units-reading"] ?? []), ...(flags["units-that-include"] ?? [])];
  const branches = flags["filter-affected"]
    ? [(await import("../../adapters/git/default-branch.ts")).defaultBranch(cwd)]
    : [];
  return [
    ...flags.filter,
    ...branches.map((branch) => `[${branch}...HEAD]`),
    ...(flags["no-filters-file"] ? [] : linesOf(named ?? ".terragrunt-filters")),
    ...(flags["queue-include-dir"] ?? []).map((glob) => `{${glob}}`),
    ...read.map((file) => `reading=${file}`),
    ...[...(flags["queue-exclude-dir"] ?? []), ...linesOf(excludes ?? ".terragrunt-excludes")].map(
      (glob) => `!{${glob}}`,
    ),
  ];
}
