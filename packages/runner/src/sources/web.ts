import { join } from "node:path";
import { meetsConstraint } from "@tf-pr-ops/core/terraform/version-constraint";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { type BinaryName, PUBLIC_REGISTRY, readCliConfig, type Section } from "../downloads/cli-config.ts";
import { discoverServices, jsonObject, registryAuthorization, serviceUrl } from "../downloads/discovery.ts";
import { Http, HttpError, type Reply } from "../downloads/http.ts";
import type { Environment } from "../process/run-child.ts";
import { hashFile } from "../read-file.ts";
import type { ArchiveLocation, Checksum, PointerLocation, RegistryLocation } from "./address.ts";
import type { PackageCache } from "./package-cache.ts";
import { unpack } from "./unpack.ts";

/** The sources that come over HTTP. Each question is asked once in its lifetime. */
export class WebSources {
  readonly #packages: PackageCache;
  readonly #env: Environment;
  readonly #http: Http;
  readonly #services = memoize(
    (host: string, config: Section, authorization: string | undefined) =>
      discoverServices(host, config, this.#http, authorization),
    { keep: "unless-failed" },
  );
  /** Gives the folder that holds the files, and the archive's SHA-256. */
  readonly fetchArchive = memoize(this.#fetchArchive.bind(this), {
    key: ({ url, format, checksum }) => `${url} ${format} ${checksum?.hex}`,
    keep: "unless-failed",
  });
  /** Gives the address at which a registry keeps a module's version. */
  readonly locateModule = memoize(this.#locateModule.bind(this), {
    key: (location, tool) => `${this.#hostOf(location, tool)} ${location.module} ${location.version}`,
    keep: "unless-failed",
  });
  /** Gives the address that a page names, in a header or a meta tag. */
  readonly followPointer = memoize(this.#followPointer.bind(this), { key: ({ url }) => url, keep: "unless-failed" });

  constructor(packages: PackageCache, env: Environment, signal: AbortSignal | undefined) {
    this.#packages = packages;
    this.#env = env;
    this.#http = new Http(env, signal);
  }

  /** Only a SHA-256 can name the files without a download. */
  async #fetchArchive({ url, format, checksum }: ArchiveLocation): Promise<{ dir: string; id: string }> {
    const download = async (scratch: string): Promise<string> => {
      const file = join(scratch, "archive");
      await this.#http.download(new URL(url), file);
      if (checksum) await verify(file, checksum);
      return file;
    };
    const unpackTo = (draft: string, file: string): Promise<void> =>
      unpack(file, format, draft, this.#env).catch((error: unknown) => {
        throw new Error(`it cannot be unpacked as ${format}: ${messageOf(error)}`);
      });
    if (checksum?.algorithm === "sha256") {
      const make = async (draft: string, scratch: string): Promise<void> => unpackTo(draft, await download(scratch));
      return { dir: await this.#packages.obtain(`unpacked/${checksum.hex}`, make), id: checksum.hex };
    }
    return this.#packages.withScratch(async (scratch) => {
      const file = await download(scratch);
      const id = await hashFile(file);
      return { dir: await this.#packages.obtain(`unpacked/${id}`, (draft) => unpackTo(draft, file)), id };
    });
  }

  #hostOf({ host }: RegistryLocation, tool: BinaryName): string {
    return host || this.#env.TG_TF_DEFAULT_REGISTRY_HOST || PUBLIC_REGISTRY[tool];
  }

  async #locateModule(location: RegistryLocation, tool: BinaryName): Promise<string> {
    const { module } = location;
    const host = this.#hostOf(location, tool);
    const config = readCliConfig(tool, this.#env);
    const fallback = this.#env.TG_TF_REGISTRY_TOKEN && `Bearer ${this.#env.TG_TF_REGISTRY_TOKEN}`;
    const authorization = registryAuthorization(host, config, this.#env) ?? (fallback || undefined);
    try {
      const services = await this.#services(host, config, authorization);
      const modules = serviceUrl(services, "modules.v1");
      if (!modules) throw new Error(`${host} is no module registry`);
      const ask = (path: string): Promise<Reply> =>
        this.#http.read(new URL(`./${module}/${path}`, modules), authorization);
      const reply = await ask(`${location.version ?? latestRelease(await ask("versions"))}/download`);
      return addressIn(reply, jsonObject(reply.text)?.location);
    } catch (error) {
      throw withAdvice(error, `${tool} login ${host}`);
    }
  }

  async #followPointer({ url }: PointerLocation): Promise<string> {
    const reply = await this.#http.read(new URL(`${url}${url.includes("?") ? "&" : "?"}terraform-get=1`));
    const tag = /<meta\s[^>]*name=["']?terraform-get\b[^>]*>/i.exec(reply.text)?.[0] ?? "";
    return addressIn(reply, /content=(["'])(.*?)\1/i.exec(tag)?.[2]?.replaceAll("&amp;", "&"));
  }
}

/** A prerelease is fetched only by its name. */
function latestRelease({ text }: Reply): string {
  const { modules } = jsonObject(text) ?? {};
  const listed: unknown = Array.isArray(modules) ? modules[0]?.versions : undefined;
  const releases = (Array.isArray(listed) ? listed : [])
    .map((entry) => String(entry?.version))
    .filter((version) => /^v?\d+(\.\d+)*(\+[\w.-]+)?$/.test(version));
  if (releases.length === 0)
    throw new Error("the registry lists no release of it. Name a version, as in ?version=1.2.3");
  return releases.reduce((latest, version) => (meetsConstraint(version, `> ${latest}`) ? version : latest));
}

function addressIn({ url, headers }: Reply, inBody: unknown): string {
  const address = headers["x-terraform-get"] || inBody;
  if (typeof address !== "string" || address === "") {
    throw new Error(`${url.href} names no module. For a repository write git:: first; for an archive add ?archive=zip`);
  }
  return /^\.{0,2}\//.test(address) ? new URL(address, url).href : address;
}

async function verify(file: string, { algorithm, hex }: Checksum): Promise<void> {
  const actual = await hashFile(file, algorithm);
  if (actual !== hex) throw new Error(`its ${algorithm} is ${actual}, which is not the checksum in the address`);
}

function withAdvice(error: unknown, login: string): unknown {
  if (!(error instanceof HttpError)) return error;
  if (error.status === 404) return new Error(`${error.message}. Check the module's name and version`);
  if (error.status !== 401 && error.status !== 403) return error;
  return new Error(`${error.message}. Run "${login}", or set TG_TF_REGISTRY_TOKEN`);
}
