import { isUnknown, type Value } from "../../hcl/values.ts";
import { folderOf } from "../../text/paths.ts";
import type { RecordingTree } from "../../tree/recording-tree.ts";
import { parseSource, type SourceAddress } from "../parse/source-address.ts";

export type ModuleSource =
  /** The unit's own directory is its module. */
  | { readonly kind: "none" }
  | SourceAddress
  /** Not known without running something. What is known of a local path is among the reads, as a folder. */
  | { readonly kind: "unknown" };

const ARCHIVE = /\.(zip|tar|tgz|tbz2|txz|tzst|tar\.\w+)$/;

/** What `terraform.source` is, and every local module that it is or may be. Reads that no module accounts for are noted. */
export function moduleSourceOf(
  written: Value | undefined,
  unitDirectory: string,
  tree: RecordingTree,
): { source: ModuleSource; possibleModules: string[] } {
  if (typeof written === "string" && written !== "") {
    const source = parseSource(written, unitDirectory);
    if (source.kind === "local" && ARCHIVE.test(source.root)) tree.noteFile(source.root);
    return { source, possibleModules: source.kind === "local" ? [source.directory] : [] };
  }
  if (!isUnknown(written)) return { source: { kind: "none" }, possibleModules: [] };
  const { options, prefix } = written;
  const possibleModules = (options ?? []).flatMap(
    (option) => moduleSourceOf(option, unitDirectory, tree).possibleModules,
  );
  const known = prefix.includes("?") ? prefix : folderOf(prefix);
  const partly = options === undefined && known !== "" ? parseSource(known, unitDirectory) : undefined;
  if (partly?.kind === "local" && tree.covers(partly.directory)) tree.noteFolder(partly.directory);
  return { source: { kind: "unknown" }, possibleModules };
}
