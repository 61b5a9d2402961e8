import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { RehearsalError } from "../errors.ts";
import { CALLERS } from "../world/events.ts";
import { ENGINE_FOLDERS } from "./staging.ts";

/** The engine as one commit of a repository holds it. */
export interface EngineCommit {
  readonly repository: string;
  readonly sha: string;
}

const REQUIRED_PATHS = [...ENGINE_FOLDERS, ...Object.values(CALLERS).map((name) => `workflows/${name}`)];

/** Finds the commit that a hash, tag or branch names, and checks that a story can run on it. */
export function findEngineCommit(repository: string, name: string): EngineCommit {
  const git = (...args: string[]): string | undefined => {
    const { status, stdout, error } = spawnSync("git", args, { cwd: repository, encoding: "utf8" });
    if (error) throw error;
    return status === 0 ? stdout.trim() : undefined;
  };
  const sha = git("rev-parse", "--quiet", "--verify", "--end-of-options", `${name}^{commit}`);
  if (!sha) {
    const fix = fixForMissingCommit(git("rev-parse", "--is-shallow-repository"));
    throw new RehearsalError(`There is no commit ${name} in ${repository}. ${fix}`);
  }
  const missing = REQUIRED_PATHS.find((path) => !git("ls-tree", sha, "--", path));
  if (missing) throw new RehearsalError(`${name} has no ${missing}, so it cannot run. Name a later commit.`);
  return { repository, sha };
}

/** `isShallow` is git's answer, which is undefined outside a repository. */
function fixForMissingCommit(isShallow: string | undefined): string {
  if (isShallow === undefined) return "Git finds no repository there. Run the story from a clone of tf-pr-ops.";
  return isShallow === "true"
    ? "The clone is shallow. Run `git fetch --unshallow` there, or give actions/checkout `fetch-depth: 0`."
    : "Name a commit or tag of tf-pr-ops, or run `git fetch --tags` there.";
}

/** Writes the commit's engine into the new folder `target`. The repository's working tree and index play no part. */
export function extractEngine({ repository, sha }: EngineCommit, target: string): string {
  mkdirSync(target);
  const archive = join(target, "engine.tar");
  execFileSync("git", ["archive", `--output=${archive}`, sha, "--", ...ENGINE_FOLDERS], { cwd: repository });
  execFileSync("tar", ["-xf", archive], { cwd: target });
  return target;
}
