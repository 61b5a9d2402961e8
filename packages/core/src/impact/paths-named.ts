import { glob } from "../hcl/functions/glob.ts";
import { type Reads, RecordingTree } from "../tree/recording-tree.ts";
import type { SourceTree } from "../tree/source-tree.ts";

/** Every path that some reads name, with what their globs match and the directories that those search. */
export function pathsNamed({ files, probes, listings, folders, globs }: Reads, tree: SourceTree): string[] {
  const searched = new RecordingTree(tree);
  const matched = globs.flatMap(({ directory, pattern }) => glob(searched, directory, pattern) ?? []);
  return [...files, ...probes, ...listings, ...folders, ...matched, ...searched.listings, ...searched.probes];
}
