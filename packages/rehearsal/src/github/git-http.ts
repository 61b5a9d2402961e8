import { execFile, execFileSync } from "node:child_process";
import type { IncomingMessage } from "node:http";
import { basename, dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import { GIT_ENV, type Repository } from "./repository.ts";
import type { Access } from "./tokens.ts";

/** A request of git's smart HTTP protocol. */
export interface GitRequest {
  /** `git-http/fetch` or `git-http/push`, with `-refs` for the listing that precedes either. */
  readonly operation: string;
  /** OWNER/REPO. */
  readonly fullName: string;
  /** What it needs of `contents`. */
  readonly access: Access;
  readonly endpoint: string;
  readonly query: string;
}

export interface GitReply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Buffer;
  /** Whether a ref moved. */
  readonly wrote: boolean;
}

const GIT_PATH = /^\/([^/]+\/[^/]+?)(?:\.git)?\/(info\/refs|git-upload-pack|git-receive-pack)$/;

export function readGitRequest(url: URL): GitRequest | undefined {
  const [, fullName, endpoint] = GIT_PATH.exec(url.pathname) ?? [];
  if (!fullName || !endpoint) return undefined;
  const lists = endpoint === "info/refs";
  const pushes = (lists ? url.searchParams.get("service") : endpoint) === "git-receive-pack";
  const operation = `git-http/${pushes ? "push" : "fetch"}${lists ? "-refs" : ""}`;
  return { operation, fullName, access: pushes ? "write" : "read", endpoint, query: url.search.slice(1) };
}

/** In version 2 of the protocol, a fetch is first told only what the server can do, which never changes. */
const greetings = new Map<string, Buffer>();

/** Pushes are taken side by side, so that they race for a ref as they do on GitHub. */
async function receivePush(env: NodeJS.ProcessEnv, input: Buffer): Promise<Buffer> {
  const running = promisify(execFile)("git", ["http-backend"], { env, encoding: "buffer", maxBuffer: Infinity });
  running.child.stdin?.on("error", () => {}).end(input);
  return (await running).stdout;
}

/** Answers through git's own CGI program. */
export async function runGitBackend(
  repository: Repository,
  { operation, endpoint, query }: GitRequest,
  request: IncomingMessage,
): Promise<GitReply> {
  const input = await buffer(request);
  const env = {
    ...GIT_ENV,
    GIT_PROJECT_ROOT: dirname(repository.path),
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: request.headers["git-protocol"]?.toString(),
    GIT_CONFIG_COUNT: "2",
    GIT_CONFIG_KEY_0: "receive.autogc",
    GIT_CONFIG_VALUE_0: "false",
    GIT_CONFIG_KEY_1: "uploadpack.allowFilter",
    GIT_CONFIG_VALUE_1: "true",
    PATH_INFO: `/${basename(repository.path)}/${endpoint}`,
    QUERY_STRING: query,
    REQUEST_METHOD: request.method,
    // It takes pushes only from somebody with a name.
    REMOTE_USER: "token",
    CONTENT_TYPE: request.headers["content-type"],
    HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
  };
  const ask = (): Buffer => execFileSync("git", ["http-backend"], { env, input, maxBuffer: Infinity, stdio: "pipe" });
  const isGreeting = operation === "git-http/fetch-refs" && env.GIT_PROTOCOL === "version=2";
  const stdout = isGreeting
    ? getOrAdd(greetings, `${repository.path}?${query}`, ask)
    : operation === "git-http/push"
      ? await receivePush(env, input)
      : ask();
  const split = stdout.indexOf("\r\n\r\n");
  const lines = stdout.toString("latin1", 0, split).split("\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ", 2)));
  const body = stdout.subarray(split + 4);
  const wrote = operation === "git-http/push" && body.includes("ok refs/");
  return { status: Number.parseInt(Status, 10), headers, body, wrote };
}
