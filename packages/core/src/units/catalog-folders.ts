import { findConfigFiles } from "../terragrunt/parse/config-files.ts";
import { isAtOrBelow, realPath } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";

/** The folder names that hint at a catalog. */
const CATALOG_NAME = /\/[_.]?(?:catalog|templates|units|stacks)(?=\/|$)/g;

/** The folders around `path` that are named like a catalog, innermost first. Units live in `searched`, whatever its name. */
export function catalogsAbove(path: string, searched: string): string[] {
  if (path.search(CATALOG_NAME) === -1) return [];
  return Array.from(path.matchAll(CATALOG_NAME), (name) => path.slice(0, name.index + name[0].length))
    .filter((folder) => !isAtOrBelow(searched, folder))
    .reverse();
}

/** Without a stack file or a catalog there, `LiveStacks` has nothing to expand and takes nothing for a template. */
export function mayHoldTemplates(tree: SourceTree, directory: string): boolean {
  const searched = realPath(tree, directory);
  const { units, stacks } = findConfigFiles(tree, searched);
  return stacks.length > 0 || units.some((path) => catalogsAbove(path, searched).length > 0);
}
