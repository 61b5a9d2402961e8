import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import { FetchedCatalogs } from "@tf-pr-ops/runner/sources/catalogs";
import { SourceStore } from "@tf-pr-ops/runner/sources/store";
import { declarationOf, lfsObjectPath } from "./committed-config.ts";
import { git, hasCommit } from "./git.ts";
import type { Origin, PartSource } from "./part-source.ts";

/** The submodules and LFS files that a person's clone already has. Only for catalogs does it ask a server. */
export function localParts(env: Environment, onMissing: (message: string) => void = () => {}): PartSource {
  return {
    catalogs: new FetchedCatalogs(new SourceStore({ env })),
    onMissing,
    async submodule(submodule) {
      const { path, parent, commit } = submodule;
      const name = declarationOf(submodule)?.name;
      // Git keeps the objects of a submodule that the present branch lacks.
      const places = [join(path, ".git"), ...(name === undefined ? [] : [join(gitDirOf(parent), "modules", name)])];
      const dir = places
        .filter((place) => existsSync(place))
        .map((place) => git(parent.dir, ["rev-parse", "--resolve-git-dir", place]).toString().trim())
        .find((place) => hasCommit(place, commit));
      if (dir !== undefined) return { dir, url: undefined };
      return { reason: `This clone lacks its commit ${commit}. Run \`git submodule update --init --recursive\`.` };
    },
    async lfs(parent) {
      const gitDir = gitDirOf(parent);
      return (file) => {
        const stored = lfsObjectPath(gitDir, file);
        return existsSync(stored) ? { stored } : { reason: "This clone lacks its contents. Run `git lfs pull`." };
      };
    },
  };
}

function gitDirOf({ dir }: Origin): string {
  return resolve(dir, git(dir, ["rev-parse", "--git-common-dir"]).toString().trim());
}
