import { glob, literalGlob } from "../../hcl/functions/glob.ts";
import { folderOf, resolveFrom } from "../../text/paths.ts";
import type { Glob, RecordingTree } from "../../tree/recording-tree.ts";

/** The glob for an absolute path in which each `wildcard` is any text within one name. */
export function globOf(path: string, wildcard: string): Glob {
  const folder = folderOf(path.slice(0, path.indexOf(wildcard)));
  const pattern = path
    .slice(folder.length)
    .split(wildcard)
    .map(literalGlob)
    .join("*")
    .replace(/(?<!\\)\*+/g, "*");
  return { directory: resolveFrom("/", folder), pattern };
}

/** Notes the files that match as read, and also that another may come. */
export function noteMatches(tree: RecordingTree, { directory, pattern }: Glob): string[] {
  if (!tree.covers(directory)) return [];
  const found = glob(tree.unrecorded, directory, pattern) ?? [];
  tree.noteGlob(directory, pattern);
  for (const path of found) tree.noteFile(path);
  return found;
}
