/** Stands before every remote call, which it may delay, fail or never answer. */
export type Network = <T>(call: () => Promise<T>) => Promise<T>;
