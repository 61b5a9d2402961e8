import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import {
  type BinaryName,
  PUBLIC_REGISTRY,
  readCliConfig,
  type Section,
  type Settings,
  settingsFor,
  writeCliConfig,
} from "../downloads/cli-config.ts";
import { discoverServices, registryAuthorization, serviceUrl } from "../downloads/discovery.ts";
import type { DiskCache } from "../downloads/disk-cache.ts";
import { Http } from "../downloads/http.ts";
import type { Environment } from "../process/run-child.ts";
import { registriesOf } from "./requirements.ts";
import { ProviderServer } from "./server.ts";

const PUBLIC_HOSTS = Object.values(PUBLIC_REGISTRY);

/** Sends the tools' provider downloads through the cache server, by way of a copy of the user's CLI configuration. */
export class Redirect {
  readonly #stop = new AbortController();
  readonly #http: Http;
  readonly #server: ProviderServer;
  readonly #listening: Promise<void>;
  /** Private to the user, because the copies hold registry tokens. */
  readonly #folder = mkdtempSync(join(tmpdir(), "tfpr-cli-config-"));
  readonly #services = memoize(this.#proxy.bind(this), {
    key: (host, config) => JSON.stringify([host, settingsFor(config, "host", host)]),
    keep: "unless-failed",
  });
  readonly #files = new Map<string, string>();

  constructor(diskCache: DiskCache, env: Environment, warn: (message: string) => void) {
    this.#http = new Http(env, this.#stop.signal);
    this.#server = new ProviderServer(diskCache, this.#http, warn);
    this.#listening = this.#server.listen();
  }

  /** The file to name in TF_CLI_CONFIG_FILE for an init in `dir`. */
  async configFile(tool: BinaryName, dir: string, env: Environment, registries: readonly string[]): Promise<string> {
    await this.#listening;
    const config = readCliConfig(tool, env);
    const configured = config.blocks.flatMap(({ type, labels }) => (type === "host" ? labels : []));
    // Whoever has said where providers come from may have no route to a private registry.
    const mentioned = config.blocks.some(({ type }) => type === "provider_installation") ? [] : registriesOf(dir);
    const hosts = [...PUBLIC_HOSTS, ...configured, ...registries, ...mentioned].map((host) => host.toLowerCase());
    const proxied = new Map<string, Settings>();
    for (const host of new Set(hosts)) {
      const services = await this.#services(host, config, env);
      if (services) proxied.set(host, services);
    }
    const { plugin_cache_dir: _unsafe, ...settings } = config.settings;
    const kept = config.blocks.filter(
      ({ type, labels }) => type !== "host" || !proxied.has(`${labels[0]}`.toLowerCase()),
    );
    const added = [...proxied].map(([host, services]) => ({
      type: "host",
      labels: [host],
      settings: { services },
      blocks: [],
    }));
    return this.#write(writeCliConfig({ settings, blocks: [...kept, ...added] }));
  }

  async close(): Promise<void> {
    this.#stop.abort();
    rmSync(this.#folder, { recursive: true, force: true });
    await this.#server.close();
  }

  /** A `host` block replaces all of a host's services, so the others must be known, and repeated. */
  async #proxy(host: string, config: Section, env: Environment): Promise<Settings | undefined> {
    const services =
      PUBLIC_HOSTS.includes(host) && !settingsFor(config, "host", host)
        ? { "modules.v1": `https://${host}/v1/modules/`, "providers.v1": `https://${host}/v1/providers/` }
        : await discoverServices(host, config, this.#http, registryAuthorization(host, config, env)).catch(
            () => undefined,
          );
    // A registry that does not answer us is left to the tool, which either reaches it or says why not.
    const providers = services && serviceUrl(services, "providers.v1");
    return providers && { ...services, "providers.v1": this.#server.proxy(providers) };
  }

  #write(text: string): string {
    const known = this.#files.get(text);
    if (known) return known;
    const path = join(this.#folder, `${this.#files.size}.tfrc`);
    writeFileSync(path, text, { mode: 0o600 });
    this.#files.set(text, path);
    return path;
  }
}
