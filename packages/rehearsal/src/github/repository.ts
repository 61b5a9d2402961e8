import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { RehearsalError } from "../errors.ts";

export interface ChangedFile {
  readonly filename: string;
  readonly previous_filename?: string;
}

export interface FileEdits {
  readonly write?: Readonly<Record<string, string>> | undefined;
  /** Files or whole folders. */
  readonly delete?: readonly string[] | undefined;
}

/** Keeps the user's hooks, signing and ignore files out of the rehearsal's commits. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_AUTHOR_NAME: "writer",
  GIT_AUTHOR_EMAIL: "writer@example.invalid",
  GIT_COMMITTER_NAME: "writer",
  GIT_COMMITTER_EMAIL: "writer@example.invalid",
};

const HASH = /^[0-9a-f]{40}$/;
const PLAIN_REF = /^refs\/(heads\/[\w-]+|pull\/\d+\/(head|merge)|tfpr\/ledger)$/;

function git(cwd: string, ...args: string[]): string {
  return execFileSync("git", ["-c", "maintenance.auto=false", ...args], {
    cwd,
    env: GIT_ENV,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 28,
  }).trimEnd();
}

/** A bare repository, and one hidden working tree in which its commits are made. */
export class Repository {
  readonly path: string;
  readonly #tree: string;
  /** Starting git is most of what the stand-in costs, and what it says of a commit never changes. */
  readonly #answers = new Map<string, string>();
  readonly #commits = new Set<string>();
  /** The commit that the working tree equals. Undefined while it is edited, and after an edit that failed. */
  #cleanAt: string | undefined;
  /** A clone without its files, for each commit and state of the branches. */
  readonly #clones = new Map<string, string>();

  /** `main` starts as the files of `estate` that git does not ignore, with `additions` on top. */
  constructor(dir: string, estate: string | undefined, additions: FileEdits) {
    this.path = join(dir, "origin.git");
    this.#tree = join(dir, "editing");
    git(dir, "init", "--quiet", "--bare", "--template=", "--initial-branch=main", this.path);
    mkdirSync(join(this.path, "info"));
    writeFileSync(join(this.path, "info/exclude"), ".terragrunt-cache/\n.terraform/\n");
    if (estate) git(estate, "--git-dir", this.path, "--work-tree", ".", "add", "--all");
    const root = git(this.path, "commit-tree", "-m", "Import the estate", git(this.path, "write-tree"));
    git(this.path, "worktree", "add", "--quiet", "--detach", this.#tree, root);
    this.#cleanAt = root;
    this.setRef("refs/heads/main", this.commit(root, additions, "Set up the repository"));
  }

  /** The commit that a branch, ref or hash names. */
  resolve(name: string): string | undefined {
    if (this.#commits.has(name)) return name;
    const file = join(this.path, name);
    if (PLAIN_REF.test(name)) {
      if (statSync(file, { throwIfNoEntry: false })?.isFile()) return readFileSync(file, "utf8").trim();
      if (!existsSync(join(this.path, "packed-refs"))) return undefined;
    }
    const args = ["rev-parse", "--quiet", "--verify", "--end-of-options", `${name}^{commit}`];
    const sha = spawnSync("git", args, { cwd: this.path, env: GIT_ENV, encoding: "utf8" }).stdout.trim() || undefined;
    if (sha) this.#commits.add(sha);
    return sha;
  }

  tip(branch: string): string {
    const sha = this.resolve(`refs/heads/${branch}`);
    if (!sha) throw new RehearsalError(`There is no branch ${branch}.`);
    return sha;
  }

  setRef(ref: string, sha: string): void {
    git(this.path, "update-ref", ref, sha);
  }

  read(sha: string, path: string): string | undefined {
    return this.#ask([sha], "ls-tree", sha, "--", path) ? this.#ask([sha], "show", `${sha}:${path}`) : undefined;
  }

  /** What `head` has changed since it left `base`. A renamed file is listed once. */
  changes(base: string, head: string): ChangedFile[] {
    const range = `${base}...${head}`;
    const lines = this.#ask([base, head], "-c", "core.quotePath=false", "diff", "--name-status", "-M", range);
    return (lines.match(/.+/g) ?? []).map((line) => {
      const [, first = "", second] = line.split("\t");
      return second ? { filename: second, previous_filename: first } : { filename: first };
    });
  }

  commit(parent: string, edits: FileEdits, message: string): string {
    this.#switchTo(parent);
    for (const path of edits.delete ?? []) {
      if (!git(this.#tree, "ls-files", "--", path)) throw new RehearsalError(`The branch has no ${path} to delete.`);
      git(this.#tree, "rm", "--quiet", "-r", "--", path);
    }
    for (const [path, text] of Object.entries(edits.write ?? {})) this.#write(path, text);
    git(this.#tree, "add", "--all", "--force");
    return this.#commitIndex(message);
  }

  /** Merges `from` into `into`, settling every conflict for one side. Gives `into` when it lacks nothing. */
  merge(into: string, from: string, winner: "into" | "from", message: string): string {
    if (git(this.path, "merge-base", into, from) === from) return into;
    this.#switchTo(into);
    const args = ["merge", "--no-ff", "--no-commit", "-X", winner === "into" ? "ours" : "theirs", from];
    if (spawnSync("git", args, { cwd: this.#tree, env: GIT_ENV }).status !== 0) {
      this.#settleConflicts(winner === "into" ? into : from);
    }
    return this.#commitIndex(message);
  }

  /** What actions/checkout leaves with `fetch-depth: 0`: a detached head, and every branch under `origin/`. */
  checkOut(sha: string, dir: string): void {
    const key = `${sha}\n${git(this.path, "for-each-ref", "refs/heads", "refs/tags")}`;
    const clone = this.#clones.get(key) ?? this.#clone(sha);
    this.#clones.set(key, clone);
    cpSync(clone, dir, { recursive: true });
    git(dir, "checkout", "--quiet", "--force", "--detach", sha);
  }

  #clone(sha: string): string {
    const dir = mkdtempSync(join(dirname(this.path), "clone-"));
    // A local clone would also bring the commits that a force-push left behind.
    git(this.path, "clone", "--quiet", "--no-local", "--no-checkout", "--template=", ".", dir);
    if (git(this.path, "branch", "--contains", sha) === "") git(dir, "fetch", "--quiet", "origin", sha);
    git(dir, "update-ref", "--no-deref", "HEAD", sha);
    git(dir, "branch", "--quiet", "-D", "main");
    return dir;
  }

  /** Git's answer about `commits`, which is kept when they are given by their hashes. */
  #ask(commits: readonly string[], ...args: string[]): string {
    const key = args.join("\0");
    const answer = this.#answers.get(key) ?? git(this.path, ...args);
    if (commits.every((commit) => HASH.test(commit))) this.#answers.set(key, answer);
    return answer;
  }

  // A strategy option settles conflicts inside files, but not a file deleted on one side and edited on the other.
  #settleConflicts(winner: string): void {
    for (const path of git(this.#tree, "diff", "--name-only", "-z", "--diff-filter=U").split("\0").filter(Boolean)) {
      if (this.read(winner, path) === undefined) git(this.#tree, "rm", "--quiet", "--force", "--", path);
      else git(this.#tree, "checkout", winner, "--", path);
    }
  }

  #write(path: string, text: string): void {
    const file = join(this.#tree, path);
    try {
      mkdirSync(dirname(file), { recursive: true });
      rmSync(file, { force: true });
      writeFileSync(file, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
    } catch (cause) {
      throw new RehearsalError(`Cannot write ${path}: it is a folder, or lies under a file.`, { cause });
    }
  }

  #switchTo(sha: string): void {
    if (this.#cleanAt !== sha) git(this.#tree, "checkout", "--quiet", "--force", "--detach", sha);
    if (this.#cleanAt === undefined) git(this.#tree, "clean", "--quiet", "-fdx");
    this.#cleanAt = undefined;
  }

  #commitIndex(message: string): string {
    git(this.#tree, "commit", "--quiet", "--allow-empty", "-m", message);
    this.#cleanAt = git(this.#tree, "rev-parse", "HEAD");
    this.#commits.add(this.#cleanAt);
    return this.#cleanAt;
  }
}
