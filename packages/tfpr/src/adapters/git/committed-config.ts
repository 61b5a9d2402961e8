import { join } from "node:path";
import { askGit, git } from "./git.ts";
import type { LfsFile, Origin, Submodule } from "./part-source.ts";

/** A file in git's configuration format, as the commit has it. Throws `GitError` if it does not parse. */
function configIn({ dir, commit }: Origin, name: string): Map<string, string> {
  const blob = `${commit}:${name}`;
  if (!askGit(dir, ["rev-parse", "--verify", "--quiet", blob])) return new Map();
  const listing = git(dir, ["config", "--blob", blob, "--no-includes", "--null", "--list"]).toString();
  return new Map([...listing.matchAll(/([^\n\0]+)\n([^\0]*)\0/g)].map(([, key = "", value = ""]) => [key, value]));
}

/** A submodule's entry in `.gitmodules`. */
export function declarationOf({ parent, path }: Submodule): { name: string; url: string | undefined } | undefined {
  const config = configIn(parent, ".gitmodules");
  for (const [key, value] of config) {
    const [, name] = /^submodule\.(.+)\.path$/.exec(key) ?? [];
    if (name !== undefined && join(parent.path, value, ".") === path)
      return { name, url: config.get(`submodule.${name}.url`) };
  }
  return undefined;
}

/** The LFS server that `.lfsconfig` names. Its other settings, such as `fetchexclude`, are for people's clones. */
export function lfsServerOf(origin: Origin): string | undefined {
  const config = configIn(origin, ".lfsconfig");
  return config.get("lfs.url") ?? config.get("remote.origin.lfsurl");
}

/** Where git-lfs keeps a file's contents. */
export function lfsObjectPath(gitDir: string, { oid }: LfsFile): string {
  return join(gitDir, "lfs/objects", oid.slice(0, 2), oid.slice(2, 4), oid);
}
