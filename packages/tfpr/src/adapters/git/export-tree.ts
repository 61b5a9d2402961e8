import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { git, initRepository, objectsOf } from "./git.ts";
import { Repository } from "./repository.ts";

/** A machine that has git-lfs set up would look for each file on a server that this repository does not name. */
const KEEP_POINTERS = ["process=", "smudge=", "required=false"].flatMap((setting) => ["-c", `filter.lfs.${setting}`]);

/**
 * Checks a commit out into `intoDir`, which must be new or empty, as a repository of its own that borrows the objects
 * of `repoDir`. It gets none of that repository's configuration, credentials or hooks, and leaves no trace in it.
 */
export async function exportTree(repoDir: string | Repository, commit: string, intoDir: string): Promise<void> {
  const repository = Repository.at(repoDir);
  const id = repository.commit(commit);
  await repository.complete(id);
  await exportCommit(repository.dir, id, intoDir);
}

/** The same for a commit's full id, from a repository that may be bare. */
export async function exportCommit(repoDir: string, id: string, intoDir: string): Promise<void> {
  await mkdir(intoDir, { recursive: true });
  initRepository(intoDir, id);
  await writeFile(join(intoDir, ".git/objects/info/alternates"), `${objectsOf(repoDir)}\n`);
  // The commit's parents may be absent from a shallow clone.
  await writeFile(join(intoDir, ".git/shallow"), `${id}\n`);
  git(intoDir, ["update-ref", "--no-deref", "HEAD", id]);
  git(intoDir, [...KEEP_POINTERS, "read-tree", "--no-recurse-submodules", "-m", "-u", "HEAD"]);
}
