import { setTimeout as sleep } from "node:timers/promises";

const ATTEMPTS = 4;

/** Counts the attempts at one operation from 1, and pauses for 1, 4 and 9 seconds between them. */
export async function* attempts(second: number): AsyncGenerator<number> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    yield attempt;
    if (attempt < ATTEMPTS) await sleep(attempt ** 2 * second);
  }
}
