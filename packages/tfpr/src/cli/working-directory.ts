import { existsSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import { repositoryRoot } from "@tf-pr-ops/runner/folder-tree";

/**
 * The directory to run in, by the name that the shell (`pwd`) and `--working-dir` give it. Symlinks below the
 * repository's root are kept, as under Terragrunt, because a unit's path names its state.
 */
export function workingDirectory(cwd: string, pwd: string | undefined, given = "."): string {
  const shellKnows = pwd !== undefined && isAbsolute(pwd) && existsSync(pwd) && realpathSync(pwd) === realpathSync(cwd);
  const directory = resolve(shellKnows ? pwd : cwd, given);
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`The working directory ${directory} does not exist. Check --working-dir and TG_WORKING_DIR.`);
  }
  const root = repositoryRoot(directory);
  return root === undefined ? directory : join(realpathSync(root), relative(root, directory));
}
