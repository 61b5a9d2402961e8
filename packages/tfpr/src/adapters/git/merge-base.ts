import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { askGit, GitError, git } from "./git.ts";
import { fetchOwn, type OwnServer } from "./own-server.ts";

/** The last is git's own number for all of it. */
const DEPTHS = [64, 1024, 2 ** 31 - 1];

/** The merge base where the parents alone tell it, as for a branch of one commit. */
export function mergeBaseAmongParents(
  [a, b]: readonly [string, string],
  parentsOf: (commit: string) => readonly string[],
): string | undefined {
  const [ofA, ofB] = [parentsOf(a), parentsOf(b)];
  if (a === b || ofB.includes(a)) return a;
  if (ofA.includes(b)) return b;
  return ofA.length === 1 && ofB.length === 1 && ofA[0] === ofB[0] ? ofA[0] : undefined;
}

/** Fetches commits without their files into the bare repository `gitDir`, further back each time, until it is sure. */
export async function fetchMergeBase(
  server: OwnServer,
  gitDir: string,
  commits: readonly [string, string],
): Promise<string> {
  const refspecs = commits.map((id) => `${id}:refs/fetched/${id}`);
  for (const depth of DEPTHS) {
    await fetchOwn(server, gitDir, { what: "The history", refspecs, flags: [`--depth=${depth}`], filter: "tree:0" });
    const found = sureMergeBase(gitDir, commits);
    if (found !== undefined) return found;
  }
  throw new GitError(`The commits ${commits.join(" and ")} have no common ancestor. Start the branch from its base.`);
}

/** In a shallow history git may name an older ancestor, if the way to the right one leads through what is cut off. */
export function sureMergeBase(gitDir: string, commits: readonly [string, string]): string | undefined {
  const lines = (output: Buffer | undefined): string[] => output?.toString().match(/\w+/g) ?? [];
  const [found, ...others] = lines(askGit(gitDir, ["merge-base", "--all", ...commits]));
  const file = join(gitDir, "shallow");
  const cuts = new Set(existsSync(file) ? lines(readFileSync(file)) : []);
  if (found === undefined || cuts.size === 0) return found;
  if (others.length > 0) return undefined;
  const since = lines(git(gitDir, ["rev-list", ...commits, `^${found}`, "--"]));
  return since.some((commit) => cuts.has(commit)) ? undefined : found;
}
