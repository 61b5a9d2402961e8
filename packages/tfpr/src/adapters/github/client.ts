import { setTimeout as sleep } from "node:timers/promises";
import { GitHub } from "@actions/github/lib/utils";
import { retry } from "@octokit/plugin-retry";
import { messageOf } from "@tf-pr-ops/core/text/message";
import pLimit from "p-limit";

export type Octokit = InstanceType<typeof GitHub>;
type OctokitOptions = NonNullable<ConstructorParameters<typeof GitHub>[0]>;

const REQUEST_TIMEOUT_MS = 30_000;
const MOST_AT_ONCE = 10;
const MOST_RETRIES = 3;
const MOST_RATE_LIMIT_WAITS = 5;
/** For a secondary limit that names no time. */
const DEFAULT_PAUSE_SECONDS = 60;

interface ErrorResponse {
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly data?: { readonly errors?: readonly { readonly type?: string }[] };
}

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

export async function unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

/** Gives a maker of clients that share one queue of writes, whichever identity they sign in with. */
export function clientMaker(settings: ClientSettings): (signIn: OctokitOptions) => Octokit {
  const { apiUrl, second } = settings;
  const options: OctokitOptions = {
    baseUrl: apiUrl,
    userAgent: "tf-pr-ops",
    retry: { retries: MOST_RETRIES, retryAfterBaseValue: second, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
  };
  const Client = GitHub.plugin(limitEachAttempt, pace(settings), waitOutRateLimits(settings), retry);
  return (signIn) => new Client({ ...options, ...signIn });
}

/**
 * No job writes 80 times, GitHub's limit for a minute, so writes are kept in line and only slightly apart.
 * Octokit's throttling plugin would hold every request for a dozen timers, and knows a secondary limit only by its message.
 */
function pace({ second }: ClientSettings): (octokit: Pick<Octokit, "hook">) => void {
  const limit = pLimit(MOST_AT_ONCE);
  let nextTurn: Promise<void> = Promise.resolve();
  return (octokit) =>
    octokit.hook.wrap("request", async (request, options) => {
      if (options.method !== "GET") {
        const turn = nextTurn;
        nextTurn = turn.then(() => sleep(second / 5));
        await turn;
      }
      return limit(() => request(options));
    });
}

function limitEachAttempt(octokit: Pick<Octokit, "hook">): void {
  octokit.hook.before("request", (options) => {
    options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  });
}

function waitOutRateLimits({ second, warn }: ClientSettings): (octokit: Pick<Octokit, "hook">) => void {
  return (octokit) =>
    octokit.hook.wrap("request", async (request, options) => {
      for (let waits = 0; ; waits++) {
        try {
          const response = await request(options);
          if (!options.url.endsWith("/graphql") || !isGraphqlLimit(response.data)) return response;
          throw Object.assign(new Error("GitHub's rate limit for GraphQL is used up."), { response });
        } catch (error) {
          const seconds = pauseAskedBy(error);
          if (seconds === undefined || waits === MOST_RATE_LIMIT_WAITS) throw error;
          warn(`GitHub asks for a pause of ${seconds} s.`);
          await sleep(seconds * second);
        }
      }
    });
}

/** GraphQL tells of a limit in a 200 response. */
function isGraphqlLimit(data: ErrorResponse["data"]): boolean {
  return data?.errors?.some(({ type }) => type === "RATE_LIMITED") ?? false;
}

/** The seconds to wait, if the error is a rate limit. */
function pauseAskedBy(error: unknown): number | undefined {
  const { response } = error as { response?: ErrorResponse };
  if (!response) return undefined;
  const { headers, data } = response;
  const status = statusOf(error);
  const graphqlLimit = isGraphqlLimit(data);
  if (status !== 403 && status !== 429 && !graphqlLimit) return undefined;
  if (headers["retry-after"] !== undefined || /secondary rate/i.test(messageOf(error))) {
    return Number(headers["retry-after"]) || DEFAULT_PAUSE_SECONDS;
  }
  if (headers["x-ratelimit-remaining"] === "0" || graphqlLimit) {
    const untilReset = Number(headers["x-ratelimit-reset"] ?? 0) - Date.now() / 1000;
    return Math.max(0, Math.ceil(untilReset) + 1);
  }
  return status === 429 ? DEFAULT_PAUSE_SECONDS : undefined;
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
