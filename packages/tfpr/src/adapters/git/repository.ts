import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { ChangedPath } from "@tf-pr-ops/core/impact/changed-path";
import type { FetchObjects } from "./absent-blobs.ts";
import { BlobStore } from "./blob-store.ts";
import { CommitTree } from "./commit-tree.ts";
import { askGit, GitError, git } from "./git.ts";
import { fromPromisor } from "./partial-clone.ts";

const STATUSES: Readonly<Record<string, ChangedPath["status"]>> = { A: "added", D: "deleted" };
const FETCH_ADVICE = "`git fetch --unshallow`, or `fetch-depth: 0` for actions/checkout";

/** Where a repository's objects are, and where its files are taken to lie. */
export interface Location {
  readonly root: string;
  /** Where git runs. It may be bare. */
  readonly dir: string;
  /** Set for a partial clone. */
  readonly fetch: FetchObjects | undefined;
}

/** The commits of the repository that holds a directory. Only `diffWithDisk` looks at its working tree. */
export class Repository {
  readonly root: string;
  readonly dir: string;
  readonly #isPartial: boolean;
  readonly #blobs: BlobStore;
  readonly #commits = new Map<string, string>();

  constructor(place: string | Location) {
    const { root, dir, fetch } = typeof place === "string" ? locate(place) : place;
    this.root = root;
    this.dir = dir;
    this.#isPartial = fetch !== undefined;
    this.#blobs = new BlobStore(dir, fetch);
  }

  static at(place: string | Repository): Repository {
    return typeof place === "string" ? new Repository(place) : place;
  }

  /** In a partial clone this must precede `tree` and `diff`, for any commit but the one that is checked out. */
  survey(commits: readonly string[]): Promise<void> {
    return this.#blobs.absent.survey(commits);
  }

  /** Fetches every file of a commit that a partial clone lacks. */
  complete(commit: string): Promise<void> {
    return this.#blobs.absent.complete(commit);
  }

  /** The id of the commit that a branch, tag or other revision names. It holds even if the branch moves later. */
  commit(revision: string): string {
    const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
    const id = this.#commits.get(revision) ?? askGit(this.dir, args)?.toString().trim();
    if (!id) throw new GitError(`"${revision}" is not a commit in this repository. Check the name, or fetch it first.`);
    this.#commits.set(revision, id);
    return id;
  }

  mergeBase(base: string, head: string): string {
    const id = askGit(this.dir, ["merge-base", this.commit(base), this.commit(head)]);
    if (id) return id.toString().trim();
    throw new GitError(
      `"${base}" and "${head}" have no common ancestor here. If the clone is shallow, fetch its history: ${FETCH_ADVICE}.`,
    );
  }

  tree(commit: string): CommitTree {
    return new CommitTree({ path: this.root, dir: this.dir, commit, url: undefined, blobs: this.#blobs });
  }

  diff(from: string, to: string): ChangedPath[] {
    return this.#changes(["diff-tree", "-r"], [from, to]);
  }

  /** How the working tree differs from a commit, with the new files that git does not ignore. */
  diffWithDisk(commit: string): ChangedPath[] {
    const untracked = git(this.root, ["ls-files", "-z", "--others", "--exclude-standard"]).toString().split("\0");
    // To tell a touched file from an edited one, `git diff` reads the commit's version, which a partial clone may lack.
    if (this.#isPartial) askGit(this.root, ["update-index", "-q", "--unmerged", "--refresh"]);
    return [
      ...this.#changes(["-c", `diff.autoRefreshIndex=${!this.#isPartial}`, "diff"], [commit, "--"]),
      // A repository inside this one is listed as a folder.
      ...untracked
        .filter((path) => path !== "" && !path.endsWith("/"))
        .map((path): ChangedPath => ({ path, status: "added", submodule: false })),
    ];
  }

  #changes(command: readonly string[], operands: readonly string[]): ChangedPath[] {
    const args = [...command, "-z", "--raw", "--no-renames", "--ignore-submodules=none", ...operands];
    const records = git(this.dir, args)
      .toString()
      .matchAll(/:(\d+) (\d+) \w+ \w+ (\w)\0([^\0]+)\0/g);
    return [...records].map(([, oldMode, newMode, letter = "", path = ""]) => ({
      path,
      status: STATUSES[letter] ?? "edited",
      submodule: oldMode === "160000" || newMode === "160000",
    }));
  }
}

function locate(directory: string): Location {
  const answer = git(directory, ["rev-parse", "--git-path", "objects", "--show-toplevel"]).toString();
  const [, objects = "", root = ""] = /^([^\n]*)\n(.*)\n$/s.exec(answer) ?? [];
  return { root, dir: root, fetch: fromPromisor(root, resolve(realpathSync(directory), objects)) };
}
