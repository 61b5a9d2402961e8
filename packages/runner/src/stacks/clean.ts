import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { NEVER_SEARCHED, STACK_DIRECTORY } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { STATE_FILE } from "./write.ts";

/** The outermost `.terragrunt-stack` folders below `directory`. Symlinks are not followed. */
export function stackDirectoriesIn(directory: string): string[] {
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory() || NEVER_SEARCHED.has(entry.name)) return [];
    const path = join(directory, entry.name);
    return entry.name === STACK_DIRECTORY ? [path] : stackDirectoriesIn(path);
  });
}

/** A local state may be the only record of what is live, so it is moved out first. Gives where to, if there was one. */
export function removeStackDirectory(directory: string): string | undefined {
  const states = statesIn(directory);
  let shelter: string | undefined;
  if (states.length > 0) {
    const cache = join(dirname(directory), ".terragrunt-cache");
    mkdirSync(cache, { recursive: true });
    shelter = mkdtempSync(join(cache, "cleaned-state-"));
    for (const path of states) {
      const target = join(shelter, relative(directory, path));
      mkdirSync(dirname(target), { recursive: true });
      renameSync(path, target);
    }
  }
  rmSync(directory, { recursive: true });
  return shelter;
}

/** The file of that name in `.terraform` only says where the state is. */
function statesIn(directory: string): string[] {
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    const path = join(directory, entry.name);
    if (entry.isDirectory()) return entry.name === ".terraform" ? [] : statesIn(path);
    return STATE_FILE.test(entry.name) ? [path] : [];
  });
}
