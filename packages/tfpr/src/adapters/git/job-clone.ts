import { existsSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { memoize, once } from "@tf-pr-ops/core/text/memoize";
import { exportTree } from "./export-tree.ts";
import { askGit, GitError, git, initRepository } from "./git.ts";
import { fetchMergeBase, mergeBaseAmongParents, sureMergeBase } from "./merge-base.ts";
import { type Fetch, fetchOwn, type OwnServer } from "./own-server.ts";
import { Repository } from "./repository.ts";

/** A larger file waits until something reads it. */
const WITHOUT_LARGE_FILES = "blob:limit=256k";
/** They must fit one command line. */
const MOST_IDS = 10_000;
const ALL_REFS = ["+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*"];

export interface CloneSettings extends OwnServer {
  /** It holds a checkout of any depth, or none. */
  readonly workspace: string;
  /** A folder that goes with the job. */
  readonly scratch: string;
  /** Any commit of the repository, which tells how it names its objects. */
  readonly someCommit: string;
}

interface Checkout {
  readonly gitDir: string;
  readonly head: string;
  readonly isShallow: boolean;
}

interface Store {
  readonly checkout: Checkout | undefined;
  readonly repository: Repository;
}

/**
 * The commits that a job reads. What its checkout lacks is fetched, without history, into a repository of its own that
 * borrows the checkout's objects, so the server sends only the difference.
 */
export class JobClone {
  readonly #settings: CloneSettings;
  /** Of each commit that is here. */
  readonly #parents = new Map<string, readonly string[]>();
  #opened: Store | undefined;
  #history: string | undefined;
  /** Two fetches into one shallow repository would meet at its lock. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(settings: CloneSettings) {
    this.#settings = settings;
  }

  /** As the server had it when this job first asked. A runner that is used again may hold an old one. */
  readonly tip = memoize((branch: string) =>
    this.#inTurn(async () => {
      const ref = `refs/heads/${branch}`;
      await this.#fetchCommits({
        what: `The branch ${branch}`,
        refspecs: [`+${ref}:${ref}`],
        filter: WITHOUT_LARGE_FILES,
      });
      return this.#store.repository.commit(ref);
    }),
  );

  /** The repository, once it has these commits. */
  async with(commits: readonly string[]): Promise<Repository> {
    await this.#inTurn(() => this.#obtain(commits, WITHOUT_LARGE_FILES));
    return this.#store.repository;
  }

  readonly mergeBase = memoize(
    async (a: string, b: string) => {
      await this.with([a, b]);
      return mergeBaseAmongParents([a, b], (id) => this.#parents.get(id) ?? []) ?? this.#searchHistory([a, b]);
    },
    { key: (a, b) => `${a} ${b}`, keep: "unless-failed" },
  );

  /** Checks a commit out into a new folder. No branch need lead to it any more. */
  async export(commit: string, intoDir: string): Promise<void> {
    await this.#inTurn(() => this.#obtain([commit], undefined));
    await exportTree(this.#store.repository, commit, intoDir);
  }

  /** Gives the workspace itself every branch and tag with their history, for code that asks git there. */
  readonly completeHistory = once(() =>
    this.#inTurn(async () => {
      const { workspace, someCommit } = this.#settings;
      const checkout = checkoutIn(workspace);
      if (checkout && !checkout.isShallow) return;
      if (!checkout) initRepository(workspace, someCommit);
      await fetchOwn(this.#settings, checkout?.gitDir ?? join(workspace, ".git"), {
        what: "The history",
        refspecs: [...ALL_REFS, ...(checkout ? [checkout.head] : [])],
        flags: ["--prune", ...(checkout ? ["--unshallow"] : [])],
      });
    }),
  );

  async #searchHistory(commits: readonly [string, string]): Promise<string> {
    const { checkout } = this.#store;
    const isWhole = checkout?.isShallow === false && commits.every((id) => isIn(checkout.gitDir, id));
    const known = isWhole ? sureMergeBase(checkout.gitDir, commits) : undefined;
    if (known !== undefined) return known;
    // Apart from the others, since its commits have no files to build on.
    this.#history ??= this.#newRepository();
    const dir = this.#history;
    return this.#inTurn(() => fetchMergeBase(this.#settings, dir, commits));
  }

  async #obtain(commits: readonly string[], filter: string | undefined): Promise<void> {
    // The name of a branch could stand for another commit in the next job.
    const odd = commits.find((id) => !/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(id));
    if (odd !== undefined) throw new GitError(`"${odd}" is not the id of a commit.`);
    const lacking = this.#lacking([...new Set(commits)]);
    if (lacking.length === 0) return;
    const what = `The commit ${lacking.join(" or ")}`;
    await this.#fetchCommits({ what, refspecs: lacking.map((id) => `${id}:refs/fetched/${id}`), filter });
    if (this.#lacking(lacking).length > 0) throw new GitError(`${what} cannot be fetched. It is no commit.`);
  }

  #lacking(commits: readonly string[]): string[] {
    const unknown = (): string[] => commits.filter((id) => !this.#parents.has(id));
    for (const [id, parents] of parentsIn(this.#store.repository.dir, unknown())) this.#parents.set(id, parents);
    return unknown();
  }

  #fetchCommits(fetch: Fetch): Promise<void> {
    return fetchOwn(this.#settings, this.#store.repository.dir, { ...fetch, flags: ["--depth=1"] });
  }

  async #fetchObjects(dir: string, ids: readonly string[]): Promise<void> {
    for (let at = 0; at < ids.length; at += MOST_IDS) {
      const refspecs = ids.slice(at, at + MOST_IDS);
      const what = "Files of another commit";
      await fetchOwn(this.#settings, dir, { what, refspecs, filter: "blob:none", fromScratch: true });
    }
  }

  get #store(): Store {
    if (this.#opened) return this.#opened;
    const { workspace } = this.#settings;
    const [checkout, dir] = [checkoutIn(workspace), this.#newRepository()];
    if (checkout) {
      writeFileSync(join(dir, "objects/info/alternates"), `${join(checkout.gitDir, "objects")}\n`);
      // The server may count on this commit's files, and on none before it.
      writeFileSync(join(dir, "shallow"), `${checkout.head}\n`);
      git(dir, ["update-ref", "refs/checkout", checkout.head]);
    }
    const fetch = (ids: readonly string[]): Promise<void> => this.#inTurn(() => this.#fetchObjects(dir, ids));
    mkdirSync(workspace, { recursive: true });
    this.#opened = { checkout, repository: new Repository({ root: realpathSync(workspace), dir, fetch }) };
    return this.#opened;
  }

  #newRepository(): string {
    const dir = mkdtempSync(join(this.#settings.scratch, "tfpr-commits-"));
    initRepository(dir, this.#settings.someCommit, "--bare");
    return dir;
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }
}

function checkoutIn(workspace: string): Checkout | undefined {
  if (!existsSync(join(workspace, ".git"))) return undefined;
  const query = ["rev-parse", "--git-common-dir", "--is-shallow-repository", "--verify", "--quiet", "HEAD^{commit}"];
  const [gitDir, isShallow, head] = askGit(workspace, query)?.toString().split("\n") ?? [];
  return gitDir && head ? { gitDir: resolve(workspace, gitDir), head, isShallow: isShallow === "true" } : undefined;
}

/** Unlike a read, this does not fail in a partial clone. */
function isIn(gitDir: string, commit: string): boolean {
  return git(gitDir, ["rev-list", "--no-walk", "--ignore-missing", "--missing=allow-any", commit, "--"]).length > 0;
}

/** For those of `commits` that a repository has. A commit names its parents even where they are cut off. */
function parentsIn(dir: string, commits: readonly string[]): Map<string, string[]> {
  const found = new Map<string, string[]>();
  if (commits.length === 0) return found;
  const output = git(dir, ["cat-file", "--batch"], `${commits.join("\n")}\n`).toString("latin1");
  let offset = 0;
  for (const id of commits) {
    const start = output.indexOf("\n", offset) + 1;
    const [, type, size] = output.slice(offset, start - 1).split(" ");
    offset = size === undefined ? start : start + Number(size) + 1;
    const [, parents = ""] = /^tree \w+\n((?:parent \w+\n)*)/.exec(output.slice(start, offset)) ?? [];
    if (type === "commit") found.set(id, parents.match(/(?<=^parent )\w+/gm) ?? []);
  }
  return found;
}
