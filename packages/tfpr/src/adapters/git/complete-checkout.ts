import { chmod, copyFile, rm, stat } from "node:fs/promises";
import { type CheckoutNeeds, checkoutNeeds, type JobWork } from "@tf-pr-ops/core/impact/parts-read";
import { nameOfPart } from "@tf-pr-ops/core/tree/external-parts";
import { exportCommit } from "./export-tree.ts";
import type { Part, PartSource } from "./part-source.ts";
import { Repository } from "./repository.ts";
import { withParts } from "./supply-parts.ts";

export interface CompletedCheckout extends Pick<CheckoutNeeds<Part>, "refusals" | "stepsRefusal"> {
  /** One for each part that the job might have read, and that is missing. */
  readonly warnings: readonly string[];
}

/**
 * Puts the submodules and LFS files that a job reads into the checkout at `dir`, and deletes the others. An empty
 * directory would be planned as an empty module and a pointer applied as its file, so a read that nobody foresaw must fail.
 */
export async function completeCheckout(dir: string, source: PartSource, work: JobWork): Promise<CompletedCheckout> {
  const repository = new Repository(dir);
  const tree = repository.tree(repository.commit("HEAD"));
  if (tree.parts().length === 0) return { refusals: new Map(), stepsRefusal: undefined, warnings: [] };

  const { wanted, refusals, stepsRefusal } = await withParts([tree], source, () => {
    const needs = checkoutNeeds(tree, tree.parts(), work);
    for (const part of needs.wanted) tree.want(part);
    return needs;
  });

  // A submodule comes before the parts inside it.
  for (const { path } of tree.parts()) {
    const [origin, stored] = [tree.mountedAt(path), tree.storedAt(path)];
    const mode = (await stat(path).catch(() => undefined))?.mode;
    await rm(path, { recursive: true, force: true });
    if (origin) {
      await exportCommit(origin.dir, origin.commit, path);
    } else if (stored !== undefined) {
      await copyFile(stored, path);
      await chmod(path, mode ?? 0o644);
    }
  }

  const warnings = tree.missing
    .filter((part) => wanted.some(({ path }) => path === part.path))
    .map((part) => `The checkout lacks ${nameOfPart(part, tree.root)}. ${part.reason}`);
  return { refusals, stepsRefusal, warnings };
}
