import { extname } from "node:path/posix";
import type { Range } from "../../hcl/diagnostics.ts";
import { derived, oneOf } from "../../hcl/unknowns.ts";
import { type Unknown, unknown, type Value } from "../../hcl/values.ts";
import { globOf, noteMatches } from "../../terraform/scripts/wildcards.ts";
import { folderOf } from "../../text/paths.ts";
import type { Reads, RecordingTree } from "../../tree/recording-tree.ts";
import { isAtOrBelow } from "../../tree/repository-paths.ts";

/** Any text within one name of a path. It is a character, so that it comes through `format`, `lower` and the like. */
export const ANY_NAME = "\uE000";

/**
 * What a job's environment may give in place of `value`. The text shows which paths may be built from it, and the
 * unknown reaches each arm of a condition and each entry of a map.
 */
export function anyValueLike(value: Value, range: Range): Unknown {
  const cause = unknown("the environment of the run", range);
  return oneOf(cause, [value, ...(typeof value === "string" ? [shapeOf(value)] : []), derived(cause)]);
}

/** A whole path may be any of its like in the same folder. Other text keeps only its slashes. */
function shapeOf(text: string): string {
  if (/^\.{0,2}\//.test(text)) return `${folderOf(text)}${ANY_NAME}${extname(text)}`;
  return text.replace(/[^/]+|^$/g, ANY_NAME);
}

/** The files that an absolute path may be. They are noted as read. */
export function filesLike(path: string, tree: RecordingTree): string[] {
  return path.includes(ANY_NAME) ? noteMatches(tree, globOf(path, ANY_NAME)) : [path];
}

/** Adds to `tree` what was read with such values, for the unit or module in `home`. */
export function noteWithAnyValues(tree: RecordingTree, reads: Reads, home: string): void {
  const isOpen = (path: string): boolean => path.includes(ANY_NAME);
  for (const path of reads.files) for (const file of filesLike(path, tree)) tree.noteFile(file);
  for (const path of reads.probes) {
    const like = isOpen(path) ? globOf(path, ANY_NAME) : undefined;
    if (!like) tree.probes.add(path);
    else if (tree.covers(like.directory)) tree.noteGlob(like.directory, like.pattern);
  }
  for (const { directory, pattern } of reads.globs) {
    const names = pattern.replaceAll(ANY_NAME, "*");
    // A loop over names that differ by environment is not followed, so their contents count too.
    if (isOpen(directory)) {
      const above = globOf(directory, ANY_NAME);
      noteMatches(tree, { directory: above.directory, pattern: `${above.pattern}/${names}` });
    } else if (isOpen(pattern)) noteMatches(tree, { directory, pattern: names });
    else tree.noteGlob(directory, pattern);
  }
  // An unknown part makes its whole folder count, which is needed only where the text has shown nothing narrower.
  const shown = [
    ...reads.files,
    ...reads.probes,
    ...reads.globs.map((each) => `${each.directory}/${each.pattern}`),
  ].filter(isOpen);
  for (const folder of reads.folders) {
    if (isOpen(folder)) {
      const { directory, pattern } = globOf(folder, ANY_NAME);
      if (!isAtOrBelow(home, directory)) noteMatches(tree, { directory, pattern: `${pattern}/**` });
    } else if (!isAtOrBelow(home, folder) && !shown.some((path) => isAtOrBelow(path, folder))) tree.noteFolder(folder);
  }
}
