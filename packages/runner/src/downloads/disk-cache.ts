import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WORK } from "./limit/layouts.ts";
import type { LimitedCache } from "./limit/limited-cache.ts";
import { ownName } from "./limit/owner.ts";

const HEARTBEAT_MS = 2_000;
const ABANDONED_AFTER_MS = 20_000;
const POLL_MS = 50;

/**
 * A folder of entries that never change, shared between processes. An entry appears whole, by a rename, or not at
 * all. The lock only saves work: if it is ever held twice, both holders produce the same entry and one is dropped.
 */
export class DiskCache {
  readonly #dir: string;
  readonly #signal: AbortSignal | undefined;
  readonly #limited: LimitedCache | undefined;

  /** `limited` is the cache whose own folder `dir` is. */
  constructor(dir: string, signal?: AbortSignal, limited?: LimitedCache) {
    this.#limited = limited;
    this.#dir = dir;
    this.#signal = signal;
  }

  path(name: string): string {
    return join(this.#dir, name);
  }

  /** The entry's path. If it exists once this returns, it is not pruned while this process runs. */
  hold(name: string): string {
    this.#limited?.holdStored(name);
    return this.path(name);
  }

  /** The entry's path. If nobody has made it yet, `make` creates a file or folder at `draft`, and may use `scratch`. */
  async obtain(name: string, make: (draft: string, scratch: string) => Promise<void>): Promise<string> {
    const entry = this.hold(name);
    while (!existsSync(entry)) {
      const release = await tryLock(join(this.#dir, WORK, encodeURIComponent(name)));
      // Releasing fails if the lock was taken over, which costs only repeated work.
      if (release) await this.#publish(entry, make).finally(() => release().catch(unless("ERELEASED", "ENOTACQUIRED")));
      else await sleep(POLL_MS, undefined, { signal: this.#signal });
    }
    return entry;
  }

  /** Runs `use` with a private folder on the disk cache's file system. */
  async withScratch<T>(use: (scratch: string) => Promise<T>): Promise<T> {
    await mkdir(join(this.#dir, WORK), { recursive: true });
    const scratch = await mkdtemp(join(this.#dir, WORK, `${ownName("draft")}-`));
    try {
      return await use(scratch);
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }

  /** Removes a damaged entry, at once. */
  async discard(name: string): Promise<void> {
    await this.withScratch((scratch) => rename(this.path(name), join(scratch, "entry")).catch(unless("ENOENT")));
  }

  async #publish(entry: string, make: (draft: string, scratch: string) => Promise<void>): Promise<void> {
    if (existsSync(entry)) return;
    await this.withScratch(async (scratch) => {
      const draft = join(scratch, "entry");
      await make(draft, scratch);
      await mkdir(dirname(entry), { recursive: true });
      await rename(draft, entry).catch(unless("ENOTEMPTY", "EEXIST"));
    });
  }
}

/** Gives the function that releases the lock, or nothing while another holds it. */
async function tryLock(path: string): Promise<(() => Promise<void>) | undefined> {
  // Loading it installs signal handlers, which a run that finds everything cached can do without.
  // In the bundle it has only a default export.
  const { default: lockfile } = await import("proper-lockfile");
  await mkdir(dirname(path), { recursive: true });
  const options = { realpath: false, stale: ABANDONED_AFTER_MS, update: HEARTBEAT_MS, onCompromised() {} };
  return lockfile.lock(path, options).catch(unless("ELOCKED"));
}

function unless(...codes: string[]): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (!codes.includes(error.code ?? "")) throw error;
  };
}
