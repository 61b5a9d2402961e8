import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import type { DiskCache } from "../downloads/disk-cache.ts";
import { type Environment, runChild } from "../process/run-child.ts";
import type { GitLocation } from "./address.ts";

type Git = (cwd: string, ...args: string[]) => Promise<string>;

const COMMIT = /^([\da-f]{40}|[\da-f]{64})$/i;
const SHORT_COMMIT = /^[\da-f]{4,}$/i;
const ALL_REFS = ["+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*"];
/** Set inside a git hook, these would aim our commands at the user's own repository. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|NAMESPACE|PREFIX)$/;

/** Keeps the files of each commit once, under the commit's name. Names of refs are resolved once in its lifetime. */
export class GitSources {
  readonly #diskCache: DiskCache;
  readonly #env: Environment;
  readonly #signal: AbortSignal | undefined;
  /** Gives the folder that holds the files. */
  readonly fetch = memoize(this.#fetch.bind(this), {
    key: ({ url, ref = "HEAD" }) => `${url} ${ref}`,
    keep: "unless-failed",
  });

  constructor(diskCache: DiskCache, env: Environment, signal: AbortSignal | undefined) {
    this.#diskCache = diskCache;
    this.#signal = signal;
    const kept = Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
    this.#env = { GIT_TERMINAL_PROMPT: "0", ...Object.fromEntries(kept) };
  }

  #fetch({ url, ref = "HEAD", sshKey }: GitLocation): Promise<string> {
    return this.#diskCache.withScratch(async (scratch) => {
      const git = await this.#git(scratch, sshKey);
      const found = COMMIT.test(ref) ? { commit: ref.toLowerCase() } : await lookUp(git, scratch, url, ref);
      if (found) return this.#diskCache.obtain(`git/${found.commit}`, (draft) => fetchCommit(git, draft, url, found));
      if (SHORT_COMMIT.test(ref)) return this.#fetchShortCommit(git, scratch, url, ref);
      throw new Error(`the repository has no branch or tag named ${ref}`);
    });
  }

  /** Only the whole history can expand a short commit, so the answer is kept beside the files. */
  async #fetchShortCommit(git: Git, scratch: string, url: string, short: string): Promise<string> {
    const key = createHash("sha256").update(`${url} ${short}`).digest("hex");
    const alias = await this.#diskCache.obtain(`git-short/${key}`, async (draft) => {
      const clone = join(scratch, "clone");
      await git(scratch, "clone", "--quiet", "--no-checkout", "--origin=origin", "--", url, clone);
      const commit = await git(clone, "rev-parse", "--verify", `${short}^{commit}`).catch(() => {
        throw new Error(`the repository has no branch, tag or single commit named ${short}`);
      });
      await this.#diskCache.obtain(`git/${commit}`, async (files) => {
        await checkOut(git, clone, commit);
        await rename(clone, files);
      });
      await writeFile(draft, commit);
    });
    const commit = await readFile(alias, "utf8");
    return this.#diskCache.obtain(`git/${commit}`, (draft) => fetchCommit(git, draft, url, { commit }));
  }

  async #git(scratch: string, sshKey: string | undefined): Promise<Git> {
    const env = { ...this.#env };
    if (sshKey) {
      env.TFPR_SSH_KEY_FILE = join(scratch, "key");
      env.GIT_SSH_COMMAND = `${env.GIT_SSH_COMMAND || "ssh"} -i "$TFPR_SSH_KEY_FILE"`;
      await writeFile(env.TFPR_SSH_KEY_FILE, Buffer.from(sshKey, "base64"), { mode: 0o600 });
    }
    return async (cwd, ...args) => {
      const { exitCode, stdout, stderr } = await runChild({ command: "git", args, cwd, env, signal: this.#signal });
      if (exitCode !== 0) throw new Error(`git ${args[0]} failed:\n${stderr.trim()}`);
      return stdout.trim();
    };
  }
}

interface Target {
  readonly commit: string;
  /** The ref that led to the commit, if one did. */
  readonly name?: string;
}

/** As in git itself, a tag beats a branch of the same name. */
async function lookUp(git: Git, cwd: string, url: string, ref: string): Promise<Target | undefined> {
  const names = [ref, `refs/${ref}`, `refs/tags/${ref}`, `refs/heads/${ref}`, ref.replace(/^origin\//, "refs/heads/")];
  const listing = await git(cwd, "ls-remote", "--", url, ...names.flatMap((name) => [name, `${name}^{}`]));
  const commits = new Map(listing.split("\n").map((line) => [line.split("\t")[1], line.split("\t")[0]]));
  for (const name of names) {
    const commit = commits.get(`${name}^{}`) ?? commits.get(name);
    if (commit && COMMIT.test(commit)) return { commit, name };
  }
  return undefined;
}

async function fetchCommit(git: Git, dir: string, url: string, { commit, name }: Target): Promise<void> {
  await mkdir(dir);
  await git(dir, "init", "--quiet", ...(commit.length === 64 ? ["--object-format=sha256"] : []));
  await git(dir, "remote", "add", "--", "origin", url);
  // Some servers give neither a single commit nor a shallow history.
  await git(dir, "fetch", "--quiet", "--no-tags", "--depth=1", "origin", commit).catch(() =>
    git(dir, "fetch", "--quiet", "origin", ...ALL_REFS, ...(name ? [name] : [])),
  );
  await checkOut(git, dir, commit);
}

/** Leaves only the files: `.git` holds the URL, which may hold a password. */
async function checkOut(git: Git, dir: string, commit: string): Promise<void> {
  await git(dir, "checkout", "--quiet", "--detach", commit, "--");
  const repositories = [dir];
  if (existsSync(join(dir, ".gitmodules"))) {
    await git(dir, "submodule", "update", "--quiet", "--init", "--recursive");
    const submodules = await git(dir, "submodule", "foreach", "--quiet", "--recursive", 'echo "$displaypath"');
    repositories.push(...submodules.split("\n").map((path) => join(dir, path)));
  }
  for (const repository of repositories) await rm(join(repository, ".git"), { recursive: true, force: true });
}
