import path from "node:path/posix";
import { folderOf, resolveFrom } from "../../text/paths.ts";
import type { Call, HclFunction } from "../scope.ts";
import { derived } from "../unknowns.ts";
import { isUnknown, type Unknown, unknown } from "../values.ts";

/** Replaces a leading `~`. */
export function expandHome(written: string, { scope, range }: Call): string | Unknown {
  if (written !== "~" && !written.startsWith("~/")) return written;
  const { system } = scope.host;
  return system ? path.join(system.home, written.slice(1)) : unknown("the home folder", range);
}

/** The absolute path that a file function means, or an unknown if the tree may not look there. */
export function coveredPath(written: string, call: Call): string | Unknown {
  const expanded = expandHome(written, call);
  if (isUnknown(expanded)) return expanded;
  const absolute = resolveFrom(call.scope.directory, expanded);
  const { tree } = call.scope.host;
  if (tree.covers(absolute)) return absolute;
  // Only a symlink leads out from inside, and repointing it must count as a change.
  if (absolute.startsWith(`${tree.root}/`)) tree.kind(absolute);
  return unknown(`${absolute}, a path outside the repository`, call.range);
}

/** Tells the host of a read somewhere below the last folder that `prefix` names in full. */
export function reportUnknownRead(prefix: string, call: Call): void {
  const { host, directory } = call.scope;
  const folder = path.resolve(directory, folderOf(prefix));
  if (!prefix.startsWith("~") && host.tree.covers(folder)) host.readBelow?.(folder);
}

/** For a function whose first argument is a path that it reads. It runs only when the tree covers that path. */
export function readsPath(read: HclFunction): HclFunction {
  return (args, call) => {
    const [written] = args;
    if (isUnknown(written)) {
      reportUnknownRead(written.prefix, call);
      return derived(written);
    }
    const covered = typeof written === "string" ? coveredPath(written, call) : undefined;
    return isUnknown(covered) ? covered : read(args, call);
  };
}
