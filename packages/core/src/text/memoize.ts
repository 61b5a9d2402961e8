export interface MemoizeOptions<Args extends unknown[]> {
  /** Calls with the same key share one promise. By default the key is the first argument. */
  readonly key?: (...args: Args) => unknown;
  /**
   * How long a promise is shared: `always` (the default), even if it fails; `unless-failed`, so that a retry is a real
   * one; or only `while-pending`.
   */
  readonly keep?: "always" | "unless-failed" | "while-pending";
}

/** Runs `make` once for each key, and gives every caller the same promise. */
export function memoize<Args extends unknown[], T>(
  make: (...args: Args) => Promise<T>,
  { key = (...args) => args[0], keep = "always" }: NoInfer<MemoizeOptions<Args>> = {},
): (...args: Args) => Promise<T> {
  const promises = new Map<unknown, Promise<T>>();
  return (...args) => {
    const id = key(...args);
    const known = promises.get(id);
    if (known) return known;
    const promise = make(...args);
    promises.set(id, promise);
    const forget = (): boolean => promises.delete(id);
    if (keep === "unless-failed") promise.catch(forget);
    if (keep === "while-pending") promise.then(forget, forget);
    return promise;
  };
}

/** Runs `make` when it is first asked for, and never again. */
export function once<T>(make: () => Promise<T>): () => Promise<T> {
  return memoize(make, { key: () => undefined });
}
