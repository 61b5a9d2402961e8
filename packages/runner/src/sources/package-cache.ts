import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readlinkSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import type { DiskCache } from "../downloads/disk-cache.ts";
import { hashFile, readText } from "../read-file.ts";

/** Creates a folder at `draft`, and may use `scratch`. */
type Make = (draft: string, scratch: string) => Promise<void>;

const FILES = "files";
const DIGEST = "digest";

/**
 * Folders in a disk cache, each with a digest of its files. A module that has lost a file still plans, as the
 * destruction of what that file declared, so each is checked once in this object's lifetime.
 */
export class PackageCache {
  readonly #diskCache: DiskCache;
  /** The folder's path. One that is missing or damaged is made. */
  readonly obtain = memoize(this.#obtain.bind(this), { key: (name) => name, keep: "unless-failed" });

  constructor(diskCache: DiskCache) {
    this.#diskCache = diskCache;
  }

  withScratch<T>(use: (scratch: string) => Promise<T>): Promise<T> {
    return this.#diskCache.withScratch(use);
  }

  async #obtain(name: string, make: Make): Promise<string> {
    let isNew = false;
    const makeEntry: Make = async (draft, scratch) => {
      await mkdir(draft);
      await make(join(draft, FILES), scratch);
      writeFileSync(join(draft, DIGEST), await digestOf(join(draft, FILES)));
      isNew = true;
    };
    const entry = await this.#diskCache.obtain(name, makeEntry);
    if (!isNew && !(await isWhole(entry).catch(() => false))) {
      await this.#diskCache.discard(name);
      await this.#diskCache.obtain(name, makeEntry);
    }
    return join(entry, FILES);
  }
}

async function isWhole(entry: string): Promise<boolean> {
  return readText(join(entry, DIGEST)) === (await digestOf(join(entry, FILES)));
}

async function digestOf(root: string): Promise<string> {
  const hash = createHash("sha256");
  const add = async (name: string): Promise<void> => {
    const path = join(root, name);
    const stats = lstatSync(path);
    if (stats.isFile()) hash.update(JSON.stringify([name, stats.mode & 0o100, await hashFile(path)]));
    else hash.update(JSON.stringify([name, stats.isSymbolicLink() && readlinkSync(path)]));
    if (stats.isDirectory()) for (const child of readdirSync(path).sort()) await add(join(name, child));
  };
  await add(".");
  return hash.digest("hex");
}
