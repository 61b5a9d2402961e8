import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import picomatch from "picomatch";
import { LOCK_FILE } from "../providers/lock-file.ts";

export interface CopyRules {
  /** Globs for the hidden files to copy all the same. */
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  /** An absolute directory to leave out: where the copies go. */
  readonly skip: string;
}

/** The files to copy from a directory, by relative path. Symlinks are followed, and hidden files are left out. */
export function filesToCopy(root: string, rules: CopyRules): Map<string, string> {
  const files = new Map<string, string>();
  const included = matcher(rules.include);
  const excluded = matcher(rules.exclude);
  const walk = (
    directory: string,
    prefix: string,
    state: "visible" | "hidden" | "included",
    passed: readonly string[],
  ): void => {
    for (const entry of readdirSync(directory, { withFileTypes: true })) {
      const path = join(directory, entry.name);
      const name = prefix + entry.name;
      if (path === rules.skip || entry.name === ".terragrunt-cache" || excluded(name)) continue;
      const hidden = state === "hidden" || (entry.name.startsWith(".") && entry.name !== LOCK_FILE);
      const own = state === "included" || included(name) ? "included" : hidden ? "hidden" : "visible";
      if (own === "hidden" && !rules.include.some((glob) => mayMatchBelow(glob, name))) continue;
      const linked = entry.isSymbolicLink();
      const kind = linked ? statSync(path, { throwIfNoEntry: false }) : entry;
      if (kind?.isFile() && own !== "hidden") files.set(name, path);
      if (!kind?.isDirectory()) continue;
      const real = linked ? realpathSync(path) : path;
      // A link to a directory above itself would never end.
      if (!passed.some((above) => `${above}/`.startsWith(`${real}/`))) walk(real, `${name}/`, own, [...passed, real]);
    }
  };
  const start = realpathSync(root);
  walk(start, "", "visible", [start]);
  return files;
}

function matcher(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  return picomatch(
    globs.map((glob) => glob.replace(/^\.?\/|\/$/g, "") || "**"),
    { dot: true, nonegate: true },
  );
}

function mayMatchBelow(glob: string, directory: string): boolean {
  return glob.includes("/") && !/(^|\/)\.(git|terraform)$/.test(directory);
}
