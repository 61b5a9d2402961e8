import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, stat, utimes } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** The folder of a shelf that holds locks and unfinished work. */
const WORK = ".work";
const HEARTBEAT_MS = 2_000;
const ABANDONED_AFTER_MS = 20_000;
const POLL_MS = 50;

/**
 * A folder of entries that never change, shared between processes. An entry appears whole, by a rename, or not at
 * all. The lock only saves work: if it is ever held twice, both holders produce the same entry and one is dropped.
 */
export class Shelf {
  readonly #dir: string;
  readonly #signal: AbortSignal | undefined;

  constructor(dir: string, signal?: AbortSignal) {
    this.#dir = dir;
    this.#signal = signal;
  }

  path(name: string): string {
    return join(this.#dir, name);
  }

  /** The entry's path. If nobody has made it yet, `make` creates a file or folder at `draft`, and may use `scratch`. */
  async obtain(name: string, make: (draft: string, scratch: string) => Promise<void>): Promise<string> {
    const entry = this.path(name);
    const lock = join(this.#dir, WORK, `${encodeURIComponent(name)}.lock`);
    while (!existsSync(entry)) {
      if (await acquire(lock)) await holding(lock, () => this.#publish(entry, make));
      else await sleep(POLL_MS, undefined, { signal: this.#signal });
    }
    return entry;
  }

  /** Lends a private folder on the shelf's file system. */
  async withScratch<T>(use: (scratch: string) => Promise<T>): Promise<T> {
    await mkdir(join(this.#dir, WORK), { recursive: true });
    const scratch = await mkdtemp(join(this.#dir, WORK, "draft-"));
    try {
      return await use(scratch);
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }

  /** Takes a damaged entry off the shelf, at once. */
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

async function acquire(lock: string): Promise<boolean> {
  await mkdir(dirname(lock), { recursive: true });
  if (await mkdir(lock).then(() => true, unless("EEXIST"))) return true;
  const held = await stat(lock).catch(unless("ENOENT"));
  if (held && Math.abs(Date.now() - held.mtimeMs) > ABANDONED_AFTER_MS)
    await rm(lock, { recursive: true, force: true });
  return false;
}

async function holding(lock: string, work: () => Promise<void>): Promise<void> {
  const heartbeat = setInterval(() => utimes(lock, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS);
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    await rm(lock, { recursive: true, force: true });
  }
}

function unless(...codes: string[]): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (!codes.includes(error.code ?? "")) throw error;
  };
}
