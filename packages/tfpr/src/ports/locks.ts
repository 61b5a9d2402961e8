import type { Lock } from "@tf-pr-ops/core/stored/lock-row";
export interface StoredLock extends Lock {
  readonly etag: string;
}

/** Every write is conditional, and gives false when another writer came first. */
export interface LockStore {
  list(): Promise<StoredLock[]>;
  get(label: string): Promise<StoredLock | undefined>;
  insert(lock: Lock): Promise<boolean>;
  replace(previous: StoredLock, lock: Lock): Promise<boolean>;
  remove(lock: StoredLock): Promise<boolean>;
}
