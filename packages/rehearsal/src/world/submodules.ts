import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { resolveSubmoduleUrl } from "@tf-pr-ops/core/tree/git-urls";
import { askGit, git } from "@tf-pr-ops/tfpr/adapters/git/git";

/**
 * A job takes a submodule at `../modules.git` for a neighbour on GitHub. If the estate has that neighbour on disk, the
 * git configuration in the jobs' `home` sends them there.
 */
export function serveNeighbours(estate: string, repositoryUrl: string, home: string): void {
  const query = [
    "config",
    "--file",
    resolve(estate, ".gitmodules"),
    "--null",
    "--get-regexp",
    "^submodule\\..*\\.url$",
  ];
  const listing = askGit(home, query)?.toString() ?? "";
  for (const [, url = ""] of listing.matchAll(/\n(\.\.?\/[^\0]*)\0/g)) {
    const folder = resolve(estate, url);
    if (!existsSync(folder)) continue;
    const rule = [`url.${folder}.insteadOf`, resolveSubmoduleUrl(url, repositoryUrl)];
    git(home, ["config", "--file", join(home, ".gitconfig"), "--add", ...rule]);
  }
}
