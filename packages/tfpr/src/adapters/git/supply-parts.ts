import { append } from "@tf-pr-ops/core/text/maps";
import { nameOfPart } from "@tf-pr-ops/core/tree/external-parts";
import { BlobStore } from "./blob-store.ts";
import type { CommitTree } from "./commit-tree.ts";
import { GitError } from "./git.ts";
import type { Found, LfsFile, Origin, Part, PartSource } from "./part-source.ts";

/**
 * Evaluates trees with the submodules, LFS files and catalogs that the evaluation looks into, and no others. A tree cannot wait
 * for a server, so it notes what it was asked for, and the evaluation is repeated until it asks for nothing new.
 */
export async function withParts<T>(trees: readonly CommitTree[], source: PartSource, evaluate: () => T): Promise<T> {
  const { catalogs } = source;
  for (const tree of trees) tree.catalogs = catalogs;
  for (;;) {
    const result = await (catalogs ? catalogs.settle(evaluate) : evaluate());
    const wanted = trees.map((tree) => ({ tree, parts: tree.takeWanted() }));
    if (wanted.every(({ parts }) => parts.length === 0)) return result;
    for (const { tree, parts } of wanted) await supply(tree, parts, source);
  }
}

async function supply(tree: CommitTree, parts: readonly Part[], source: PartSource): Promise<void> {
  const giveUp = (part: Part, reason: string): void => {
    if (source.onMissing) source.onMissing(`What ${nameOfPart(part, tree.root)} holds is not known. ${reason}`);
    else tree.giveUp(part, reason);
  };
  const files = new Map<Origin, LfsFile[]>();
  for (const part of parts) {
    if (part.kind === "lfs") {
      append(files, part.parent, part);
      continue;
    }
    const found = await orReason(source.submodule(part));
    if ("reason" in found) giveUp(part, found.reason);
    else tree.mount({ ...found, path: part.path, commit: part.commit, blobs: new BlobStore(found.dir) });
  }
  for (const [parent, group] of files) {
    const locate = await orReason(source.lfs(parent, group));
    for (const file of group) {
      const found = "reason" in locate ? locate : locate(file);
      if ("reason" in found) giveUp(file, found.reason);
      else tree.fill(file, found.stored);
    }
  }
}

/** A `.gitmodules` that does not parse is the fault of the parts that need it, and of nothing else. */
function orReason<T>(attempt: Promise<Found<T>>): Promise<Found<T>> {
  return attempt.catch((error: unknown) => {
    if (error instanceof GitError) return { reason: error.message };
    throw error;
  });
}
