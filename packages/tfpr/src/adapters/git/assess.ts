import {
  impactOfAll,
  impactOfChange,
  type PinnedUnit,
  type ProvenImpact,
  type Revision,
  unitsAffected,
  type WantsProofs,
} from "@tf-pr-ops/core/impact/compute";
import { runSettings } from "@tf-pr-ops/core/impact/settings-in-effect";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { RunSettings } from "@tf-pr-ops/core/stored/settings";
import { readProjectsFile } from "@tf-pr-ops/core/units/projects-file";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import type { CommitTree } from "./commit-tree.ts";
import { localParts } from "./local-parts.ts";
import type { PartSource } from "./part-source.ts";
import { Repository } from "./repository.ts";
import { withFiles, withParts } from "./supply-parts.ts";

interface Surroundings {
  /** What `get_env` sees. */
  readonly env: Environment;
  /** By default, what the clone has. */
  readonly parts?: PartSource;
}

interface ChangeRequest extends Surroundings {
  /** The base branch's tip. */
  readonly base: string;
  readonly head: string;
  /** Their merge base, for a clone that lacks the history to tell it. */
  readonly fork?: string;
  /** The units that the pull request has already applied. */
  readonly pinned: readonly PinnedUnit[];
  readonly wantsProofs?: WantsProofs;
}

/** What a pull request must plan, from git objects alone. Throws `GitError` when a commit or the merge base is missing. */
export async function assessChange(clone: string | Repository, request: ChangeRequest): Promise<ProvenImpact> {
  const { base, head, pinned, wantsProofs, env, parts = localParts(env) } = request;
  const repository = Repository.at(clone);
  const fork = request.fork ?? repository.mergeBase(base, head);
  await repository.survey([fork, repository.commit(base), repository.commit(head)]);
  const mergeBase = repository.tree(fork);
  const revision = (name: string): Revision & { tree: CommitTree } => {
    const commit = repository.commit(name);
    if (commit === fork) return { tree: mergeBase, changes: [] };
    return { tree: repository.tree(commit), changes: repository.diff(fork, commit) };
  };
  const trees = { mergeBase, head: revision(head), tip: revision(base) };
  const all = [trees.head.tree, trees.tip.tree, mergeBase];
  return withPins(await withParts(all, parts, () => impactOfChange(trees, pinned, env, wantsProofs)), parts);
}

/** Every unit of one commit. */
export async function assessAll(clone: string | Repository, request: Surroundings & { ref: string }): Promise<Impact> {
  const { ref, env, parts = localParts(env) } = request;
  const tree = await treeAt(Repository.at(clone), ref);
  return withPins(await withParts([tree], parts, () => impactOfAll(tree, env)), parts);
}

function withPins(impact: ProvenImpact, parts: PartSource): ProvenImpact {
  const catalogs = parts.catalogs?.resolved() ?? {};
  return Object.keys(catalogs).length > 0 ? { ...impact, catalogs } : impact;
}

async function treeAt(repository: Repository, ref: string): Promise<CommitTree> {
  const commit = repository.commit(ref);
  await repository.survey([commit]);
  return repository.tree(commit);
}

export async function settingsAt(clone: string | Repository, ref: string): Promise<RunSettings> {
  const tree = await treeAt(Repository.at(clone), ref);
  const projects = await withFiles([tree], () => readProjectsFile(tree));
  return runSettings(projects.values, projects);
}

/** Those of `labels` that differ between two commits, related or not, or that are downstream of a unit that does. */
export async function unitsThatDiffer(
  clone: string | Repository,
  request: Surroundings & { from: string; to: string; labels: readonly string[] },
): Promise<string[]> {
  const { labels, env, parts = localParts(env) } = request;
  const repository = Repository.at(clone);
  const [from, to] = [repository.commit(request.from), repository.commit(request.to)];
  await repository.survey([from, to]);
  const later = { tree: repository.tree(to), changes: repository.diff(from, to) };
  const earlier = repository.tree(from);
  return withParts([later.tree, earlier], parts, () => unitsAffected(earlier, later, labels, env));
}
