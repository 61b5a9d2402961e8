import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { git } from "./git.ts";
import { Repository } from "./repository.ts";

/**
 * Checks a commit out into `intoDir`, which must be new or empty, as a repository of its own that borrows the objects
 * of `repoDir`. It gets none of that repository's configuration, credentials or hooks, and leaves no trace in it.
 */
export async function exportTree(repoDir: string, commit: string, intoDir: string): Promise<void> {
  const repository = new Repository(repoDir);
  const id = repository.commit(commit);
  const objects = git(repository.root, ["rev-parse", "--git-path", "objects"]).toString().trim();

  await mkdir(intoDir, { recursive: true });
  git(intoDir, ["init", "--quiet", "--template=", `--object-format=${id.length === 40 ? "sha1" : "sha256"}`]);
  await writeFile(join(intoDir, ".git/objects/info/alternates"), `${resolve(repository.root, objects)}\n`);
  // The commit's parents may be absent from a shallow clone.
  await writeFile(join(intoDir, ".git/shallow"), `${id}\n`);
  git(intoDir, ["update-ref", "--no-deref", "HEAD", id]);
  git(intoDir, ["read-tree", "-m", "-u", "HEAD"]);
}
