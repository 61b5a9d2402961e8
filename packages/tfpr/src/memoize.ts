/** Runs `make` once for each key, and gives the same promise ever after. */
export function memoize<Key, T>(make: (key: Key) => Promise<T>): (key: Key) => Promise<T> {
  const made = new Map<Key, Promise<T>>();
  return (key) => {
    const promise = made.get(key) ?? make(key);
    made.set(key, promise);
    return promise;
  };
}

export function once<T>(make: () => Promise<T>): () => Promise<T> {
  const remembered = memoize<undefined, T>(make);
  return () => remembered(undefined);
}
