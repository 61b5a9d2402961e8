import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream/promises";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { jsonObject } from "../downloads/discovery.ts";
import type { DiskCache } from "../downloads/disk-cache.ts";
import { type Http, HttpError, type Reply } from "../downloads/http.ts";
import { hashFile } from "../read-file.ts";
import { archiveName } from "./layout.ts";

type Handler = (path: string, request: IncomingMessage, response: ServerResponse) => Promise<void>;

const PROVIDER_PATH = /^[\w-]+\/[\w-]+\/(versions|\d[\w.+-]*\/download\/\w+\/\w+)$/;

/**
 * Stands between the tools and their provider registries, on loopback. It passes on a registry's answers with one
 * change: an archive is fetched from here. Checksums, signatures and keys stay the registry's own, so the tool checks
 * all that it would without us. It holds no credentials, and only passes on those of each request.
 */
export class ProviderServer {
  readonly #diskCache: DiskCache;
  readonly #http: Http;
  readonly #warn: (message: string) => void;
  readonly #server: Server = createServer((request, response) => void this.#handle(request, response));
  /** By their first path segment, which is random: other users of the machine cannot fetch private providers. */
  readonly #routes = new Map<string, Handler>();
  readonly #reply = memoize((url: URL, authorization: string | undefined) => this.#http.read(url, authorization), {
    key: (url, authorization) => `${url.href} ${authorization}`,
    keep: "unless-failed",
  });
  readonly #archive = memoize(this.#fetchArchive.bind(this), { keep: "unless-failed" });

  constructor(diskCache: DiskCache, http: Http, warn: (message: string) => void) {
    this.#diskCache = diskCache;
    this.#http = http;
    this.#warn = warn;
  }

  async listen(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1").unref(), "listening");
  }

  async close(): Promise<void> {
    this.#server.close().closeAllConnections();
    await once(this.#server, "close");
  }

  /** Gives the URL to use in place of a registry's `providers.v1`. */
  proxy(upstream: URL): string {
    return this.#route(async (path, { headers: { authorization } }, response) => {
      if (!PROVIDER_PATH.test(path)) return void response.writeHead(404).end();
      const url = new URL(path, upstream);
      const reply = await this.#reply(url, authorization).catch((error: unknown) => {
        if (error instanceof HttpError && error.status) return void response.writeHead(error.status).end();
        return this.#redirectUpstream(error, url, response);
      });
      if (!reply) return;
      const body = path.endsWith("/versions") ? reply.text : this.#withLocalArchive(reply);
      response.writeHead(200, { "content-type": "application/json" }).end(body);
    });
  }

  #route(handler: Handler): string {
    const key = randomBytes(16).toString("hex");
    this.#routes.set(key, handler);
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/${key}/`;
  }

  async #handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, key = "", ...path] = (request.url ?? "").split("/");
    try {
      const handler = this.#routes.get(key);
      if (handler) await handler(path.join("/"), request, response);
      else response.writeHead(404).end();
    } catch (error) {
      this.#warn(`The provider cache failed: ${messageOf(error)}`);
      if (response.headersSent) response.destroy();
      else response.writeHead(502).end();
    }
  }

  /** The tool may reach what we cannot, as with a certificate in the system's keychain. If not, it says why. */
  #redirectUpstream(error: unknown, url: URL, response: ServerResponse): undefined {
    this.#warn(`The provider cache leaves a download to each unit: ${messageOf(error)}`);
    response.writeHead(307, { location: url.href }).end();
  }

  #withLocalArchive({ url, text }: Reply): string {
    const answer = jsonObject(text);
    const { download_url: archive, shasum } = answer ?? {};
    if (!answer || typeof archive !== "string" || typeof shasum !== "string" || !/^[\da-f]{64}$/i.test(shasum)) {
      throw new Error(`${url.origin}${url.pathname} does not name an archive and its SHA-256`);
    }
    const local = this.#route(async (_path, _request, response) => {
      const origin = new URL(archive, url);
      const file = await this.#archive(shasum.toLowerCase(), origin).catch((error: unknown) =>
        this.#redirectUpstream(error, origin, response),
      );
      if (!file) return;
      response.writeHead(200, { "content-type": "application/zip", "content-length": (await stat(file)).size });
      // A tool that hangs up, or gets too little, reports that itself.
      await pipeline(createReadStream(file), response).catch(() => {});
    });
    const links = ["shasums_url", "shasums_signature_url"].flatMap((name) => {
      const link = answer[name];
      return typeof link === "string" ? [[name, new URL(link, url).href]] : [];
    });
    return JSON.stringify({ ...answer, ...Object.fromEntries(links), download_url: `${local}provider.zip` });
  }

  async #fetchArchive(shasum: string, url: URL): Promise<string> {
    const name = archiveName(shasum);
    // What an earlier run left, or a CI cache brought back, may be damaged.
    if ((await hashFile(this.#diskCache.hold(name)).catch(() => shasum)) !== shasum)
      await this.#diskCache.discard(name);
    return this.#diskCache.obtain(name, (draft) =>
      this.#http.download(url, draft, async () => {
        if ((await hashFile(draft)) !== shasum) throw new Error("its SHA-256 is not the one that the registry gives");
      }),
    );
  }
}
