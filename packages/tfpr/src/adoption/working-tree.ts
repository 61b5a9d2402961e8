import { fromRoot } from "@tf-pr-ops/core/tree/repository-paths";
import type { SourceTree, TreeEntry } from "@tf-pr-ops/core/tree/source-tree";
import { LiveStacks } from "@tf-pr-ops/core/units/live-stacks";
import { readProjectsFile } from "@tf-pr-ops/core/units/projects-file";
import { confinedFolderTree } from "@tf-pr-ops/runner/folder-tree";
import type { Environment } from "@tf-pr-ops/runner/process/run-child";
import { FetchedCatalogs } from "@tf-pr-ops/runner/sources/catalogs";
import { SourceStore } from "@tf-pr-ops/runner/sources/store";
import { GitError, git } from "../adapters/git/git.ts";
import { Repository } from "../adapters/git/repository.ts";

const NEVER_COMMITTED = new Set([".git", ".terraform", ".terragrunt-cache", "node_modules"]);

/** The repository that holds `cwd`, as it would be committed now. Outside a repository, `cwd` is the root. */
export function workingTree(cwd: string): SourceTree {
  const { root, ignored } = repositoryAround(cwd);
  const disk = confinedFolderTree(root);
  const isHidden = (path: string): boolean => {
    const names = fromRoot(disk, path).split("/");
    return names.some((name, at) => NEVER_COMMITTED.has(name) || ignored.has(names.slice(0, at + 1).join("/")));
  };
  // A checked-out submodule has a `.git` of its own.
  const asCommitted = (directory: string, entry: TreeEntry): TreeEntry =>
    entry.kind === "directory" && disk.kind(`${directory}/${entry.name}/.git`) !== undefined
      ? { ...entry, kind: "submodule" }
      : entry;
  return {
    root: disk.root,
    kind: (path) => (isHidden(path) ? undefined : disk.kind(path)),
    read: (path) => (isHidden(path) ? undefined : disk.read(path)),
    mayHold: (path, texts) => disk.mayHold?.(path, texts) ?? true,
    list: (directory) =>
      disk
        .list(directory)
        ?.filter(({ name }) => !isHidden(`${directory}/${name}`))
        .map((entry) => asCommitted(directory, entry)),
    links: (path) => disk.links(path),
    covers: (path) => disk.covers(path),
  };
}

/** The same, with the catalogs of its stacks fetched. */
export async function withCatalogs(files: SourceTree, env: Environment): Promise<SourceTree> {
  const catalogs = new FetchedCatalogs(new SourceStore({ env }));
  const tree = { ...files, catalogs };
  await catalogs.settle(() => new LiveStacks(tree, readProjectsFile(tree), { env }));
  return tree;
}

function repositoryAround(cwd: string): { root: string; ignored: ReadonlySet<string> } {
  try {
    const { root } = new Repository(cwd);
    const listing = git(root, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
    const paths = listing.toString().split("\0").filter(Boolean);
    return { root, ignored: new Set(paths.map((path) => path.replace(/\/$/, ""))) };
  } catch (error) {
    if (error instanceof GitError) return { root: cwd, ignored: new Set() };
    throw error;
  }
}
