import { createWriteStream, existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { rootCertificates } from "node:tls";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { withoutCredentials } from "@tf-pr-ops/core/text/without-credentials";
import { Agent, type Dispatcher, ProxyAgent, request } from "undici";
import type { Environment } from "../process/run-child.ts";
import { readText } from "../read-file.ts";
import { homeOf } from "./cache-home.ts";

export interface Reply {
  /** Where the redirects ended. */
  readonly url: URL;
  readonly headers: Dispatcher.ResponseData["headers"];
  readonly text: string;
}

export class HttpError extends Error {
  /** Undefined when no whole answer came. */
  readonly status: number | undefined;

  constructor(url: URL, reason: string, status?: number) {
    super(withoutCredentials(`${url.href} ${reason}`));
    this.status = status;
  }
}

const ATTEMPTS = 3;
const FIRST_PAUSE_MS = 250;
const MAX_REDIRECTS = 10;
const SILENCE_MS = 60_000;
const SYSTEM_BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];

/** GETs as the Go tools do: with the proxy, the certificate authorities and the `.netrc` that `env` names. */
export class Http {
  readonly #env: Environment;
  readonly #signal: AbortSignal | undefined;
  readonly #tls: { readonly ca: string[] };
  /** By proxy. */
  readonly #agents = new Map<string, Dispatcher>();

  constructor(env: Environment, signal?: AbortSignal) {
    this.#env = env;
    this.#signal = signal;
    this.#tls = { ca: authorities(env) };
  }

  read(url: URL, authorization?: string): Promise<Reply> {
    return this.#get(url, authorization, async ({ headers, body }, at) => ({
      url: at,
      headers,
      text: await body.text(),
    }));
  }

  /** Writes the body to `path`. If `verify` throws, the download counts as cut short, and is tried again. */
  download(url: URL, path: string, verify?: () => Promise<void>): Promise<void> {
    return this.#get(url, undefined, async ({ body }) => {
      await pipeline(body, createWriteStream(path));
      await verify?.();
    });
  }

  /** One request, as it is given, for a client that has its own retries. */
  send(
    url: URL,
    { method, headers, body }: { method: string; headers: Record<string, string>; body?: string | Uint8Array },
  ): Promise<Dispatcher.ResponseData> {
    return request(url, {
      method: method as Dispatcher.HttpMethod,
      headers,
      body: body ?? null,
      dispatcher: this.#agentFor(url),
      headersTimeout: SILENCE_MS,
      bodyTimeout: SILENCE_MS,
    });
  }

  /** undici's retry would resume a cut body, which needs a server with ranges, and never sees a failed `verify`. */
  async #get<T>(
    url: URL,
    authorization: string | undefined,
    consume: (response: Dispatcher.ResponseData, at: URL) => Promise<T>,
  ): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await consume(...(await this.#follow(url, authorization)));
      } catch (error) {
        const failure = error instanceof HttpError ? error : new HttpError(url, `failed: ${messageOf(error)}`);
        const mayPass = failure.status === undefined || failure.status === 429 || failure.status >= 500;
        if (!mayPass || attempt === ATTEMPTS || this.#signal?.aborted) throw failure;
        await sleep(FIRST_PAUSE_MS * 4 ** (attempt - 1), undefined, { signal: this.#signal });
      }
    }
  }

  /** undici's redirects would not give each host its own login, from the URL or from `.netrc`. */
  async #follow(first: URL, authorization: string | undefined): Promise<[Dispatcher.ResponseData, URL]> {
    let url = first;
    for (let redirects = 0; ; redirects++) {
      // A token is for one origin: a redirect to a storage service must not carry it.
      const credentials = (url.origin === first.origin ? authorization : undefined) ?? basicAuth(url, this.#env);
      const response = await request(url.origin + url.pathname + url.search, {
        dispatcher: this.#agentFor(url),
        headers: { "user-agent": "tfpr", ...(credentials && { authorization: credentials }) },
        signal: this.#signal,
        headersTimeout: SILENCE_MS,
        bodyTimeout: SILENCE_MS,
      });
      const { statusCode, headers } = response;
      if (statusCode < 300) return [response, url];
      await response.body.dump();
      if (statusCode >= 400 || typeof headers.location !== "string" || redirects === MAX_REDIRECTS) {
        throw new HttpError(url, `answered ${statusCode}`, statusCode);
      }
      url = new URL(headers.location, url);
    }
  }

  #agentFor(url: URL): Dispatcher {
    const uri = proxyFor(url, this.#env);
    const tls = this.#tls;
    return getOrAdd(this.#agents, uri, () =>
      uri ? new ProxyAgent({ uri, requestTls: tls, proxyTls: tls }) : new Agent({ connect: tls }),
    );
  }
}

/** The proxy's URL, or nothing. As in Go, loopback is never proxied, and a NO_PROXY name covers its subdomains. */
export function proxyFor({ protocol, host, hostname }: URL, env: Environment): string {
  const variable = (name: string): string => env[name] || env[name.toLowerCase()] || "";
  const proxy = variable(protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY");
  const exempt = variable("NO_PROXY")
    .toLowerCase()
    .split(/[,\s]+/)
    .map((entry) => entry.replace(/^\*?\./, ""));
  const isExempt = (name: string): boolean =>
    name === "*" || (name !== "" && [host, hostname].some((own) => `.${own}`.endsWith(`.${name}`)));
  if (proxy === "" || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname) || exempt.some(isExempt)) return "";
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

function authorities(env: Environment): string[] {
  const folders = (env.SSL_CERT_DIR ?? "").split(delimiter).filter((folder) => existsSync(folder));
  const files = [
    env.SSL_CERT_FILE || SYSTEM_BUNDLES.find((bundle) => existsSync(bundle)),
    env.NODE_EXTRA_CA_CERTS,
    ...folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name))),
  ];
  return [...rootCertificates, ...files.flatMap((file) => (file ? (readText(file) ?? []) : []))];
}

function basicAuth(url: URL, env: Environment): string | undefined {
  const login = url.username ? decodeURIComponent(`${url.username}:${url.password}`) : netrcLogin(url, env);
  return login && `Basic ${Buffer.from(login).toString("base64")}`;
}

function netrcLogin({ host, hostname }: URL, env: Environment): string | undefined {
  const text = readText(env.NETRC || join(homeOf(env), ".netrc")) ?? "";
  const entries = text.replace(/^\s*#.*/gm, "").split(/(?:^|\s)(?=machine\s|default\s)/);
  const field = (entry: string, name: string): string => RegExp(`(?:^|\\s)${name}\\s+(\\S+)`).exec(entry)?.[1] ?? "";
  const entry = entries.find((candidate) => [host, hostname].includes(field(candidate, "machine")));
  return entry && `${field(entry, "login")}:${field(entry, "password")}`;
}
