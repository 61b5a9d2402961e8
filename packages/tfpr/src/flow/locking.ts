import { isAbandoned } from "@tf-pr-ops/core/decide/locks";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import type { LockStore, PullRequests, StoredLock } from "./ports.ts";

const MOST_TRIES = 5;

export type IsAbandoned = (pr: number) => Promise<boolean>;

/** Asks GitHub once for each holder. */
export function abandonedHolders(pulls: Pick<PullRequests, "get" | "activeRun">): IsAbandoned {
  return memoize(async (pr) => {
    const { state } = await pulls.get(pr);
    return isAbandoned({ state, running: state !== "open" && (await pulls.activeRun(pr)) !== undefined });
  });
}

export interface Claim {
  readonly label: string;
  readonly pr: number;
  readonly now: number;
  readonly isAbandoned: IsAbandoned;
}

/** Takes a unit's lock if it is free or abandoned. Gives the pull request that owns it afterwards. */
export async function claim(store: LockStore, { label, pr, now, isAbandoned }: Claim): Promise<number> {
  const wanted = { label, pr, applied: false, since: now };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const lock = await store.get(label);
    if (lock && (lock.pr === pr || !(await isAbandoned(lock.pr)))) return lock.pr;
    if (await (lock ? store.replace(lock, wanted) : store.insert(wanted))) return pr;
  }
  throw new Error(`The lock on ${label} kept changing hands. Comment /plan to try again.`);
}

/** Marks the pull request's lock before an apply, and throws if another pull request has the unit. */
export async function markApplied(store: LockStore, label: string, pr: number): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const lock = await store.get(label);
    if (lock && lock.pr !== pr) throw new Error(`#${lock.pr} has taken the lock on ${label}.`);
    if (!lock || lock.applied || (await store.replace(lock, { ...lock, applied: true }))) return;
  }
  throw new Error(`The lock on ${label} kept changing. Comment /apply to try again.`);
}

export async function locksOf(store: LockStore | undefined, pr: number): Promise<StoredLock[]> {
  return ((await store?.list()) ?? []).filter((lock) => lock.pr === pr);
}

/** Gives the labels that were released. A row that changed since it was read has a new owner, and stays. */
export async function release(store: LockStore | undefined, locks: readonly StoredLock[]): Promise<string[]> {
  const released: string[] = [];
  for (const lock of locks) if (await store?.remove(lock)) released.push(lock.label);
  return released.sort();
}
