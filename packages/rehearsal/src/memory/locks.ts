import type { Lock } from "@tf-pr-ops/core/stored/lock-row";
import type { LockStore, StoredLock } from "@tf-pr-ops/tfpr/ports/locks";

export function memoryLocks(rows: Map<string, StoredLock>, now: () => number): LockStore {
  const put = (lock: Lock): boolean => Boolean(rows.set(lock.label, { ...lock, etag: String(now()) }));
  const unchanged = ({ label, etag }: StoredLock): boolean => rows.get(label)?.etag === etag;
  return {
    list: async () => [...rows.values()],
    get: async (label) => rows.get(label),
    insert: async (lock) => !rows.has(lock.label) && put(lock),
    replace: async (previous, lock) => unchanged(previous) && put(lock),
    remove: async (lock) => unchanged(lock) && rows.delete(lock.label),
  };
}
