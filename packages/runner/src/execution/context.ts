import { setMaxListeners } from "node:events";
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { EngineChoice } from "@tf-pr-ops/core/stored/settings";
import type { ToolChoice } from "@tf-pr-ops/core/stored/unit";
import { CODE_FILE, createModuleInspector, type ModuleFacts } from "@tf-pr-ops/core/terraform/module";
import type { Outputs } from "@tf-pr-ops/core/terraform/outputs";
import type { Invocation } from "@tf-pr-ops/core/terragrunt/eval/host";
import { configFileIn } from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { createResolver, type Resolver } from "@tf-pr-ops/core/terragrunt/resolve/resolve";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import type { CatalogPins, SourceTree } from "@tf-pr-ops/core/tree/source-tree";
import { AwsAccess } from "../aws/access.ts";
import { folderTree, repositoryRoot } from "../folder-tree.ts";
import type { Logger } from "../log.ts";
import { Launcher } from "../process/launcher.ts";
import type { Environment } from "../process/run-child.ts";
import { ProviderCache } from "../providers/cache.ts";
import { FetchedCatalogs } from "../sources/catalogs.ts";
import { SourceStore } from "../sources/store.ts";
import { pathLeadingTo } from "../tools/on-path.ts";
import { type Binary, resolveBinary } from "./binary.ts";
import { mappedSource } from "./layout.ts";
import { type LookupOptions, Lookups } from "./lookups.ts";
import type { PreparedUnit } from "./prepared-unit.ts";
import { scratchDirectory } from "./scratch.ts";
import { readSettings, type Settings } from "./settings.ts";

export interface RunOptions extends Pick<LookupOptions, "findSops" | "hide"> {
  /** Where relative paths in the settings start. */
  readonly cwd: string;
  /** The children's whole environment. */
  readonly env: Environment;
  /** `TG_*` settings that beat those in `env`. Terragrunt gets them too, and no other child does. */
  readonly overrides?: Environment | undefined;
  readonly engine: EngineChoice;
  readonly signal: AbortSignal;
  readonly log: Logger;
  /** In a pull request nobody can answer a prompt, and the provider cache must be safe without being asked for. */
  readonly unattended?: boolean | undefined;
  /** For trouble in the background, which belongs to no unit. By default it goes to `log`. */
  readonly warn?: ((message: string) => void) | undefined;
  readonly catalogPins?: CatalogPins | undefined;
  readonly findBinary?: ((directory: string, tool: ToolChoice | undefined) => Promise<string>) | undefined;
  readonly findTerragrunt?: ((directory: string) => Promise<string>) | undefined;
}

/** What the units of one run share. */
export class RunContext {
  readonly options: RunOptions;
  readonly settings: Settings;
  /** What any configuration is told, whatever the command. */
  readonly invocation: Pick<Invocation, "env" | "features" | "platform">;
  readonly tree: SourceTree;
  readonly resolver: Resolver;
  readonly sources: SourceStore;
  readonly catalogs: FetchedCatalogs;
  readonly providers: ProviderCache;
  readonly aws: AwsAccess;
  readonly lookups: Lookups;
  readonly inspectModule: (directory: string) => ModuleFacts = createModuleInspector(readCode);
  /** By configuration file: the units whose working copies this run has made. */
  readonly prepared = new Map<string, Promise<PreparedUnit>>();
  /** By configuration file. A command that may change a unit's state deletes its entry. */
  readonly outputs = new Map<string, Promise<Outputs>>();
  /** By folder: the commit or digest of a fetched package, as it was before any plan could write in it. */
  readonly packageIds = new Map<string, Promise<string>>();
  #launcher: Launcher | undefined;
  readonly #fetchedInto = new Set<string>();
  readonly #binary = memoize(this.#resolveBinary.bind(this), {
    key: (wanted, cwd, version) => JSON.stringify([wanted, this.options.findBinary && cwd, version]),
  });
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(options: RunOptions) {
    const { cwd, env, signal, log } = options;
    // Every running child listens.
    setMaxListeners(0, signal);
    this.options = options;
    this.settings = readSettings({ ...env, ...options.overrides }, cwd);
    const platform = process.platform === "win32" ? "windows" : process.platform;
    this.invocation = { env, features: this.settings.features, platform };
    this.tree = folderTree(repositoryRoot(cwd) ?? repositoryRoot(realpathSync(cwd)) ?? cwd);
    this.resolver = createResolver(this.tree);
    this.sources = new SourceStore({ env, signal });
    this.catalogs = new FetchedCatalogs(this.sources, {
      pins: options.catalogPins,
      redirect: (address) => mappedSource(address, this.settings),
    });
    this.providers = new ProviderCache({
      env,
      mode: options.unattended && this.settings.providerCache === "auto" ? "safest" : this.settings.providerCache,
      dir: this.settings.providerCacheDir,
      registries: this.settings.providerRegistries,
      warn: log.warn,
    });
    this.aws = new AwsAccess({
      env,
      makeFolder: options.unattended ? () => scratchDirectory(env) : undefined,
      hide: (secrets) => options.hide?.(secrets),
      warn: options.warn ?? log.warn,
    });
    this.lookups = new Lookups(options, this.aws);
  }

  /** The binary for the unit in `directory`, whose `terraform_binary` is `configured`. A project's `tool` comes first. */
  binary(directory: string, configured?: string, tool?: ToolChoice): Promise<Binary> {
    const own = configured?.includes("/") ? resolve(directory, configured) : configured || undefined;
    return this.#binary(tool?.name ?? this.settings.tfPath ?? own, directory, tool?.version);
  }

  /** Where tools are installed for each unit, a hook that calls `tofu` or `terraform` must reach that unit's. */
  pathTo({ path }: Binary): Environment {
    const { env, findBinary } = this.options;
    return findBinary ? { PATH: pathLeadingTo([path], env) } : {};
  }

  configFile(directory: string): string {
    const { configName } = this.settings;
    const path = configName === undefined ? configFileIn(this.tree, directory) : resolve(directory, configName);
    if (path !== undefined && existsSync(path)) return path;
    throw new Error(
      `There is no ${configName ?? "terragrunt.hcl"} in ${directory}. Run this in a unit's directory, name one with --working-dir, or use: tfpr run --all`,
    );
  }

  /** A unit's path from the repository's root. */
  label(directory: string): string {
    return relative(this.tree.root, directory) || ".";
  }

  /** Runs `action` once all earlier actions on that directory have ended. */
  exclusively<T>(directory: string, action: () => Promise<T>): Promise<T> {
    const turn = (this.#turns.get(directory) ?? Promise.resolve()).then(action, action);
    this.#turns.set(directory, turn);
    return turn;
  }

  /** Whether to drop what earlier runs fetched to `path`: in a pull request, and only once, since saved plans need it. */
  fetchesAfresh(path: string): boolean {
    const first = !this.#fetchedInto.has(path);
    this.#fetchedInto.add(path);
    return first && this.options.unattended === true && this.settings.autoInit;
  }

  /** For a run of many units. From now on the tool is started by `launcher`. */
  expectManyChildren(): void {
    this.#launcher ??= new Launcher(() => scratchDirectory(this.options.env));
  }

  get launcher(): Launcher | undefined {
    return this.#launcher;
  }

  async close(): Promise<void> {
    this.aws.close();
    await Promise.all([this.providers.close(), this.#launcher?.close()]);
  }

  /** It is asked for its version in a unit, because a version manager's shim answers by the pins found there. */
  async #resolveBinary(wanted: string | undefined, cwd: string, version: string | undefined): Promise<Binary> {
    const { env, log, findBinary } = this.options;
    const provided = findBinary && (wanted === undefined || wanted === "tofu" || wanted === "terraform");
    const named = provided ? await findBinary(cwd, wanted && { name: wanted, version }) : wanted;
    return resolveBinary(named, { cwd, env, sha256: this.settings.tfSha256, log });
  }
}

function readCode(directory: string): [string, string][] {
  const entries = existsSync(directory) ? readdirSync(directory, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => CODE_FILE.test(entry.name) && !entry.isDirectory())
    .map(({ name }) => [name, readFileSync(join(directory, name), "utf8")]);
}
