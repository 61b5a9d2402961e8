import { join } from "node:path/posix";
import type { SourceTree } from "../../tree/source-tree.ts";

/** In Terragrunt's order of preference. */
export const CONFIG_NAMES = ["terragrunt.hcl.json", "terragrunt.hcl"];
export const STACK_FILE = "terragrunt.stack.hcl";
export const STACK_DIRECTORY = ".terragrunt-stack";
export const VALUES_FILE = "terragrunt.values.hcl";
export const AUTOINCLUDE_FILE = "terragrunt.autoinclude.hcl";
export const STACK_AUTOINCLUDE_FILE = "terragrunt.autoinclude.stack.hcl";
export const NEVER_SEARCHED: ReadonlySet<string> = new Set([".git", ".terraform", ".terragrunt-cache"]);

/** The configuration file of the unit in `directory`, if there is one. */
export function configFileIn(tree: SourceTree, directory: string): string | undefined {
  return CONFIG_NAMES.map((name) => join(directory, name)).find((path) => tree.kind(path) === "file");
}

interface ConfigFiles {
  readonly units: readonly string[];
  readonly stacks: readonly string[];
}

/** The unit and stack files at or below `directory`, parents first. Symlinked directories are not entered. */
export function findConfigFiles(
  tree: SourceTree,
  directory: string,
  options: { skipHidden?: boolean; names?: readonly string[] | undefined } = {},
): ConfigFiles {
  const units: string[] = [];
  const stacks: string[] = [];
  const walk = (current: string): void => {
    const entries = tree.list(current) ?? [];
    const prefix = current === "/" ? current : `${current}/`;
    const has = (name: string): boolean => entries.some((entry) => entry.name === name && entry.kind !== "directory");
    const config = (options.names ?? CONFIG_NAMES).find(has);
    if (config) units.push(prefix + config);
    if (has(STACK_FILE)) stacks.push(prefix + STACK_FILE);
    for (const { name, kind } of entries) {
      const skipped = NEVER_SEARCHED.has(name) || (options.skipHidden && name.startsWith("."));
      if (kind === "directory" && !skipped) walk(prefix + name);
    }
  };
  walk(directory);
  return { units, stacks };
}

/** The stack file that a dependency's path means, if it means one. A unit in the same directory comes first. */
export function stackFileOf(tree: SourceTree, path: string): string | undefined {
  const file = path.endsWith(`/${STACK_FILE}`) ? path : `${path}/${STACK_FILE}`;
  return tree.kind(file) === "file" && (file === path || !configFileIn(tree, path)) ? file : undefined;
}

/** The configuration file that a path means, be it the file or its directory. It need not exist. */
export function configFileAt(tree: SourceTree, path: string): string {
  if (tree.kind(path) !== "directory") return path;
  return configFileIn(tree, path) ?? join(path, "terragrunt.hcl");
}
