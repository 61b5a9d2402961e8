import { lstatSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { unescape as decodeName } from "node:querystring";
import { ALL_SHARED, type CacheLayout, WORK } from "./layouts.ts";
import { attempt, leased, touch } from "./leases.ts";

export interface CacheFolder {
  /** With no link in it. */
  readonly root: string;
  readonly layout: CacheLayout;
}

export interface Entry {
  /** Its path from the root. */
  readonly name: string;
  readonly size: number;
  readonly usedAt: number;
}

export function workOf({ root, layout }: CacheFolder): string {
  return join(root, layout.own, WORK);
}

export function recordsOf(cache: CacheFolder): string {
  return join(workOf(cache), "entries");
}

/** A file that holds the entry's size, once that is known. Its time is that of the entry's last use. */
export function recordOf(cache: CacheFolder, name: string): string {
  return join(recordsOf(cache), encodeURIComponent(name));
}

export function isLeased({ layout }: CacheFolder, names: ReadonlySet<string>, name: string): boolean {
  return names.has(name) || (names.has(ALL_SHARED) && layout.shared?.test(name) === true);
}

/** Whether it exists, and no link leads there. */
export function isReal(path: string): boolean {
  return attempt(() => realpathSync.native(path)) === path;
}

/** Brings the records in step with the entries. Only an entry without a recorded size is looked into. */
export function listEntries(cache: CacheFolder): Entry[] {
  const { root, layout } = cache;
  const files = readdirSync(recordsOf(cache));
  const recorded = new Set(files.map((name) => decodeName(name)));
  const stored = Object.entries(layout.stored).flatMap(([folder, form]) => {
    const path = join(root, layout.own, folder);
    const found = isReal(path) ? readdirSync(path, { withFileTypes: true }) : [];
    const ours = found.filter((each) => form.test(each.name) && !each.isSymbolicLink());
    return ours.map(({ name }) => posix.join(layout.own, folder, name));
  });
  const shared = [...recorded].filter((name) => layout.shared?.test(name) && isReal(join(root, name)));
  const names = new Set([...stored, ...shared]);
  const [ofAll, ofOthers] = [leased(workOf(cache), "all"), leased(workOf(cache), "others")];
  // A shared entry gets its record before it is written.
  for (const name of recorded)
    if (!names.has(name) && !isLeased(cache, ofOthers, name)) attempt(() => rmSync(recordOf(cache, name)));

  const describe = (name: string): Entry | undefined => {
    const [path, record] = [join(root, name), recordOf(cache, name)];
    const stats = lstatSync(record, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) return undefined;
    const known = Number(stats && readFileSync(record, "utf8"));
    // An entry with no record is new, or from a release that kept none.
    const usedAt = stats?.mtimeMs ?? (ofAll.has(name) ? Date.now() : lstatSync(path).mtimeMs);
    if (known > 0) return { name, size: known, usedAt };
    const size = sizeOf(path);
    // Another run may still be writing it.
    const isSettled = !(layout.shared?.test(name) && isLeased(cache, ofOthers, name));
    writeFileSync(record, isSettled ? String(size) : "");
    touch(record, new Date(usedAt));
    return { name, size, usedAt };
  };
  return [...names].flatMap((name) => attempt(() => describe(name)) ?? []);
}

/** Small files take whole blocks, and a new file may have none yet. */
function sizeOf(path: string): number {
  const stats = lstatSync(path);
  const children = stats.isDirectory() ? readdirSync(path) : [];
  return children.reduce((sum, name) => sum + sizeOf(join(path, name)), Math.max(stats.size, stats.blocks * 512));
}
