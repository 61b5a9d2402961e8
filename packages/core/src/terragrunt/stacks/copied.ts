import { parentOf } from "../../text/paths.ts";
import { isAtOrBelow } from "../../tree/repository-paths.ts";
import { type Stack, withNested } from "./component.ts";

/** Tells the paths that lie in a folder which one of these stacks copies, and so are there as templates. */
export function copiedBy(stacks: readonly Stack[]): (path: string) => boolean {
  const folders = new Set<string>();
  for (const top of stacks) {
    for (const { source, directory } of withNested(top).flatMap(({ components }) => components)) {
      const isOwnSource = isAtOrBelow(directory, source.path);
      if (source.library === top.origin.library && !isOwnSource) folders.add(source.path);
    }
  }
  const isCopied = (path: string): boolean => folders.has(path) || (path !== "/" && isCopied(parentOf(path)));
  return folders.size === 0 ? () => false : isCopied;
}
