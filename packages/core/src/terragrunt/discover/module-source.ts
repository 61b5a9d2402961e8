import { isUnknown, type Value } from "../../hcl/values.ts";
import { folderOf, resolveFrom } from "../../text/paths.ts";
import type { RecordingTree } from "../../tree/recording-tree.ts";

export type ModuleSource =
  /** The unit's own directory is its module. */
  | { readonly kind: "none" }
  /** For `../repo//app`, `root` is `…/repo` and `directory` is `…/repo/app`. */
  | { readonly kind: "local"; readonly root: string; readonly directory: string }
  | { readonly kind: "remote"; readonly url: string }
  /** Not known without running something. What is known of a local path is among the reads, as a folder. */
  | { readonly kind: "unknown" };

const REMOTE =
  /^(\w+::|[a-z][\w+.-]+:\/\/|[^@/:]+@[^:/]+:|(github\.com|gitlab\.com|bitbucket\.org|www\.googleapis\.com|[^/]+\.amazonaws\.com)\/)/i;
const FILE_PREFIX = /^(file::)?(file:\/\/)?/i;
const ARCHIVE = /\.(zip|tar|tgz|tbz2|txz|tzst|tar\.\w+)$/;

function knownSource(written: string, unitDirectory: string): ModuleSource {
  const address = written.replace(FILE_PREFIX, "").replace(/\?.*/s, "");
  if (REMOTE.test(address)) return { kind: "remote", url: written };
  const cut = address.indexOf("//");
  const root = resolveFrom(unitDirectory, cut === -1 ? address : address.slice(0, cut));
  return {
    kind: "local",
    root,
    directory: cut === -1 ? root : resolveFrom(root, address.slice(cut).replace(/^\/+/, "")),
  };
}

/** What `terraform.source` is, and every local module that it is or may be. Reads that no module accounts for are noted. */
export function moduleSourceOf(
  written: Value | undefined,
  unitDirectory: string,
  tree: RecordingTree,
): { source: ModuleSource; possibleModules: string[] } {
  if (typeof written === "string" && written !== "") {
    const source = knownSource(written, unitDirectory);
    if (source.kind === "local" && ARCHIVE.test(source.root)) tree.noteFile(source.root);
    return { source, possibleModules: source.kind === "local" ? [source.directory] : [] };
  }
  if (!isUnknown(written)) return { source: { kind: "none" }, possibleModules: [] };
  const { options, prefix } = written;
  const possibleModules = (options ?? []).flatMap(
    (option) => moduleSourceOf(option, unitDirectory, tree).possibleModules,
  );
  const known = prefix.includes("?") ? prefix : folderOf(prefix);
  const partly = options === undefined && known !== "" ? knownSource(known, unitDirectory) : undefined;
  if (partly?.kind === "local" && tree.covers(partly.directory)) tree.noteFolder(partly.directory);
  return { source: { kind: "unknown" }, possibleModules };
}
