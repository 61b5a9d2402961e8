import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** Git could not give what was asked. The message says what to do next. */
export class GitError extends Error {
  override readonly name = "GitError";
}

/** What git printed, or undefined when it answers "no" with exit code 1. Blocks, because a `SourceTree` does. */
export function askGit(directory: string, args: readonly string[], input = ""): Buffer | undefined {
  const { error, status, stdout, stderr } = spawnSync("git", ["-C", directory, "--no-replace-objects", ...args], {
    input,
    // In a partial clone git would fetch each absent object as it is read. `AbsentBlobs` asks for them together.
    env: { ...process.env, GIT_NO_LAZY_FETCH: "1" },
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (status === 0) return stdout;
  if (status === 1 && stderr.length === 0) return undefined;
  if (!stderr) throw new GitError(`Cannot run git (${error?.message}). Install it, and put it on PATH.`);
  throw new GitError(
    `git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg))} failed in ${directory}: ${stderr.toString().trim()}`,
  );
}

export function git(directory: string, args: readonly string[], input = ""): Buffer {
  const output = askGit(directory, args, input);
  if (!output) throw new GitError(`git ${args.join(" ")} failed in ${directory}.`);
  return output;
}

export function hasCommit(directory: string, id: string): boolean {
  return askGit(directory, ["rev-parse", "--verify", "--quiet", `${id}^{commit}`]) !== undefined;
}

/** The folder that holds a repository's objects. */
export function objectsOf(directory: string): string {
  return resolve(directory, git(directory, ["rev-parse", "--git-path", "objects"]).toString().trim());
}

/** Makes an empty repository that can hold the object `id`. */
export function initRepository(directory: string, id: string, ...flags: string[]): void {
  git(directory, [
    "init",
    "--quiet",
    "--template=",
    `--object-format=${id.length === 40 ? "sha1" : "sha256"}`,
    ...flags,
  ]);
}
