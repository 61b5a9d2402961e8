import { append } from "@tf-pr-ops/core/text/maps";
import { nameOfPart } from "@tf-pr-ops/core/tree/external-parts";
import { BlobStore } from "./blob-store.ts";
import type { CommitTree } from "./commit-tree.ts";
import { GitError, objectsOf } from "./git.ts";
import type { Found, LfsFile, Origin, Part, PartSource } from "./part-source.ts";
import { fromPromisor } from "./partial-clone.ts";

/**
 * Evaluates trees with the submodules, LFS files and catalogs that the evaluation looks into, and no others. A tree cannot wait
 * for a server, so it notes what it was asked for, and the evaluation is repeated until it asks for nothing new.
 * The same goes for the files that a partial clone lacks.
 */
export async function withParts<T>(trees: readonly CommitTree[], source: PartSource, evaluate: () => T): Promise<T> {
  const { catalogs } = source;
  for (const tree of trees) tree.catalogs = catalogs;
  const whole = (): Promise<T> => withFiles(trees, evaluate);
  for (;;) {
    const result = await (catalogs ? catalogs.settle(whole) : whole());
    const wanted = trees.map((tree) => ({ tree, parts: tree.takeWanted() }));
    if (wanted.every(({ parts }) => parts.length === 0)) return result;
    for (const { tree, parts } of wanted) await supply(tree, parts, source);
  }
}

/** Evaluates trees of a clone that may be partial. */
export async function withFiles<T>(trees: readonly CommitTree[], evaluate: () => T): Promise<T> {
  const clones = [...new Set(trees.flatMap((tree) => tree.origins().map(({ blobs }) => blobs.absent)))];
  const isWhole = (): boolean => !clones.some(({ hasMissed }) => hasMissed);
  for (let evaluations = 0; ; evaluations++) {
    for (const absent of clones) await absent.fetchWanted(evaluations);
    for (const absent of clones) absent.note(true);
    try {
      const result = evaluate();
      if (isWhole()) return result;
    } catch (error) {
      // A fault may only be the lack of a file.
      if (isWhole()) throw error;
    } finally {
      for (const absent of clones) absent.note(false);
    }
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
    if ("reason" in found) {
      giveUp(part, found.reason);
      continue;
    }
    const blobs = new BlobStore(found.dir, fromPromisor(found.dir, objectsOf(found.dir)));
    await blobs.absent.survey([part.commit]);
    tree.mount({ ...found, path: part.path, commit: part.commit, blobs });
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
