import { dirname, extname } from "node:path/posix";
import { append } from "@tf-pr-ops/core/text/maps";
import { GitError, git } from "./git.ts";

/** Puts objects into a repository, with one request to its server. Throws `GitError` if it cannot. */
export type FetchObjects = (ids: readonly string[]) => Promise<void>;

/** What nearly every evaluation reads. */
const CONFIGURATION = /\.(hcl|tf|tofu)$|\/(projects\.ya?ml|\.gitmodules|\.lfsconfig)$/;

/**
 * The files that a partial clone lacks. Git would fetch each as it is read, with a request of its own. Here an
 * evaluation takes them for empty, they are fetched together, and it is repeated.
 */
export class AbsentBlobs {
  readonly #dir: string;
  readonly #fetch: FetchObjects | undefined;
  readonly #surveyed = new Set<string>();
  readonly #ids = new Set<string>();
  /** The versions of each path that are or were absent. */
  readonly #versions = new Map<string, string[]>();
  readonly #wanted = new Set<string>();
  /** Paths that were read in any commit since the last fetch, and those of them that were absent. */
  readonly #read = new Set<string>();
  readonly #missed = new Set<string>();
  #isNoting = false;

  /** Without `fetch` the clone is whole. */
  constructor(dir: string, fetch: FetchObjects | undefined) {
    this.#dir = dir;
    this.#fetch = fetch;
  }

  /** Learns what these commits lack, and fetches their folders if those are absent too. It precedes their trees. */
  async survey(given: readonly string[]): Promise<void> {
    const commits = [...new Set(given)].filter((commit) => !this.#surveyed.has(commit));
    if (!this.#fetch || commits.length === 0) return;
    const lacking = this.#lacking(commits);
    const folders = lacking.length > 0 ? this.#lacking(commits, "--filter=blob:none") : [];
    if (folders.length > 0) await this.#fetch(folders);
    for (const id of folders.length > 0 ? this.#lacking(commits) : lacking) this.#ids.add(id);
    for (const commit of commits) this.#surveyed.add(commit);
  }

  /** Fetches all that a commit lacks, for a checkout. */
  async complete(commit: string): Promise<void> {
    if (!this.#fetch) return;
    await this.survey([commit]);
    if (this.#ids.size > 0) await this.#get(this.#lacking([commit]));
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  announce(id: string, path: string, isLink: boolean): void {
    if (!this.#ids.has(id)) return;
    append(this.#versions, path, id);
    if (isLink || CONFIGURATION.test(path)) this.#wanted.add(id);
  }

  /** Notes a read, and tells whether it must do without the contents. Throws if nobody would repeat it. */
  misses(id: string, path: string): boolean {
    if (this.#ids.size === 0) return false;
    if (this.#versions.has(path)) this.#read.add(path);
    if (!this.#ids.has(id)) return false;
    if (!this.#isNoting)
      throw new GitError(`This partial clone lacks the contents of ${path}. Run \`git fetch --refetch --no-filter\`.`);
    this.#wanted.add(id);
    this.#missed.add(path);
    return true;
  }

  /** While it is on, a read that misses is noted for `fetchWanted`. */
  note(on: boolean): void {
    this.#isNoting = on;
  }

  get hasMissed(): boolean {
    return this.#missed.size > 0;
  }

  /**
   * Fetches the configuration, and every version of each file that was read. A loop over files stops at the first that
   * is empty, so after the second evaluation the missed files' neighbours come too, from one folder further up each time.
   */
  async fetchWanted(evaluations: number): Promise<void> {
    const paths = this.hasMissed ? [...this.#read, ...this.#neighbours(evaluations - 1)] : [];
    const ids = new Set([...this.#wanted, ...paths.flatMap((path) => this.#versions.get(path) ?? [])]);
    for (const each of [this.#wanted, this.#read, this.#missed]) each.clear();
    await this.#get([...ids].filter((id) => this.#ids.has(id)));
  }

  #neighbours(levels: number): string[] {
    if (levels < 1) return [];
    const above = (path: string, steps: number): string => (steps === 0 ? path : above(dirname(path), steps - 1));
    const places = new Set([...this.#missed].map((path) => `${above(path, levels)}\0${extname(path)}`));
    const patterns = [...places].map((place) => place.split("\0"));
    return [...this.#versions.keys()].filter((path) =>
      patterns.some(([folder, extension]) => path.startsWith(`${folder}/`) && extname(path) === extension),
    );
  }

  async #get(ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await this.#fetch?.(ids);
    for (const id of ids) this.#ids.delete(id);
  }

  #lacking(commits: readonly string[], ...flags: string[]): string[] {
    const args = ["rev-list", "--objects", "--no-walk", "--missing=print", "--quiet", ...flags, ...commits, "--"];
    return (
      git(this.#dir, args)
        .toString()
        .match(/(?<=^\?)\w+/gm) ?? []
    );
  }
}
