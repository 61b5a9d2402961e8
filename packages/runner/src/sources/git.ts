import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import { type Environment, runChild } from "../process/run-child.ts";
import type { GitLocation } from "./address.ts";
import type { PackageCache } from "./package-cache.ts";
import { forgetCredentials, type Repository } from "./repository.ts";

interface StoredCommit {
  /** The folder that holds the files. */
  readonly dir: string;
  readonly id: string;
  readonly repository: Repository;
}

type Git = (cwd: string, ...args: string[]) => Promise<string>;

const COMMIT = /^([\da-f]{40}|[\da-f]{64})$/i;
const SHORT_COMMIT = /^[\da-f]{4,}$/i;
const ALL_REFS = ["+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*"];
/** Set inside a git hook, these would aim our commands at the user's own repository. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|NAMESPACE|PREFIX)$/;

/** Keeps each commit once, with its history and tags. Names of refs are resolved once in its lifetime. */
export class GitSources {
  readonly #packages: PackageCache;
  readonly #env: Environment;
  readonly #signal: AbortSignal | undefined;
  readonly fetch = memoize(this.#fetch.bind(this), {
    key: ({ url, ref = "HEAD", depth }) => `${url} ${ref} ${depth}`,
    keep: "unless-failed",
  });
  readonly #lookUp = memoize(lookUp, { key: (_git, _cwd, url, ref) => `${url} ${ref}`, keep: "unless-failed" });

  constructor(packages: PackageCache, env: Environment, signal: AbortSignal | undefined) {
    this.#packages = packages;
    this.#signal = signal;
    const kept = Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
    this.#env = { GIT_TERMINAL_PROMPT: "0", ...Object.fromEntries(kept) };
  }

  #fetch(location: GitLocation): Promise<StoredCommit> {
    const { url, ref = "HEAD", depth, sshKey } = location;
    return this.#packages.withScratch(async (scratch) => {
      const git = await this.#git(scratch, sshKey);
      const target: Target = COMMIT.test(ref)
        ? { commit: ref.toLowerCase() }
        : ((await this.#lookUp(git, scratch, url, ref)) ?? { commit: await this.#expand(git, scratch, url, ref) });
      const { commit, name, tags } = target;
      // A commit that has been tagged since it was stored is fetched again, or `git describe` would not know.
      const entry = [commit, ...(depth ? [`depth${depth}`] : []), ...(tags ? [sha256(tags).slice(0, 16)] : [])];
      const dir = await this.#packages.obtain(`commits/${entry.join("-")}`, (draft) =>
        fetchCommit(git, draft, location, target),
      );
      const branch = /^refs\/heads\/(.+)/.exec(name ?? "")?.[1];
      return { dir, id: commit, repository: { gitDir: join(dir, ".git"), commit, branch } };
    });
  }

  /** Only the whole history can expand a short commit, so the answer is kept beside the files. */
  async #expand(git: Git, scratch: string, url: string, short: string): Promise<string> {
    if (!SHORT_COMMIT.test(short)) throw new Error(`the repository has no branch or tag named ${short}`);
    const alias = await this.#packages.obtain(`short-commits/${sha256(`${url} ${short}`)}`, async (draft) => {
      const clone = join(scratch, "clone");
      await git(scratch, "clone", "--quiet", "--no-checkout", "--origin=origin", "--", url, clone);
      const commit = await git(clone, "rev-parse", "--verify", `${short}^{commit}`).catch(() => {
        throw new Error(`the repository has no branch, tag or single commit named ${short}`);
      });
      await this.#packages.obtain(`commits/${commit}`, async (files) => {
        await checkOut(git, clone, commit);
        await rename(clone, files);
      });
      await mkdir(draft);
      await writeFile(join(draft, "commit"), commit);
    });
    return readFile(join(alias, "commit"), "utf8");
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
  /** The names of its tags, as one text. */
  readonly tags?: string;
}

/** As in git itself, a tag beats a branch of the same name. */
async function lookUp(git: Git, cwd: string, url: string, ref: string): Promise<Target | undefined> {
  const names = [ref, `refs/${ref}`, `refs/tags/${ref}`, `refs/heads/${ref}`, ref.replace(/^origin\//, "refs/heads/")];
  const patterns = names.flatMap((name) => [name, `${name}^{}`]);
  const listing = await git(cwd, "ls-remote", "--symref", "--", url, ...patterns, "refs/tags/*");
  // An annotated tag is followed by its commit, as `NAME^{}`, which takes its place.
  const commits = new Map(
    [...listing.matchAll(/^([\da-f]+)\t(.+?)(?:\^\{\})?$/gm)].map(([, commit = "", name = ""]) => [name, commit]),
  );
  const name = names.find((each) => commits.has(each));
  const commit = commits.get(name ?? "");
  if (name === undefined || commit === undefined || !COMMIT.test(commit)) return undefined;
  const tags = [...commits].flatMap(([each, at]) => (at === commit && each.startsWith("refs/tags/") ? [each] : []));
  const head = name === "HEAD" ? /^ref: (\S+)\tHEAD$/m.exec(listing)?.[1] : undefined;
  return { commit, name: head ?? name, tags: tags.join(" ") };
}

async function fetchCommit(git: Git, dir: string, { url, depth }: GitLocation, target: Target): Promise<void> {
  const { commit, name } = target;
  await mkdir(dir);
  await git(dir, "init", "--quiet", ...(commit.length === 64 ? ["--object-format=sha256"] : []));
  await git(dir, "remote", "add", "--", "origin", url);
  // Git's housekeeping would go on in the background, in a folder that must not change.
  const fetch = (...args: string[]): Promise<string> => git(dir, "fetch", "--quiet", "--no-auto-gc", ...args);
  // The tags in a commit's history come only if it is stored under a ref.
  // Some servers give neither a single commit nor a shallow history.
  await fetch(...(depth ? [`--depth=${depth}`] : []), "origin", `${commit}:refs/tfpr/source`).catch(() =>
    fetch("origin", ...ALL_REFS, ...(name ? [name] : [])),
  );
  await checkOut(git, dir, commit);
}

async function checkOut(git: Git, dir: string, commit: string): Promise<void> {
  await git(dir, "checkout", "--quiet", "--detach", commit, "--");
  if (existsSync(join(dir, ".gitmodules"))) await git(dir, "submodule", "update", "--quiet", "--init", "--recursive");
  forgetCredentials(join(dir, ".git"));
}

function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
