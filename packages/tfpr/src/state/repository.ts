import type { Job } from "../ports/job.ts";
import type { StoredLock } from "../ports/locks.ts";
import { AppliedList } from "./applied-list.ts";
import { abandonedHolders, release } from "./locks.ts";

/** Releases the locks of closed pull requests, and gives how many went. */
export async function sweepLocks({ locks, pulls }: Pick<Job, "locks" | "pulls">): Promise<number> {
  const isAbandoned = abandonedHolders(pulls);
  const stale: StoredLock[] = [];
  for (const lock of (await locks?.list()) ?? []) if (await isAbandoned(lock.pr)) stale.push(lock);
  return (await release(locks, stale)).length;
}

/** Releases every lock of a merged pull request, and gives how many went. */
export async function releaseMerged({ locks }: Pick<Job, "locks">, pr: number): Promise<number> {
  const held = ((await locks?.list()) ?? []).filter((lock) => lock.pr === pr);
  return (await release(locks, held)).length;
}

/** The comments know what the lock rows cannot: applies with locks off, and units unlocked since. */
export async function appliedByOpenPullRequests({
  pulls,
  comments,
  locks,
}: Pick<Job, "pulls" | "comments" | "locks">): Promise<Map<string, number>> {
  const appliedBy = new Map<string, number>();
  for (const pr of await pulls.listOpen()) {
    for (const { label } of new AppliedList(comments, pr, await comments.list(pr)).units) appliedBy.set(label, pr);
  }
  for (const { label, pr, applied } of (await locks?.list()) ?? []) if (applied) appliedBy.set(label, pr);
  return appliedBy;
}
