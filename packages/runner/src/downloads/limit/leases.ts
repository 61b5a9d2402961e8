// A run adds an entry to its lease and then looks for a pruner. A pruner announces itself and then reads the leases.
// So one of the two always sees the other, and no entry goes between a run's look at it and its use.
import { appendFileSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../../read-file.ts";
import { ALL_SHARED } from "./layouts.ts";
import { ageOf, isAbandoned, ownName } from "./owner.ts";

const HEARTBEAT_MS = 600_000;
/** A pruner only renames while it is announced, which takes moments. It stops well before runs stop waiting. */
const [PRUNING_MS, WAITING_MS] = [10_000, 30_000];
const POLL_MS = 10;

/** The entries that this process uses, as a file in a cache's work folder. */
export class Lease {
  readonly #work: string;
  readonly #path: string;
  readonly #heartbeat = setInterval(() => attempt(() => touch(this.#path)), HEARTBEAT_MS).unref();

  constructor(work: string) {
    this.#work = work;
    this.#path = join(work, ownName("lease"));
  }

  /** Once this returns, the entry is either gone already or stays. */
  add(name: string): void {
    appendFileSync(this.#path, `${name}\n`);
    const isPruning = (): boolean => inUse(this.#work, "pruning").some((path) => ageOf(path) < WAITING_MS);
    for (let waited = 0; waited < WAITING_MS && isPruning(); waited += POLL_MS)
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }

  end(): void {
    clearInterval(this.#heartbeat);
    rmSync(this.#path, { force: true });
  }
}

/** The names in the leases of all runs in progress, or of all but this one. */
export function leased(work: string, by: "all" | "others"): Set<string> {
  const namesIn = (path: string): string[] => {
    const names = readLease(path);
    if (!path.endsWith(ownName("lease"))) return names;
    // This run is ending, so none of its programs is still choosing among the shared entries.
    return by === "all" ? names.filter((name) => name !== ALL_SHARED) : [];
  };
  return new Set(inUse(work, "lease").flatMap(namesIn));
}

/** Runs `prune` while no run can begin to use an entry. It must stop once it is out of time. */
export function whilePruning(work: string, prune: (names: ReadonlySet<string>, hasTime: () => boolean) => void): void {
  const announcement = join(work, ownName("pruning"));
  const until = Date.now() + PRUNING_MS;
  writeFileSync(announcement, "");
  try {
    prune(leased(work, "all"), () => Date.now() < until);
  } finally {
    rmSync(announcement, { force: true });
  }
}

/** One that cannot be read, such as another user's, throws, and nothing is pruned. */
function readLease(path: string): string[] {
  return readText(path)?.split("\n") ?? [];
}

function inUse(work: string, kind: "lease" | "pruning"): string[] {
  const paths = readdirSync(work).flatMap((name) => (name.startsWith(`${kind}-`) ? join(work, name) : []));
  return paths.filter((path) => !isAbandoned(path));
}

export function touch(path: string, time = new Date()): void {
  utimesSync(path, time, time);
}

/** A cache may be read-only, full, another user's or deleted meanwhile. None of that may fail a run. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === undefined) throw error;
    return undefined;
  }
}
