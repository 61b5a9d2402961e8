import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import type { Environment } from "../../process/run-child.ts";
import { type CacheFolder, recordOf, recordsOf, workOf } from "./entries.ts";
import { ALL_SHARED, type CacheLayout } from "./layouts.ts";
import { attempt, Lease, touch } from "./leases.ts";
import { prune } from "./prune.ts";
import { cacheLimit } from "./setting.ts";

const opened = new Map<string, LimitedCache>();

/** This process's use of one cache. What it holds stays until it ends, and it then prunes the rest to the limit. */
export class LimitedCache {
  readonly #folder: CacheFolder;
  readonly #limit: number;
  readonly #held = new Set<string>();
  #lease: Lease | undefined;

  private constructor(folder: CacheFolder, limit: number) {
    this.#folder = folder;
    this.#limit = limit;
  }

  /** Throws only for a limit that is no size. */
  static at(dir: string, layout: CacheLayout, env: Environment): LimitedCache {
    const limit = cacheLimit(env);
    attempt(() => mkdirSync(dir, { recursive: true }));
    const root = attempt(() => realpathSync.native(dir)) ?? dir;
    if (opened.size === 0) process.once("exit", LimitedCache.closeAll);
    return getOrAdd(opened, `${root}/${layout.own}`, () => new LimitedCache({ root, layout }, limit));
  }

  static closeAll(): void {
    process.off("exit", LimitedCache.closeAll);
    for (const cache of opened.values()) {
      attempt(() => prune(cache.#folder, cache.#limit));
      attempt(() => cache.#lease?.end());
    }
    opened.clear();
  }

  /** Call it before looking whether the entry exists. `name` is its path from the root. */
  hold(name: string): void {
    if (this.#held.has(name)) return;
    attempt(() => {
      mkdirSync(recordsOf(this.#folder), { recursive: true });
      this.#lease ??= new Lease(workOf(this.#folder));
      this.#lease.add(name);
      this.#held.add(name);
      touch(recordOf(this.#folder, name));
    });
  }

  /** The same, by its path from the layout's own folder. */
  holdStored(name: string): void {
    this.hold(posix.join(this.#folder.layout.own, name));
  }

  /** For a program that picks among the shared entries by itself. */
  holdAllShared(): void {
    this.hold(ALL_SHARED);
  }

  /** Marks a shared entry as one that this run puts there, and that may therefore be dropped. */
  adopt(name: string): void {
    this.hold(name);
    attempt(() => writeFileSync(recordOf(this.#folder, name), ""));
  }
}
