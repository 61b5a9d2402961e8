import { ErrorResponse } from "./error-response.ts";
import { ACTIONS_BOT, type Account } from "./records.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const WRITE_LIMITS = [
  { most: 500, period: HOUR },
  { most: 80, period: MINUTE },
];

interface Usage {
  resetAt: number;
  requests: number;
  readonly writeTimes: number[];
}

/** The primary limit on requests and the secondary limits on writes. All of one account's tokens share them. */
export class RateLimits {
  readonly #usage = new Map<Account, Usage>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  reset(): void {
    this.#usage.clear();
  }

  /** Counts a request, and gives the headers that say how much is left. */
  admitRequest(account: Account): Record<string, string> {
    const usage = this.#usageOf(account);
    const limit = account === ACTIONS_BOT ? 1000 : 5000;
    if (this.#now() >= usage.resetAt) Object.assign(usage, { resetAt: this.#now() + HOUR, requests: 0 });
    usage.requests += 1;
    const headers = {
      "x-ratelimit-limit": String(limit),
      "x-ratelimit-remaining": String(Math.max(0, limit - usage.requests)),
      "x-ratelimit-reset": String(Math.ceil(usage.resetAt / 1000)),
    };
    if (usage.requests > limit) throw new ErrorResponse(403, "API rate limit exceeded for installation.", headers);
    return headers;
  }

  admitWrite(account: Account): void {
    const { writeTimes } = this.#usageOf(account);
    for (const { most, period } of WRITE_LIMITS) {
      const wait = (writeTimes.at(-most) ?? -Infinity) + period - this.#now();
      if (wait > 0) throw secondaryLimit(403, Math.ceil(wait / 1000));
    }
    writeTimes.push(this.#now());
  }

  #usageOf(account: Account): Usage {
    const usage = this.#usage.get(account) ?? { resetAt: -Infinity, requests: 0, writeTimes: [] };
    this.#usage.set(account, usage);
    return usage;
  }
}

export function secondaryLimit(status: number, retryAfter: number | undefined): ErrorResponse {
  const message = "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.";
  return new ErrorResponse(status, message, retryAfter === undefined ? {} : { "retry-after": String(retryAfter) });
}
