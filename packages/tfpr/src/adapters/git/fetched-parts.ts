import { existsSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { getOrAdd } from "@tf-pr-ops/core/text/maps";
import { formatLfsPointer } from "@tf-pr-ops/core/tree/external-parts";
import { type Route, resolveSubmoduleUrl, routesTo } from "@tf-pr-ops/core/tree/git-urls";
import { FetchedCatalogs } from "@tf-pr-ops/runner/sources/catalogs";
import { SourceStore } from "@tf-pr-ops/runner/sources/store";
import { declarationOf, lfsObjectPath, lfsServerOf } from "./committed-config.ts";
import { git, hasCommit, initRepository } from "./git.ts";
import type { Found, LfsFile, Origin, PartSource, Submodule } from "./part-source.ts";
import { type GitSetting, type RemoteAccess, remoteGit } from "./remote-git.ts";

const FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];
/** The server was reached, but gives no commit by its id. */
const NOT_BY_ID = /unadvertised object|not our ref|does not support shallow/;
const NO_GIT_LFS = "git-lfs is not installed on this runner. Install it, and put it on PATH.";

export interface FetchSettings extends RemoteAccess {
  /** The repository's own. */
  readonly url: string;
  /** A folder that goes with the job. */
  readonly scratch: string;
  /** Precedes the fetch of a catalog from a repository on this machine, which may be the job's own checkout. */
  readonly beforeLocalCatalog?: () => Promise<void>;
}

class CatalogStore extends SourceStore {
  readonly #beforeLocal: FetchSettings["beforeLocalCatalog"];

  constructor({ env, signal, beforeLocalCatalog }: FetchSettings) {
    super({ env, signal });
    this.#beforeLocal = beforeLocalCatalog;
  }

  override async fetch(...[source, options]: Parameters<SourceStore["fetch"]>): ReturnType<SourceStore["fetch"]> {
    if (source.kind === "git" && source.url.startsWith("file:")) await this.#beforeLocal?.();
    return super.fetch(source, options);
  }
}

/** Fetches submodules and LFS files into repositories of its own, whose configuration never holds a token. */
export class FetchedParts implements PartSource {
  readonly catalogs: FetchedCatalogs;
  readonly #settings: FetchSettings;
  /** Where each commit is. Its id vouches for it, so one that the head's URL gave also serves the base. */
  readonly #commits = new Map<string, string>();
  readonly #attempts = new Map<string, Promise<string | undefined>>();
  #lfsStore: Promise<string> | undefined;

  constructor(settings: FetchSettings) {
    this.#settings = settings;
    // Without the tokens: a catalog gets the credentials of a private module, in discovery as in the job that plans.
    this.catalogs = new FetchedCatalogs(new CatalogStore(settings));
  }

  async submodule(submodule: Submodule): Promise<Found<Pick<Origin, "dir" | "url">>> {
    const { commit, parent } = submodule;
    const written = declarationOf(submodule)?.url;
    if (!written) return { reason: ".gitmodules gives no url for it. Add it with `git submodule add`." };
    const url = resolveSubmoduleUrl(written, parent.url ?? this.#settings.url);
    const failure = this.#commits.has(commit)
      ? undefined
      : await getOrAdd(this.#attempts, `${commit} ${url}`, () => this.#fetchCommit(url, commit));
    const dir = this.#commits.get(commit);
    if (dir !== undefined) return { dir, url };
    const fix = `Check its url in .gitmodules, and that the commit is pushed. ${this.#accessAdvice(url)}`;
    return { reason: `${url} did not give the commit ${commit}:\n${failure}\n${fix}` };
  }

  async lfs(parent: Origin, files: readonly LfsFile[]): ReturnType<PartSource["lfs"]> {
    this.#lfsStore ??= this.#newStore(parent.commit);
    const dir = await this.#lfsStore;
    const lacking = files.filter((file) => !existsSync(lfsObjectPath(dir, file)));
    const reason = lacking.length > 0 ? await this.#fetchLfs(dir, parent, lacking) : "";
    return (file) => {
      const stored = lfsObjectPath(dir, file);
      return existsSync(stored) ? { stored } : { reason };
    };
  }

  async #fetchCommit(url: string, commit: string): Promise<string | undefined> {
    const dir = await this.#newStore(commit);
    const failure = await this.#byAnyRoute(url, async (route) => {
      const run = (...args: string[]): Promise<string | undefined> =>
        remoteGit(this.#settings, route, { dir, args: [...FETCH, ...args] });
      const byId = await run("--depth=1", "--", route.url, commit);
      if (byId === undefined || !NOT_BY_ID.test(byId)) return byId;
      return run("--", route.url, "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*");
    });
    if (!hasCommit(dir, commit)) return failure ?? "It has no such commit.";
    this.#commits.set(commit, dir);
    return undefined;
  }

  /** Gives what to say of any file that is still missing afterwards. */
  async #fetchLfs(dir: string, parent: Origin, files: readonly LfsFile[]): Promise<string> {
    const url = parent.url ?? this.#settings.url;
    const noProgram = await remoteGit(this.#settings, { url }, { dir, args: ["lfs", "version"] });
    if (noProgram !== undefined) return NO_GIT_LFS;
    const server = lfsServerOf(parent);
    const args = ["lfs", "fetch", "origin", commitOfPointers(dir, files)];
    const failure = await this.#byAnyRoute(server ?? url, (route) => {
      const settings: GitSetting[] = [
        ["remote.origin.url", server === undefined ? route.url : url],
        ...(server === undefined ? [] : [["lfs.url", route.url] as const]),
        // Relative, since git-lfs also applies it to a source that is a local path.
        ["lfs.storage", "lfs"],
        ["lfs.fetchinclude", ""],
        ["lfs.fetchexclude", ""],
        ["lfs.transfer.maxretries", "2"],
      ];
      return remoteGit(this.#settings, route, { dir, args, settings });
    });
    const fix = `Push it with \`git lfs push --all origin\`. ${this.#accessAdvice(server ?? url)}`;
    const said = failure?.replace(/^Fetching reference.*\n/, "") ?? "git-lfs fetched nothing.";
    return `${server ?? url} did not give its contents:\n${said}\n${fix}`;
  }

  /** Gives the best route's failure, if all fail. */
  async #byAnyRoute(url: string, attempt: (route: Route) => Promise<string | undefined>): Promise<string | undefined> {
    let first: string | undefined;
    for (const route of routesTo(url, this.#settings.server, this.#settings.tokens)) {
      const failure = await attempt(route);
      if (failure === undefined) return undefined;
      first ??= failure;
    }
    return first;
  }

  #accessAdvice(url: string): string {
    const { server, tokens } = this.#settings;
    return routesTo(url, server, tokens).some(({ token }) => token !== undefined)
      ? "If it is private, add a line TFPR_GIT_TOKEN=... to the secret TFPR_ENV, of the repository and of each environment that has its own."
      : "If it is private, give git a credential for that host: see docs/submodules-and-lfs.md of tf-pr-ops.";
  }

  async #newStore(commit: string): Promise<string> {
    const dir = await mkdtemp(join(this.#settings.scratch, "tfpr-parts-"));
    initRepository(dir, commit, "--bare");
    return dir;
  }
}

/** git-lfs fetches by commit, so this makes one that holds just these files. */
function commitOfPointers(dir: string, files: readonly LfsFile[]): string {
  const entries = files.map((file) => {
    const pointer = formatLfsPointer(file);
    return `M 100644 inline ${file.oid}\ndata ${pointer.length}\n${pointer}`;
  });
  const head = "commit refs/wanted\nmark :1\ncommitter tf-pr-ops <> 0 +0000\ndata 0\n";
  return git(dir, ["fast-import", "--quiet", "--force"], `${head}${entries.join("")}\nget-mark :1\n`)
    .toString()
    .trim();
}
