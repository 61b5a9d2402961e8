import type { MissingPart } from "./external-parts.ts";

/** A submodule is a directory for whatever names a path in it, but the search for units does not enter it. */
export type EntryKind = "file" | "directory" | "symlink" | "submodule";

export interface TreeEntry {
  readonly name: string;
  readonly kind: EntryKind;
}

/**
 * Core's only view of files, backed by a folder or by a git commit. Paths are absolute, normalized and POSIX.
 * `kind`, `read` and `list` follow symlinks.
 */
export interface SourceTree {
  /** The repository's root, or the working directory outside a repository. */
  readonly root: string;
  kind(path: string): "file" | "directory" | undefined;
  read(path: string): Uint8Array | undefined;
  /** Sorted by name. */
  list(directory: string): readonly TreeEntry[] | undefined;
  /** Each symlink passed on the way to `path`, then the path that it ends at. Empty when there is no symlink. */
  links(path: string): readonly string[];
  /** False for a path that this tree may not look at, such as one outside the repository during discovery. */
  covers(path: string): boolean;
  /** The submodules and LFS files that could not be fetched. Such a submodule looks empty, and a file is its pointer. */
  readonly missing?: readonly MissingPart[];
}
