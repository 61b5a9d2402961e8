import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { join, resolve } from "node:path";

/** Terragrunt also formats what `init` has fetched into `.terraform`, which nobody commits. */
const NEVER_FORMATTED = [".terragrunt-cache", ".terragrunt-stack", ".boilerplate", ".terraform", ".git"];

/** The `.hcl` files at or below `top`. Each of `excluded` is a name at any depth, or a path from `top`. */
export function hclFilesBelow(top: string, excluded: readonly string[]): string[] {
  const skipped = new Set([...NEVER_FORMATTED, ...excluded, ...excluded.map((path) => resolve(top, path))]);
  const walk = (directory: string): string[] =>
    fs.readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
      const path = join(directory, entry.name);
      if (skipped.has(entry.name) || skipped.has(path)) return [];
      if (entry.isDirectory()) return walk(path);
      return path.endsWith(".hcl") && fs.statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : [];
    });
  return walk(top).sort();
}

export async function filterFiles(
  files: readonly string[],
  filters: readonly string[],
  cwd: string,
): Promise<string[]> {
  if (filters.length === 0) return [...files];
  const { applyFilters } = await import("@tf-pr-ops/core/graph/filter");
  const { parseQuery } = await import("@tf-pr-ops/core/graph/filter-query");
  const refuse = (): never => {
    throw new Error("hcl fmt works on files, so its filters can only be names and paths, such as './prod/**'.");
  };
  const aboutUnits = { dependenciesOf: refuse, dependentsOf: refuse, isStack: refuse, sourceOf: refuse };
  const scope = { cwd, root: cwd, units: files, absent: [], ...aboutUnits, filesReadBy: refuse, isChanged: refuse };
  return [...applyFilters(filters.map(parseQuery), scope)].sort();
}

/** A full disk or a kill leaves the old text or the new, never a part. A symlink stays one, and the mode is kept. */
export function replaceFile(path: string, text: string): void {
  const real = fs.realpathSync(path);
  fs.accessSync(real, fs.constants.W_OK);
  const { mode, uid, gid } = fs.statSync(real);
  const draft = `${real}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    fs.writeFileSync(draft, text, { flag: "wx", mode });
    // As in a container that has the checkout mounted.
    if (process.getuid?.() === 0) fs.chownSync(draft, uid, gid);
    fs.chmodSync(draft, mode);
    fs.renameSync(draft, real);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
