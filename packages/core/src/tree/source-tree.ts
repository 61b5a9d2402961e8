import type { MissingPart } from "./external-parts.ts";

/** A submodule is a directory for whatever names a path in it, but the search for units does not enter it. */
export type EntryKind = "file" | "directory" | "symlink" | "submodule";

export interface TreeEntry {
  readonly name: string;
  readonly kind: EntryKind;
}

/** A file above this many bytes is searched where it lies. */
export const LARGE_FILE = 256 * 1024;

/**
 * Core's only view of files, backed by a folder or by a git commit. Paths are absolute, normalized and POSIX.
 * `kind`, `read` and `list` follow symlinks.
 */
export interface SourceTree {
  /** The repository's root, or the working directory outside a repository. */
  readonly root: string;
  kind(path: string): "file" | "directory" | undefined;
  read(path: string): Uint8Array | undefined;
  /** False when a file is too large to read in passing, and a search shows that it holds none of these texts. */
  mayHold?(path: string, texts: readonly string[]): boolean;
  /** True when nothing has this name in any folder, which only a tree that knows all its paths can tell. */
  lacksName?(name: string): boolean;
  /** Sorted by name. */
  list(directory: string): readonly TreeEntry[] | undefined;
  /** Each symlink passed on the way to `path`, then the path that it ends at. Empty when there is no symlink. */
  links(path: string): readonly string[];
  /** False for a path that this tree may not look at, such as one outside the repository during discovery. */
  covers(path: string): boolean;
  /** The submodules and LFS files that could not be fetched. Such a submodule looks empty, and a file is its pointer. */
  readonly missing?: readonly MissingPart[];
  /** The remote sources of its stacks. Without it, each is an error. */
  readonly catalogs?: Catalogs | undefined;
}

/** A fetched package that holds templates of units and stacks. */
export interface Catalog {
  readonly kind: "found";
  /** The whole package, so that one template can name another. Give the same object for the same package. */
  readonly tree: SourceTree;
  /** The folder of `tree` that the address names. It need not exist. */
  readonly directory: string;
  /** What it resolved to. */
  readonly pin?: CatalogPins | undefined;
  /** The address of another folder of `tree`, at the same version. */
  addressOf(directory: string): string;
}

export type CatalogAnswer =
  | Catalog
  /** It is noted, and will have been fetched when the evaluation is repeated. */
  | { readonly kind: "pending" }
  | { readonly kind: "failed"; readonly reason: string };

/** The commit or digest that each catalog resolved to, by its address without folder and credentials. */
export type CatalogPins = Readonly<Record<string, string>>;

/** Answers for the sources of `unit` and `stack` blocks that are not local. A tree cannot wait for a server. */
export interface Catalogs {
  /** `address` is the block's `source`, such as `git::https://example.com/catalog.git//units/vpc?ref=v1`. */
  open(address: string): CatalogAnswer;
}
