import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { FetchObjects } from "./absent-blobs.ts";
import { askGit, GitError, git } from "./git.ts";

/** Whether objects may be absent from a repository's folder `objects`, since a server has promised them. */
export function isPartial(objects: string): boolean {
  const packs = join(objects, "pack");
  return existsSync(packs) && readdirSync(packs).some((name) => name.endsWith(".promisor"));
}

/** How a person's partial clone gets objects: as git would, with their own credentials. Undefined for a whole one. */
export function fromPromisor(dir: string, objects: string): FetchObjects | undefined {
  if (!isPartial(objects)) return undefined;
  return async (ids) => {
    const query = ["config", "--get-regexp", "^(remote\\..*\\.promisor|extensions\\.partialclone)$"];
    const found = /^remote\.(.+)\.promisor true$|^extensions\.\w+ (.+)$/m.exec(askGit(dir, query)?.toString() ?? "");
    const remote = found?.[1] ?? found?.[2] ?? "origin";
    const flags = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
    const fetch = ["fetch", ...flags, "--filter=blob:none", "--stdin", "--", remote];
    try {
      git(dir, ["-c", "fetch.negotiationAlgorithm=noop", ...fetch], `${ids.join("\n")}\n`);
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      throw new GitError(
        `This is a partial clone, and ${remote} did not give the files that it lacks. Check that \`git fetch ${remote}\` works.\n${error.message}`,
      );
    }
  };
}
