import { isAbandoned } from "@tf-pr-ops/core/decide/locks";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import type { Request } from "@tf-pr-ops/core/stored/request";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import type { PullRequests } from "../ports/github.ts";
import type { Job } from "../ports/job.ts";
import type { LockStore, StoredLock } from "../ports/locks.ts";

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

/** Gives the other pull request that stands in the way of planning a unit, if there is one. */
export type LockUnit = (label: string) => Promise<number | undefined>;

export function unitLocker({ locks, pulls, now }: Pick<Job, "locks" | "pulls" | "now">, request: Request): LockUnit {
  const { pr } = request;
  const rule = policyFor(request).locks;
  const isAbandoned = abandonedHolders(pulls);
  return async (label) => {
    if (!locks || pr === undefined) return undefined;
    const owner =
      rule === "take" ? await claim(locks, { label, pr, now: now(), isAbandoned }) : (await locks.get(label))?.pr;
    return owner === undefined || owner === pr || (await isAbandoned(owner)) ? undefined : owner;
  };
}

/** Gives the labels that were released. A row that changed since it was read has a new owner, and stays. */
export async function release(store: LockStore | undefined, locks: readonly StoredLock[]): Promise<string[]> {
  const released: string[] = [];
  for (const lock of locks) if (await store?.remove(lock)) released.push(lock.label);
  return released.sort();
}
