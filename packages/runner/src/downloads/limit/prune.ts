import { chmodSync, lstatSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type CacheFolder, isLeased, isReal, listEntries, recordOf, recordsOf, workOf } from "./entries.ts";
import { attempt, whilePruning } from "./leases.ts";
import { isAbandoned, ownName } from "./owner.ts";

const LEFTOVER = /^(draft|lease|pruning)-|\.lock$/;

/** Removes what killed runs left, and then the entries that were used longest ago, but none that a run holds. */
export function prune(cache: CacheFolder, limit: number): void {
  const { root, layout } = cache;
  const work = workOf(cache);
  if (!isReal(recordsOf(cache))) return;
  const leftovers = readdirSync(work).flatMap((name) => (LEFTOVER.test(name) ? join(work, name) : []));
  for (const path of [...leftovers, ...(layout.staging ? [join(root, layout.own, layout.staging)] : [])])
    if (isAbandoned(path)) attempt(() => remove(path));

  const entries = listEntries(cache).sort((a, b) => a.usedAt - b.usedAt);
  let excess = entries.reduce((sum, { size }) => sum + size, 0) - limit;
  if (excess <= 0) return;
  // An entry leaves whole, by a rename. If we are killed, the folder that it went to is a leftover like any other.
  const trash = mkdtempSync(join(work, `${ownName("draft")}-`));
  whilePruning(work, (leased, hasTime) => {
    for (const [index, { name, size }] of entries.entries()) {
      if (excess <= 0 || !hasTime()) return;
      if (isLeased(cache, leased, name)) continue;
      const path = join(root, name);
      attempt(() => {
        if (layout.marker) rmSync(path + layout.marker, { force: true });
        // Another run may have dropped it since it was listed.
        if (isReal(path)) renameSync(path, join(trash, String(index)));
        excess -= size;
        rmSync(recordOf(cache, name), { force: true });
      });
    }
  });
  remove(trash);
}

function remove(path: string): void {
  makeWritable(path);
  rmSync(path, { recursive: true, force: true });
}

/** An archive may hold read-only folders. */
function makeWritable(path: string): void {
  if (!lstatSync(path).isDirectory()) return;
  chmodSync(path, 0o700);
  for (const child of readdirSync(path, { withFileTypes: true }))
    if (child.isDirectory()) makeWritable(join(path, child.name));
}
