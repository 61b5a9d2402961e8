import {
  impactOfAll,
  impactOfChange,
  type PinnedUnit,
  type Revision,
  unitsAffected,
} from "@tf-pr-ops/core/impact/compute";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import { Repository } from "./repository.ts";

interface ChangeRequest {
  /** The base branch's tip. */
  readonly base: string;
  readonly head: string;
  /** The units that the pull request has already applied. */
  readonly pinned: readonly PinnedUnit[];
  /** What `get_env` sees. */
  readonly env: Environment;
}

/** What a pull request must plan, from git objects alone. Throws `GitError` when a commit or the merge base is missing. */
export async function assessChange(repoDir: string, { base, head, pinned, env }: ChangeRequest): Promise<Impact> {
  const repository = new Repository(repoDir);
  const fork = repository.mergeBase(base, head);
  const mergeBase = repository.tree(fork);
  const revision = (name: string): Revision => {
    const commit = repository.commit(name);
    if (commit === fork) return { tree: mergeBase, changes: [] };
    return { tree: repository.tree(commit), changes: repository.diff(fork, commit) };
  };
  return impactOfChange({ mergeBase, head: revision(head), tip: revision(base) }, pinned, env);
}

/** Every unit of one commit. */
export async function assessAll(repoDir: string, { ref, env }: { ref: string; env: Environment }): Promise<Impact> {
  const repository = new Repository(repoDir);
  return impactOfAll(repository.tree(repository.commit(ref)), env);
}

/** Those of `labels` that differ between two commits, related or not, or that are downstream of a unit that does. */
export async function unitsThatDiffer(
  repoDir: string,
  request: { from: string; to: string; labels: readonly string[]; env: Environment },
): Promise<string[]> {
  const repository = new Repository(repoDir);
  const [from, to] = [repository.commit(request.from), repository.commit(request.to)];
  const later = { tree: repository.tree(to), changes: repository.diff(from, to) };
  return unitsAffected(repository.tree(from), later, request.labels, request.env);
}
