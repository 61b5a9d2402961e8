import { accessSync, constants, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import type { ToolName } from "@tf-pr-ops/core/tools/pins";
import type { Environment } from "../process/run-child.ts";
import { askVersion, type Place } from "./ask-version.ts";

export function isExecutable(path: string): boolean {
  try {
    // Most folders of a PATH lack the program, and an exception for each would cost more than the search.
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Every copy of a program, in PATH's order. A relative entry is passed over: it would mean the checkout. */
export function findOnPath(program: string, env: Environment): string[] {
  const folders = (env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return [...new Set(folders)].map((folder) => join(folder, program)).filter(isExecutable);
}

/** The PATH of `env`, changed as little as it takes for the names of these programs to lead to them. */
export function pathLeadingTo(programs: readonly string[], env: Environment): string {
  const hidden = programs.filter((path) => findOnPath(basename(path), env)[0] !== path);
  return [...new Set(hidden.map((path) => dirname(path))), ...(env.PATH ? [env.PATH] : [])].join(delimiter);
}

/** As in a shell, a name with a slash is a path from `cwd`, and any other is looked up on PATH. */
export function findProgram(name: string, cwd: string, env: Environment): string | undefined {
  return name.includes("/") ? [resolve(cwd, name)].find(isExecutable) : findOnPath(name, env)[0];
}

export async function versionOf(tool: ToolName, path: string, place: Place): Promise<string | undefined> {
  const result = await askVersion(path, place).catch(() => undefined);
  if (result?.exitCode !== 0) return undefined;
  const stated = /^(?:(?:OpenTofu|Terraform|terragrunt version|Conftest:|Infracost|sops) )?v?(\d+\.\d+\.\d+[-\w.]*)/m;
  return stated.exec(result.stdout)?.[1] ?? condaVersionOf(tool, path);
}

/** conda-forge's Terragrunt calls itself "latest" and its Conftest "dev", but the environment keeps a record. */
function condaVersionOf(tool: ToolName, path: string): string | undefined {
  const records = join(realpathSync(path), "../../conda-meta");
  const names = existsSync(records) ? readdirSync(records) : [];
  return names.map((name) => new RegExp(`^${tool}-([\\d.]+)-`).exec(name)?.[1]).find((version) => version);
}
