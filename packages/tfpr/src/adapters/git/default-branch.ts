import { askGit, GitError, hasCommit } from "./git.ts";

const ORIGIN = "refs/remotes/origin/";

/** The default branch, as far as the clone knows: the local one, else that of `origin`. It asks no server. */
export function defaultBranch(directory: string): string {
  const ask = (...args: string[]): string | undefined => askGit(directory, args)?.toString().trim();
  const known = ask("symbolic-ref", "--quiet", `${ORIGIN}HEAD`)?.slice(ORIGIN.length);
  const names = known ? [known] : [...new Set([ask("config", "init.defaultBranch") ?? "main", "main", "master"])];
  const found = names.flatMap((name) => [name, `origin/${name}`]).find((name) => hasCommit(directory, name));
  if (found !== undefined) return found;
  throw new GitError(
    `--filter-affected compares with the default branch, and this clone has no ${names.join(" or ")}. Fetch it, or name another: --filter '[BRANCH...HEAD]'`,
  );
}
