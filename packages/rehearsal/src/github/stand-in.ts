import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { listen, type Reply, send, stop } from "../http.ts";
import type { ApiCall } from "./call.ts";
import { ErrorResponse, mustExist, notModelled } from "./error-response.ts";
import { type GitRequest, readGitRequest, runGitBackend } from "./git-http.ts";
import { readGraphql } from "./graphql.ts";
import { findOperation } from "./openapi.ts";
import { RateLimits, secondaryLimit } from "./rate-limits.ts";
import { ACTIONS_BOT, type Records } from "./records.ts";
import { HANDLERS } from "./rest.ts";
import { grants, type Permissions, Tokens } from "./tokens.ts";

export interface LoggedRequest {
  readonly method: string;
  readonly path: string;
  /** The OpenAPI operation id, `graphql/query`, `graphql/mutation`, or that of a `GitRequest`. */
  operation: string;
  /** Whether it is git's own traffic, which is no API request. */
  readonly git: boolean;
  body: unknown;
  /** The token's label. */
  token: string;
  /** Such as `checks:write`. */
  readonly needed: string[];
  status: number;
  /** Whether it changed something. */
  wrote: boolean;
  /** The size of git's answer. */
  bytes?: number;
  error?: string | undefined;
}

export interface InjectedFault {
  /** An operation id, or a test of the request. */
  readonly on: string | ((request: LoggedRequest) => boolean);
  /** Once, by default. */
  readonly times?: number;
  readonly effect:
    | { readonly kind: "status"; readonly status: number }
    | { readonly kind: "rate-limit"; readonly status: 403 | 429; readonly retryAfter?: number }
    /** The request takes effect, but no answer arrives. */
    | { readonly kind: "drop" };
}

interface Routed {
  readonly operation: string;
  readonly mutates: boolean;
  run(call: ApiCall): Reply & { readonly error?: string | undefined; readonly changedNothing?: boolean };
}

/** GitHub's REST and GraphQL APIs and its git server for one repository, on loopback. */
export class GitHubStandIn {
  readonly records: Records;
  readonly requests: LoggedRequest[] = [];
  readonly #tokens: Tokens;
  readonly #limits: RateLimits;
  readonly #faults: { readonly fault: InjectedFault; left: number }[] = [];
  readonly #server = createServer((request, response) => this.#serve(request, response));

  private constructor(records: Records, now: () => number) {
    this.records = records;
    this.#tokens = new Tokens(now);
    this.#limits = new RateLimits(now);
    // Closing an idle connection can race with its reuse, which would be a fault that no test asked for.
    this.#server.keepAliveTimeout = 0;
  }

  static async start(records: Records, now: () => number): Promise<GitHubStandIn> {
    const github = new GitHubStandIn(records, now);
    records.url = `http://127.0.0.1:${await listen(github.#server)}`;
    return github;
  }

  stop(): Promise<void> {
    return stop(this.#server);
  }

  /** A GITHUB_TOKEN. */
  mintToken(label: string, permissions: Permissions): string {
    return this.#tokens.issue({ label, account: ACTIONS_BOT, permissions, expiresAt: Infinity });
  }

  /** Installs an App that may write checks, with any `further` permissions. */
  installApp(clientId: string, privateKey: string, further?: Permissions): void {
    this.#tokens.installApp(clientId, privateKey, further);
  }

  inject(fault: InjectedFault): void {
    this.#faults.push({ fault, left: fault.times ?? 1 });
  }

  /** Lets the rate limits recover, and later timestamps stand clear of earlier ones. */
  skipAnHour(): void {
    this.#limits.reset();
    this.records.skipAnHour();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "GET", url: path = "/" } = request;
    const url = new URL(path, this.records.url);
    const git = readGitRequest(url);
    const entry: LoggedRequest = {
      method,
      path,
      operation: git?.operation ?? "",
      git: git !== undefined,
      body: {},
      token: "",
      needed: [],
      status: 0,
      wrote: false,
    };
    this.requests.push(entry);
    try {
      if (git) return await this.#serveGit(git, entry, request, response);
      entry.body = parseJson(await text(request));
      const routed = this.#route(method, url, entry.body);
      entry.operation = routed.operation;
      const call = this.#authenticate(request, entry);
      const headers = this.#limits.admitRequest(call.account);
      const drops = this.#playFault(entry);
      if (routed.mutates) this.#limits.admitWrite(call.account);
      const reply = routed.run(call);
      Object.assign(entry, {
        status: reply.status,
        error: reply.error,
        wrote: routed.mutates && !reply.changedNothing,
      });
      if (drops) response.destroy();
      else send(response, { ...reply, headers: { ...headers, ...reply.headers } });
    } catch (error) {
      const { status, message, headers } =
        error instanceof ErrorResponse ? error : new ErrorResponse(500, String(error));
      Object.assign(entry, { status, error: message });
      // Git sends a helper's token only once it is told how.
      const challenge = git && status === 401 && { "www-authenticate": 'Basic realm="GitHub"' };
      send(response, { status, headers: { ...headers, ...challenge }, body: { message, status: String(status) } });
    }
  }

  async #serveGit(
    git: GitRequest,
    entry: LoggedRequest,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const call = this.#authenticate(request, entry);
    mustExist(git.fullName === this.records.fullName);
    call.need("contents", git.access);
    const drops = this.#playFault(entry);
    const { status, headers, body, wrote } = await runGitBackend(this.records.repository, git, request);
    Object.assign(entry, { status, wrote, bytes: body.length });
    if (drops) response.destroy();
    else response.writeHead(status, headers).end(body);
  }

  #route(method: string, url: URL, body: unknown): Routed {
    if (method === "POST" && url.pathname === "/graphql") return routeGraphql(body);
    const { id, parameters, validate } = findOperation(method, url);
    return {
      operation: id,
      mutates: method !== "GET" && !id.startsWith("apps/"),
      run: (call) => {
        const handler = HANDLERS[id];
        if (!handler) throw notModelled(id);
        if ("repo" in parameters) mustExist(`${parameters.owner}/${parameters.repo}` === this.records.fullName);
        validate(body);
        return handler({ ...call, url, parameters, tokens: this.#tokens }, body as never);
      },
    };
  }

  #authenticate(request: IncomingMessage, entry: LoggedRequest): ApiCall {
    const { label, account, permissions } = this.#tokens.authenticate(request.headers.authorization);
    entry.token = label;
    return {
      records: this.records,
      account,
      need(scope, access): void {
        if (!entry.needed.includes(`${scope}:${access}`)) entry.needed.push(`${scope}:${access}`);
        if (grants(permissions, scope, access)) return;
        const headers = { "x-accepted-github-permissions": `${scope}=${access}` };
        throw new ErrorResponse(403, "Resource not accessible by integration", headers);
      },
    };
  }

  /** Throws the answer of a fault that is due, or gives whether the real answer is to be dropped. */
  #playFault(entry: LoggedRequest): boolean {
    const armed = this.#faults.find(
      ({ fault: { on }, left }) => left > 0 && (typeof on === "string" ? on === entry.operation : on(entry)),
    );
    if (armed) armed.left -= 1;
    const effect = armed?.fault.effect;
    if (effect?.kind === "status") throw new ErrorResponse(effect.status, "Injected fault");
    if (effect?.kind === "rate-limit") throw secondaryLimit(effect.status, effect.retryAfter);
    return effect?.kind === "drop";
  }
}

function routeGraphql(body: unknown): Routed {
  const { mutates, run } = readGraphql(body);
  return {
    operation: mutates ? "graphql/mutation" : "graphql/query",
    mutates,
    run(call) {
      const result = run(call);
      const changedNothing = !Object.values(result.data ?? {}).some(Boolean);
      return { status: 200, body: result, error: result.errors?.[0]?.message, changedNothing };
    },
  };
}

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body || "{}");
  } catch {
    throw new ErrorResponse(400, "Problems parsing JSON");
  }
}
