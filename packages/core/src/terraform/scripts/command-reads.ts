import { dirname } from "node:path/posix";
import { GAP } from "../../hcl/symbols.ts";
import { resolveFrom } from "../../text/paths.ts";
import type { RecordingTree } from "../../tree/recording-tree.ts";
import { isAtOrBelow } from "../../tree/repository-paths.ts";
import type { CommandFacts } from "./commands.ts";
import { globOf, noteMatches } from "./wildcards.ts";

/** What is left of `$DIR/` or `$(dirname "$0")/` before a path. */
const UNKNOWN_START = /^(\0*\/)+/;

/**
 * Notes the files that a command and its scripts name. It runs in one of `bases`. The proof takes a name to mean every
 * file of that name, but selection cannot afford to: here a word must lead to the file.
 */
export function noteCommandReads(tree: RecordingTree, facts: CommandFacts, bases: readonly string[]): void {
  for (const word of facts.words) noteWord(tree, word, bases);
  for (const [script, words] of facts.scripts) {
    const starts = [dirname(script), ...bases];
    tree.noteFile(script);
    for (const word of words) noteWord(tree, word, starts);
  }
}

function noteWord(tree: RecordingTree, word: string, bases: readonly string[]): void {
  const spelled = isAtOrBelow(word, tree.root) ? word : word.replace(UNKNOWN_START, "");
  if (!/[^\0./]/.test(spelled)) return;
  // A folder that holds the unit or the script is only a place to work in.
  const surrounds = (folder: string): boolean => bases.some((base) => isAtOrBelow(base, folder));
  const mayStartAtRoot = /^[^\0.][^\0]*\/[^/]/.test(spelled) || (spelled !== word && !spelled.startsWith(GAP));
  const starts = mayStartAtRoot ? [...bases, tree.root] : bases;
  for (const path of new Set(starts.map((start) => resolveFrom(start, spelled)))) {
    if (!isAtOrBelow(path, tree.root)) continue;
    if (path.includes(GAP)) {
      const { directory, pattern } = globOf(path, GAP);
      // A whole name may stand for `**`, or for a folder that is copied.
      const deep = pattern.replace(/(?<=^|\/)\*(?=\/|$)/g, "**");
      if (!surrounds(directory)) noteMatches(tree, { directory, pattern: deep });
      else if (deep === pattern) noteMatches(tree, { directory, pattern });
    } else if (tree.unrecorded.kind(path) !== "directory") tree.noteFile(path);
    else if (!surrounds(path)) tree.noteFolder(path);
  }
}
