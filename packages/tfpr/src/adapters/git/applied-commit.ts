import { exportCommit } from "./export-tree.ts";
import { GitError, hasCommit } from "./git.ts";
import type { PartSource } from "./part-source.ts";

/** Checks out a commit that a pull request once applied. No branch may lead to it any more, and then it is fetched. */
export async function exportApplied(
  repoDir: string,
  commit: string,
  parts: PartSource,
  intoDir: string,
): Promise<void> {
  // The name of a branch could stand for another commit in the next job.
  if (!/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(commit)) throw new GitError(`"${commit}" is not the id of a commit.`);
  const found = hasCommit(repoDir, commit) ? { dir: repoDir } : await parts.ownCommit?.(commit);
  if (!found || "reason" in found) throw new GitError(`The commit ${commit} cannot be fetched. ${found?.reason ?? ""}`);
  await exportCommit(found.dir, commit, intoDir);
}
