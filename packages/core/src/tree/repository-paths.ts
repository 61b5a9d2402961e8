import { dirname } from "node:path/posix";
import picomatch from "picomatch";
import type { SourceTree } from "./source-tree.ts";

/** A path below the tree's root as labels and reports spell it. */
export function fromRoot({ root }: Pick<SourceTree, "root">, path: string): string {
  return path === root ? "." : path.slice(root.length + 1);
}

export function absolute({ root }: Pick<SourceTree, "root">, path: string): string {
  return path === "." ? root : `${root}/${path}`;
}

export function isAtOrBelow(path: string, directory: string): boolean {
  return path === directory || path.startsWith(directory === "/" ? directory : `${directory}/`);
}

/** Where a path ends once its symlinks are followed. */
export function realPath(tree: SourceTree, path: string): string {
  return tree.links(path).at(-1) ?? path;
}

/** Tests a path from the repository's root against globs of `projects.yml`. A directory's match holds for all below. */
export function subtreeMatcher(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const matches = picomatch([...globs], { dot: true });
  const covers = (path: string): boolean => matches(path) || (path.includes("/") && covers(dirname(path)));
  return covers;
}
