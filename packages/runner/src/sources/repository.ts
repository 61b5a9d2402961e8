import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { withoutCredentials } from "@tf-pr-ops/core/text/without-credentials";
import { readText } from "../read-file.ts";

/** The history of a stored commit. */
export interface Repository {
  readonly gitDir: string;
  readonly commit: string;
  /** The branch that led to the commit, if one did. */
  readonly branch: string | undefined;
}

/** In a working copy's `.git`: what it was made from. Written last. */
const STAMP = "tfpr-source";

/** Takes out of a clone and its submodules the addresses that they came from, which may hold a password. */
export function forgetCredentials(gitDir: string): void {
  for (const each of gitDirsIn(gitDir)) {
    for (const name of ["FETCH_HEAD", "logs", "hooks"]) rmSync(join(each, name), { recursive: true, force: true });
    writeFileSync(join(each, "config"), withoutCredentials(readFileSync(join(each, "config"), "utf8")));
  }
}

/**
 * Gives a working copy a `.git`, so that git answers there for the module and not for the repository around it. The
 * objects stay in the store, where git only reads them.
 */
export function lendRepository(repository: Repository, root: string): void {
  const { gitDir, commit, branch } = repository;
  const target = join(root, ".git");
  const stamp = JSON.stringify(repository);
  if (readText(join(target, STAMP)) === stamp) return;
  const write = (name: string, text: string): void => {
    mkdirSync(dirname(join(target, name)), { recursive: true });
    writeFileSync(join(target, name), text);
  };
  const objects = gitDirsIn(gitDir).map((each) => join(each, "objects"));
  rmSync(target, { recursive: true, force: true });
  cpSync(gitDir, target, { recursive: true, filter: (path) => !objects.includes(path) });
  for (const path of objects) write(join(relative(gitDir, path), "info/alternates"), `${path}\n`);
  if (branch !== undefined) {
    write(`refs/heads/${branch}`, `${commit}\n`);
    write("HEAD", `ref: refs/heads/${branch}\n`);
  }
  write(STAMP, stamp);
}

/** A repository, and those of its submodules, whose names may hold slashes. */
function gitDirsIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  if (readText(join(folder, "HEAD")) !== undefined) return [folder, ...gitDirsIn(join(folder, "modules"))];
  return readdirSync(folder).flatMap((name) => gitDirsIn(join(folder, name)));
}
