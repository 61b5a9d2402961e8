import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { link, mkdir, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { StackTree } from "@tf-pr-ops/core/terragrunt/stacks/stack-tree";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { DiskCache } from "../downloads/disk-cache.ts";
import { STAGING } from "../downloads/limit/layouts.ts";
import { cacheLimit } from "../downloads/limit/setting.ts";
import { confinedFolderTree } from "../folder-tree.ts";
import type { Logger } from "../log.ts";
import type { Environment } from "../process/run-child.ts";
import { hashFile } from "../read-file.ts";
import { archiveName, diskCacheIn, PLATFORM, providerCacheDir } from "./layout.ts";
import { lockedProviders } from "./lock-file.ts";

export interface JobProviders {
  /** The checkout. */
  readonly root: string;
  /** The job's units: absolute, or relative to `root`. */
  readonly unitDirs: readonly string[];
  /** The environment that the units run with, which says where providers are kept. */
  readonly env: Environment;
  readonly log: Pick<Logger, "info" | "warn">;
}

export interface RestoredProviders extends JobProviders {
  /** Names the lock files as they were checked out. Undefined when there is nothing to keep, or nowhere. */
  readonly keyPrefix: string | undefined;
  readonly restoredKey: string | undefined;
}

const FAMILY = `tfpr-providers-1-${PLATFORM}-`;

/** Brings back from the Actions cache the provider archives that the units' lock files name. It never throws. */
export async function restoreProviders(job: JobProviders): Promise<RestoredProviders> {
  let keyPrefix: string | undefined;
  let restoredKey: string | undefined;
  try {
    const wanted = lockedArchives(job);
    const cache = wanted.length > 0 ? await import("@actions/cache") : undefined;
    if (cache?.isFeatureAvailable()) {
      const prefix = `${FAMILY}${digest(wanted)}-`;
      keyPrefix = prefix;
      await withStagingFolder(job, async (diskCache, staging) => {
        restoredKey = await cache.restoreCache([staging], prefix, [prefix, FAMILY]);
        for (const hash of wanted) {
          const file = join(staging, hash);
          if (existsSync(file)) await diskCache.obtain(archiveName(hash), (draft) => rename(file, draft));
        }
      });
      job.log.info(restoredKey ? `Restored providers from ${restoredKey}.` : "No providers are cached yet.");
    }
  } catch (error) {
    job.log.warn(`Cached providers could not be restored, so they will be downloaded: ${messageOf(error)}`);
  }
  return { ...job, keyPrefix, restoredKey };
}

/** Saves only files whose SHA-256 a lock file gives for a provider, so no plan, state or secret. It never throws. */
export async function saveProviders(restored: RestoredProviders): Promise<void> {
  if (!restored.keyPrefix) return;
  try {
    await withStagingFolder(restored, async (diskCache, staging) => {
      let room = cacheLimit(restored.env);
      const held = lockedArchives(restored).filter((hash) => {
        const size = statSync(diskCache.hold(archiveName(hash)), { throwIfNoEntry: false })?.size;
        if (size === undefined || size > room) return false;
        room -= size;
        return true;
      });
      // An entry cannot be changed, so a job that needed only some providers must not take the key for all of them.
      const key = `${restored.keyPrefix}${digest(held)}`;
      if (held.length === 0 || key === restored.restoredKey) return;
      for (const hash of held) {
        const file = diskCache.path(archiveName(hash));
        if ((await hashFile(file)) !== hash) throw new Error(`${file} is damaged`);
        await link(file, join(staging, hash));
      }
      await (await import("@actions/cache")).saveCache([staging], key);
    });
  } catch (error) {
    restored.log.warn(`Providers could not be cached for later jobs: ${messageOf(error)}`);
  }
}

function lockedArchives({ root, unitDirs, env }: JobProviders): string[] {
  // A unit of a stack is not on disk yet, but its template is.
  const tree = new StackTree(confinedFolderTree(root), { invocation: { env } });
  const directories = unitDirs.map((dir) => resolve(tree.root, dir));
  const withTemplates = new Set([...directories, ...directories.flatMap((dir) => tree.templateAt(dir)?.path ?? [])]);
  const providers = [...withTemplates].flatMap((directory) => lockedProviders(directory));
  return [...new Set(providers.flatMap(({ archiveHashes }) => archiveHashes))].sort();
}

function digest(hashes: readonly string[]): string {
  return createHash("sha256").update(hashes.join()).digest("hex").slice(0, 32);
}

/** Runs `use` with an empty folder. Its path is part of an entry's identity, so it is the same in every job. */
async function withStagingFolder(
  { env }: JobProviders,
  use: (diskCache: DiskCache, staging: string) => Promise<void>,
): Promise<void> {
  const diskCache = diskCacheIn(providerCacheDir(env), env);
  const staging = diskCache.path(STAGING);
  await rm(staging, { recursive: true, force: true });
  await mkdir(staging, { recursive: true });
  try {
    await use(diskCache, staging);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
