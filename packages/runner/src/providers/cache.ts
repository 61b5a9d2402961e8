import { realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { writableOrTemporary } from "../downloads/cache-home.ts";
import type { BinaryName } from "../downloads/cli-config.ts";
import type { DiskCache } from "../downloads/disk-cache.ts";
import { PROVIDERS } from "../downloads/limit/layouts.ts";
import { LimitedCache } from "../downloads/limit/limited-cache.ts";
import { cacheLimit } from "../downloads/limit/setting.ts";
import type { Environment } from "../process/run-child.ts";
import { diskCacheIn, PLATFORM, providerCacheDir } from "./layout.ts";
import { holdLinked, linksIn, providersIn } from "./links.ts";
import { type LockedProvider, lockedProviders } from "./lock-file.ts";
import { ProviderPackages, unlinkPackages } from "./packages.ts";
import type { Redirect } from "./redirect.ts";
import { namesProviders } from "./requirements.ts";

export interface ProviderCacheOptions {
  readonly env: Environment;
  /** `auto` is OpenTofu's own cache where that is safe, else none. `safest` suits any tool, for unattended runs. */
  readonly mode: "auto" | "server" | "safest" | "off";
  readonly dir?: string | undefined;
  /** Hosts to serve besides the public registries and those that the units name. */
  readonly registries?: readonly string[] | undefined;
  warn(message: string): void;
}

export interface ToolVersion {
  readonly name: BinaryName;
  readonly version: string;
}

export interface InitRequest {
  readonly tool: ToolVersion;
  /** Where the tool runs. */
  readonly dir: string;
  readonly env: Environment;
}

/** Shares providers between the units of one run, and with later runs. A cache that fails costs only time. */
export class ProviderCache {
  readonly #options: ProviderCacheOptions;
  readonly #warned = new Set<string>();
  /** For each provider's version, the end of the first init that needed it. */
  readonly #firstInits = new Map<string, Promise<unknown>>();
  #lastInCache: Promise<unknown> | undefined;
  #dir: string | undefined;
  #limited: LimitedCache | undefined;
  #packages: ProviderPackages | undefined;
  #redirect: Promise<Redirect> | undefined;

  constructor(options: ProviderCacheOptions) {
    // A limit that is no size stops the run before anything has begun.
    cacheLimit(options.env);
    this.#options = options;
  }

  /** The variables to add for every child. */
  environment(tool: ToolVersion): Record<string, string> {
    const { mode, env } = this.#options;
    if (mode !== "auto" || !locksItsCache(tool) || env.TF_PLUGIN_CACHE_DIR) return {};
    return { TF_PLUGIN_CACHE_DIR: this.#folder() };
  }

  /** For a tool that is about to choose among the providers in OpenTofu's plugin cache, or to add to them. */
  holdPluginCache(): LimitedCache {
    this.#limited ??= LimitedCache.at(this.#folder(), PROVIDERS, this.#options.env);
    this.#limited.holdAllShared();
    return this.#limited;
  }

  /** Runs one `init`, which `run` starts with the environment that it is given. */
  async initialize<T>(request: InitRequest, run: (env: Environment) => Promise<T>): Promise<T> {
    const { dir, env } = request;
    const { mode } = this.#options;
    const providersDir = resolve(dir, env.TF_DATA_DIR || ".terraform", "providers");
    holdLinked(providersDir, this.#options.env);
    await unlinkPackages(providersDir);
    if (mode === "auto" || mode === "off") return this.#withToolsOwnCache(request, providersDir, run);

    this.#packages ??= new ProviderPackages(this.#diskCache());
    const packages = this.#packages;
    const locked = lockedProviders(dir);
    return this.#afterFirstInits(locked, async () => {
      await this.#bestEffort(() => packages.linkStored(providersDir, locked));
      const { TF_PLUGIN_CACHE_DIR: _unsafe, ...rest } = env;
      const result = await run(await this.#throughServer({ ...request, env: rest }));
      await this.#bestEffort(() => packages.storeInstalled(providersDir, lockedProviders(dir)));
      return result;
    });
  }

  async close(): Promise<void> {
    await this.#bestEffort(async () => (await this.#redirect)?.close());
  }

  async #withToolsOwnCache<T>(
    request: InitRequest,
    providersDir: string,
    run: (env: Environment) => Promise<T>,
  ): Promise<T> {
    const { tool, dir } = request;
    const env = { ...this.environment(tool), ...request.env };
    if (!env.TF_PLUGIN_CACHE_DIR) return run(env);
    if (!locksItsCache(tool)) return this.#aloneInCache(() => run(env));
    // With no lock file OpenTofu downloads a provider again for each unit, although its cache holds it.
    const wouldRepeat = this.#options.mode === "auto" && lockedProviders(dir).length === 0 && namesProviders(dir);
    const init = async (): Promise<T> => run(wouldRepeat ? await this.#throughServer({ ...request, env }) : env);
    return env.TF_PLUGIN_CACHE_DIR === this.#dir ? this.#adoptingNew(dir, providersDir, init) : init();
  }

  /** Terragrunt and people put providers in the plugin cache too, so only what our own init adds may be dropped. */
  async #adoptingNew<T>(dir: string, providersDir: string, init: () => Promise<T>): Promise<T> {
    const [cache, root] = [this.holdPluginCache(), this.#folder()];
    const before = await this.#bestEffort(async () => new Set(providersIn(root).map(({ name }) => name)));
    const adopt = (names: readonly string[]): void => {
      for (const name of names) if (before?.has(name) === false) cache.adopt(name);
    };
    // Those of the lock file first, since a killed init leaves no link.
    adopt(lockedProviders(dir).map(({ address, version }) => join(address, version, PLATFORM)));
    try {
      return await init();
    } finally {
      await this.#bestEffort(async () => {
        holdLinked(providersDir, this.#options.env);
        const targets = linksIn(providersDir).map(({ target }) => relative(realpathSync(root), realpathSync(target)));
        adopt(targets.filter((name) => PROVIDERS.shared?.test(name)));
      });
    }
  }

  /** Inits that overlap corrupt a plugin cache that the tool does not lock. */
  #aloneInCache<T>(init: () => Promise<T>): Promise<T> {
    if (this.#lastInCache) {
      this.#warn("TF_PLUGIN_CACHE_DIR is unsafe to share with this tool, so inits take turns. Use --provider-cache.");
    }
    const ended = Promise.allSettled([this.#lastInCache]).then(init);
    this.#lastInCache = ended;
    return ended;
  }

  /** One unit installs a locked provider while the others wait, so that they need only link to it. */
  #afterFirstInits<T>(locked: readonly LockedProvider[], init: () => Promise<T>): Promise<T> {
    const keys = locked.map(({ address, version }) => `${address} ${version}`);
    const ended = Promise.allSettled(keys.map((key) => this.#firstInits.get(key))).then(init);
    for (const key of keys) if (!this.#firstInits.has(key)) this.#firstInits.set(key, ended);
    return ended;
  }

  async #throughServer({ tool, dir, env }: InitRequest): Promise<Environment> {
    const file = await this.#bestEffort(async () => {
      this.#redirect ??= import("./redirect.ts").then(
        ({ Redirect }) => new Redirect(this.#diskCache(), this.#options.env, (message) => this.#warn(message)),
      );
      return (await this.#redirect).configFile(tool.name, dir, env, this.#options.registries ?? []);
    });
    return file ? { ...env, TF_CLI_CONFIG_FILE: file } : env;
  }

  async #bestEffort<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.#warn(`Going on without part of the provider cache: ${messageOf(error)}`);
      return undefined;
    }
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) this.#options.warn(message);
    this.#warned.add(message);
  }

  #diskCache(): DiskCache {
    return diskCacheIn(this.#folder(), this.#options.env);
  }

  #folder(): string {
    if (this.#dir) return this.#dir;
    const wanted = this.#options.dir ?? providerCacheDir(this.#options.env);
    this.#dir = writableOrTemporary(wanted);
    if (this.#dir !== wanted) this.#warn(`Cannot write to ${wanted}, so providers are kept for this run only.`);
    return this.#dir;
  }
}

/** OpenTofu 1.10 began to lock its plugin cache. */
function locksItsCache({ name, version }: ToolVersion): boolean {
  const [major = 0, minor = 0] = version.replace(/^v/, "").split(".").map(Number);
  return name === "tofu" && (major > 1 || (major === 1 && minor >= 10));
}
