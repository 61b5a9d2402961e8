import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { once } from "@tf-pr-ops/core/text/memoize";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { cacheHome, writableOrTemporary } from "../downloads/cache-home.ts";
import type { BinaryName } from "../downloads/cli-config.ts";
import { DiskCache } from "../downloads/disk-cache.ts";
import { SOURCES } from "../downloads/limit/layouts.ts";
import { LimitedCache } from "../downloads/limit/limited-cache.ts";
import { type Environment, Interrupted } from "../process/run-child.ts";
import { parseSource, type RemoteSource } from "./address.ts";
import { SourceError } from "./error.ts";
import { GitSources } from "./git.ts";
import { PackageCache } from "./package-cache.ts";
import type { Repository } from "./repository.ts";

export interface SourceStoreOptions {
  readonly env: Environment;
  readonly signal?: AbortSignal | undefined;
}

export interface FetchedSource {
  /** The package's root, inside the store. Copy from it, and never write in it. */
  readonly dir: string;
  /** The module's folder below `dir`, or nothing. */
  readonly subdir: string;
  /** The commit, or the archive's SHA-256. */
  readonly id: string;
  /** For a git source. */
  readonly repository?: Repository;
}

const MAX_REFERRALS = 5;

/**
 * Module sources, kept by content and shared between units, runs and processes. Make one store for each run: it
 * resolves a branch, a tag or a version once, so all units of the run get the same code.
 */
export class SourceStore {
  readonly #options: SourceStoreOptions;
  readonly #packages = once(async () => {
    const { env, signal } = this.#options;
    const dir = writableOrTemporary(join(cacheHome(env), "tfpr", "sources"));
    return new PackageCache(new DiskCache(dir, signal, LimitedCache.at(dir, SOURCES, env)));
  });
  readonly #git = once(async () => new GitSources(await this.#packages(), this.#options.env, this.#options.signal));
  readonly #web = once(async () => {
    const { WebSources } = await import("./web.ts");
    return new WebSources(await this.#packages(), this.#options.env, this.#options.signal);
  });

  constructor(options: SourceStoreOptions) {
    this.#options = options;
  }

  async fetch(
    source: RemoteSource,
    { tool, as = "a module" }: { readonly tool: BinaryName; readonly as?: string },
  ): Promise<FetchedSource> {
    try {
      const fetched = await this.#follow(source, tool, MAX_REFERRALS);
      return { ...fetched, subdir: await findSubdir(fetched.dir, fetched.subdir) };
    } catch (error) {
      if (this.#options.signal?.aborted) throw new Interrupted();
      throw new SourceError(`Cannot fetch ${source.display} as ${as}: ${messageOf(error)}`);
    }
  }

  async #follow(source: RemoteSource, tool: BinaryName, referrals: number): Promise<FetchedSource> {
    if (source.kind === "git") return { ...(await (await this.#git()).fetch(source)), subdir: source.subdir };
    const web = await this.#web();
    if (source.kind === "archive") return { ...(await web.fetchArchive(source)), subdir: source.subdir };

    if (referrals === 0) throw new Error(`it refers on and on, more than ${MAX_REFERRALS} times`);
    const next = parseSource(
      await (source.kind === "registry" ? web.locateModule(source, tool) : web.followPointer(source)),
    );
    if (next.kind === "local") throw new Error("its server refers to a path on this machine");
    if (next.kind === "unsupported")
      throw new Error(`it is kept as ${next.reason}. Use the engine "terragrunt" for it`);
    return this.#follow({ ...next, subdir: posix.join(next.subdir, source.subdir) }, tool, referrals - 1);
  }
}

/** A wildcard, such as the `//*` that steps into an archive's one folder, must match one folder. */
async function findSubdir(root: string, pattern: string): Promise<string> {
  let matches = [""];
  for (const step of posix.normalize(pattern).split("/")) {
    if (step === ".") continue;
    const fits = /[*?[]/.test(step) ? (await import("picomatch")).default(step, { dot: true }) : undefined;
    matches = matches
      .flatMap((parent) =>
        (fits ? readdirSync(join(root, parent)).filter((name) => name !== ".git" && fits(name)) : [step]).map((name) =>
          posix.join(parent, name),
        ),
      )
      .filter((path) => statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory());
  }
  const [subdir, ...others] = matches;
  if (subdir === undefined) throw new Error(`it has no folder ${pattern}. Check what follows // in the source`);
  if (others.length > 0) throw new Error(`${pattern} matches several folders: ${matches.join(", ")}`);
  if (!`${realpathSync(join(root, subdir))}${sep}`.startsWith(realpathSync(root) + sep)) {
    throw new Error(`its folder ${subdir} is a link to a place outside it`);
  }
  return subdir;
}
