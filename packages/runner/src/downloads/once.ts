/** Shares one attempt for each key among all who ask. A failure is forgotten, so that a retry is a real one. */
export class Once<T> {
  readonly #attempts = new Map<string, Promise<T>>();

  get(key: string, attempt: () => Promise<T>): Promise<T> {
    const known = this.#attempts.get(key);
    if (known) return known;
    const started = attempt();
    this.#attempts.set(key, started);
    started.catch(() => this.#attempts.delete(key));
    return started;
  }
}
