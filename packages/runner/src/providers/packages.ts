import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { cp, mkdir, readlink, rename, rm, symlink } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import type { DiskCache } from "../downloads/disk-cache.ts";
import { hashFile } from "../read-file.ts";
import { PLATFORM } from "./layout.ts";
import { linksIn } from "./links.ts";
import type { LockedProvider } from "./lock-file.ts";

const PACKAGES = "packages";

/**
 * Unpacked providers, named by the hash that lock files give them. Only a copy that the tool has installed, and so
 * has checked, is ever taken in. `providersDir` is a unit's `.terraform/providers`.
 */
export class ProviderPackages {
  readonly #diskCache: DiskCache;
  /** The entries that this run stored, and so has hashed already. */
  readonly #stored = new Set<string>();
  readonly #discardIfDamaged = memoize(
    async (name: string, hash: string) => {
      if ((await contentHash(this.#diskCache.path(name)).catch(() => undefined)) !== hash)
        await this.#diskCache.discard(name);
    },
    { keep: "unless-failed" },
  );

  constructor(diskCache: DiskCache) {
    this.#diskCache = diskCache;
  }

  /** The stored copy that the lock file accepts, if there is one. A damaged copy is discarded. */
  async find(provider: LockedProvider): Promise<string | undefined> {
    for (const hash of provider.contentHashes) {
      const name = entryName(provider, hash);
      if (!existsSync(this.#diskCache.hold(name))) continue;
      if (!this.#stored.has(name)) await this.#discardIfDamaged(name, hash);
      if (existsSync(this.#diskCache.path(name))) return this.#diskCache.path(name);
    }
    return undefined;
  }

  /** Before an init: links what is stored, so that the tool finds it installed. */
  async linkStored(providersDir: string, locked: readonly LockedProvider[]): Promise<void> {
    for (const provider of locked) {
      const stored = await this.find(provider);
      if (stored) await link(stored, installedPath(providersDir, provider));
    }
  }

  /** After an init: swaps each of the unit's own copies for a link, storing those that are new. */
  async storeInstalled(providersDir: string, locked: readonly LockedProvider[]): Promise<void> {
    for (const provider of locked) {
      const installed = installedPath(providersDir, provider);
      if (!existsSync(installed) || (await linkTarget(installed)) !== undefined) continue;
      const stored = (await this.find(provider)) ?? (await this.#store(provider, installed));
      if (stored) await link(stored, installed);
    }
  }

  async #store(provider: LockedProvider, installed: string): Promise<string | undefined> {
    const hash = await contentHash(installed);
    if (!provider.contentHashes.includes(hash)) return undefined;
    const name = entryName(provider, hash);
    return this.#diskCache.obtain(name, async (draft) => {
      await rename(installed, draft).catch(() => cp(installed, draft, { recursive: true }));
      this.#stored.add(name);
    });
  }
}

/**
 * Removes a unit's links to stored providers, and those that lead nowhere. The tool installs a provider by unpacking
 * over whatever is there, and through a link that would rewrite the copy that other units are running.
 */
export async function unlinkPackages(providersDir: string): Promise<void> {
  for (const { path, target } of linksIn(providersDir)) {
    const isStored = target.includes(sep + PACKAGES + sep) && /-[\da-f]{64}$/.test(target);
    if (isStored || !existsSync(target)) await rm(path);
  }
}

function entryName({ address, version }: LockedProvider, hash: string): string {
  return `${PACKAGES}/${address.split("/").at(-1)}-${version}-${PLATFORM}-${hash}`;
}

function installedPath(providersDir: string, { address, version }: LockedProvider): string {
  return join(providersDir, address, version, PLATFORM);
}

function linkTarget(path: string): Promise<string | undefined> {
  return readlink(path).catch(() => undefined);
}

async function link(stored: string, installed: string): Promise<void> {
  await rm(installed, { recursive: true, force: true });
  await mkdir(dirname(installed), { recursive: true });
  await symlink(stored, installed, "junction");
}

/** Go's directory hash, which a lock file spells `h1:`. */
async function contentHash(dir: string): Promise<string> {
  const filesBelow = (prefix: string): string[] =>
    readdirSync(join(dir, prefix), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? filesBelow(`${prefix}${entry.name}/`) : [prefix + entry.name],
    );
  const hash = createHash("sha256");
  for (const file of filesBelow("").sort()) hash.update(`${await hashFile(join(dir, file))}  ${file}\n`);
  return hash.digest("hex");
}
