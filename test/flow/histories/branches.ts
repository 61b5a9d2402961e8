import { execFileSync, spawnSync } from "node:child_process";
import { GIT_ENV } from "@tf-pr-ops/rehearsal/github/repository";

/** What git itself says about a story's branches. */
export function branchesOf(repo) {
  const options = { cwd: repo.github.records.repository.path, env: GIT_ENV, encoding: "utf8" };
  const git = (...args) => execFileSync("git", args, options).trimEnd();
  const head = (pr) => `refs/pull/${pr}/head`;
  return {
    head,
    base: (pr) => git("merge-base", "main", head(pr)),
    conflicts(pr) {
      const { status, stderr } = spawnSync("git", ["merge-tree", "--write-tree", "main", head(pr)], options);
      if (status !== 0 && status !== 1) throw new Error(`This test needs git 2.38 or later: ${stderr}`);
      return status === 1;
    },
    files(ref) {
      const files = {};
      for (const line of git("grep", "-z", "-e", "", ref).split("\n")) {
        const [path, text] = line.slice(ref.length + 1).split("\0");
        files[path] = `${files[path] ?? ""}${text}\n`;
      }
      return files;
    },
  };
}

/** The commit that turns one tree into another. */
export function commitBetween(before, after) {
  return { write: after, delete: Object.keys(before).filter((path) => !(path in after)) };
}
