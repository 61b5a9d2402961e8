import type { ChangedPath } from "@tf-pr-ops/core/impact/changed-path";
import { BlobStore } from "./blob-store.ts";
import { CommitTree } from "./commit-tree.ts";
import { askGit, GitError, git } from "./git.ts";

const STATUSES: Readonly<Record<string, ChangedPath["status"]>> = { A: "added", D: "deleted" };
const FETCH_ADVICE = "`git fetch --unshallow`, or `fetch-depth: 0` for actions/checkout";

/** The commits of the repository that holds a directory. Only `diffWithDisk` looks at its working tree. */
export class Repository {
  readonly root: string;
  readonly #blobs: BlobStore;
  readonly #commits = new Map<string, string>();

  constructor(directory: string) {
    this.root = git(directory, ["rev-parse", "--show-toplevel"]).toString().replace(/\n$/, "");
    this.#blobs = new BlobStore(this.root);
  }

  /** The id of the commit that a branch, tag or other revision names. It holds even if the branch moves later. */
  commit(revision: string): string {
    const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
    const id = this.#commits.get(revision) ?? askGit(this.root, args)?.toString().trim();
    if (!id) throw new GitError(`"${revision}" is not a commit in this repository. Check the name, or fetch it first.`);
    this.#commits.set(revision, id);
    return id;
  }

  mergeBase(base: string, head: string): string {
    const id = askGit(this.root, ["merge-base", this.commit(base), this.commit(head)]);
    if (id) return id.toString().trim();
    throw new GitError(
      `"${base}" and "${head}" have no common ancestor here. If the clone is shallow, fetch its history: ${FETCH_ADVICE}.`,
    );
  }

  tree(commit: string): CommitTree {
    return new CommitTree({ path: this.root, dir: this.root, commit, url: undefined, blobs: this.#blobs });
  }

  diff(from: string, to: string): ChangedPath[] {
    return this.#changes(["diff-tree", "-r"], [from, to]);
  }

  /** How the working tree differs from a commit, with the new files that git does not ignore. */
  diffWithDisk(commit: string): ChangedPath[] {
    const untracked = git(this.root, ["ls-files", "-z", "--others", "--exclude-standard"]).toString().split("\0");
    return [
      ...this.#changes(["-c", "diff.autoRefreshIndex=true", "diff"], [commit, "--"]),
      // A repository inside this one is listed as a folder.
      ...untracked
        .filter((path) => path !== "" && !path.endsWith("/"))
        .map((path): ChangedPath => ({ path, status: "added", submodule: false })),
    ];
  }

  #changes(command: readonly string[], operands: readonly string[]): ChangedPath[] {
    const args = [...command, "-z", "--raw", "--no-renames", "--ignore-submodules=none", ...operands];
    const records = git(this.root, args)
      .toString()
      .matchAll(/:(\d+) (\d+) \w+ \w+ (\w)\0([^\0]+)\0/g);
    return [...records].map(([, oldMode, newMode, letter = "", path = ""]) => ({
      path,
      status: STATUSES[letter] ?? "edited",
      submodule: oldMode === "160000" || newMode === "160000",
    }));
  }
}
