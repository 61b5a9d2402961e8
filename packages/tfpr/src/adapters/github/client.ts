import { setTimeout as sleep } from "node:timers/promises";
import { GitHub } from "@actions/github/lib/utils";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import Bottleneck from "bottleneck";

export type Octokit = InstanceType<typeof GitHub>;
type OctokitOptions = NonNullable<ConstructorParameters<typeof GitHub>[0]>;

const REQUEST_TIMEOUT_MS = 30_000;
const MOST_RETRIES = 3;
const MOST_RATE_LIMIT_WAITS = 5;

export interface ClientSettings {
  readonly apiUrl: string;
  /** How long a second of waiting lasts, in milliseconds. */
  readonly second: number;
  readonly warn: (message: string) => void;
}

/** What the adapters share. */
export interface Connection {
  readonly octokit: Octokit;
  readonly repo: { readonly owner: string; readonly repo: string };
  readonly second: number;
  /** Stands before every text that is sent. */
  redact(text: string): string;
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && "status" in error && typeof error.status === "number" ? error.status : undefined;
}

/** Gives a maker of clients that share one queue of writes, whichever identity they sign in with. */
export function clientMaker({ apiUrl, second, warn }: ClientSettings): (signIn: OctokitOptions) => Octokit {
  // No job writes 80 times, GitHub's limit for a minute, so writes are kept in line and only slightly apart.
  const write = new Bottleneck.Group({ maxConcurrent: 1, minTime: second / 5 });
  const waitOut = (seconds: number, _request: unknown, _octokit: unknown, waits: number): boolean => {
    warn(`GitHub asks for a pause of ${seconds} s.`);
    return waits < MOST_RATE_LIMIT_WAITS;
  };
  const options: OctokitOptions = {
    baseUrl: apiUrl,
    userAgent: "tf-pr-ops",
    retry: { retries: MOST_RETRIES, retryAfterBaseValue: second, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: {
      write,
      notifications: new Bottleneck.Group({}),
      retryAfterBaseValue: second,
      onRateLimit: waitOut,
      onSecondaryRateLimit: waitOut,
    },
  };
  const Client = GitHub.plugin(eachAttempt, throttling, retry);
  return (signIn) => new Client({ ...options, ...signIn });
}

/** Gives each attempt a deadline, and has the throttle obey every `retry-after`, whatever the message beside it. */
function eachAttempt(octokit: Pick<Octokit, "hook">): void {
  octokit.hook.wrap("request", async (request, options) => {
    options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    try {
      return await request(options);
    } catch (error) {
      if (asksForPause(error) && !/secondary rate/i.test(error.message)) error.message += " (secondary rate limit)";
      throw error;
    }
  });
}

function asksForPause(error: unknown): error is Error {
  const { headers } = (error as { response?: { headers: Record<string, string | undefined> } }).response ?? {};
  if (headers?.["retry-after"] !== undefined) return statusOf(error) === 403 || statusOf(error) === 429;
  return statusOf(error) === 429 && headers?.["x-ratelimit-remaining"] !== "0";
}

/** Spread into a request that must not be repeated blindly. */
export const ONE_ATTEMPT = { request: { retries: 0 } };

/** Creates something exactly once. GitHub may have taken a write whose answer was lost, so it is looked for first. */
export async function createOnce<T>(
  { second }: Connection,
  create: () => Promise<T>,
  find: () => Promise<T | undefined>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await create();
    } catch (error) {
      if ((statusOf(error) ?? 0) < 500) throw error;
      await sleep(attempt ** 2 * second);
      const found = await find();
      if (found !== undefined) return found;
      if (attempt > MOST_RETRIES) throw error;
    }
  }
}

export interface Mutation {
  readonly name: "updateIssueComment" | "deleteIssueComment" | "minimizeComment" | "updateCheckRun";
  readonly input: Record<string, unknown>;
}

const MUTATIONS_PER_REQUEST = 20;

/** Sends many mutations in few requests. */
export async function mutate({ octokit }: Connection, mutations: readonly Mutation[]): Promise<void> {
  for (let start = 0; start < mutations.length; start += MUTATIONS_PER_REQUEST) {
    const batch = mutations.slice(start, start + MUTATIONS_PER_REQUEST);
    const declared = batch.map(
      ({ name }, index) => `$in${index}: ${name.charAt(0).toUpperCase()}${name.slice(1)}Input!`,
    );
    const fields = batch.map(({ name }, index) => `m${index}: ${name}(input: $in${index}) { clientMutationId }`);
    const variables = Object.fromEntries(batch.map(({ input }, index) => [`in${index}`, input]));
    await octokit.graphql(`mutation (${declared.join(", ")}) { ${fields.join(" ")} }`, variables);
  }
}

/** The account that the workflow's token acts as. */
export const WORKFLOW_BOT = "github-actions[bot]";
