/** Orders one pull request's records. It follows the wall clock, but never falls behind a time that it has seen. */
export class Clock {
  readonly #wall: () => number;
  #latest = 0;

  constructor(wall: () => number) {
    this.#wall = wall;
  }

  /** Whatever is stamped from now on comes after these, however wrong either runner's clock is. */
  observe(records: readonly { readonly at: number }[]): void {
    for (const { at } of records) this.#latest = Math.max(this.#latest, at);
  }

  now(): number {
    this.#latest = Math.max(this.#wall(), this.#latest + 1);
    return this.#latest;
  }
}
