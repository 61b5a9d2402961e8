import type { LfsPointer } from "@tf-pr-ops/core/tree/external-parts";
import type { FetchedCatalogs } from "@tf-pr-ops/runner/sources/catalogs";
import type { BlobStore } from "./blob-store.ts";

/** A commit that gives files to a tree: the repository's own, or a submodule's. */
export interface Origin {
  /** Where its files lie in the tree. */
  readonly path: string;
  /** A repository on this machine that has the commit. */
  readonly dir: string;
  readonly commit: string;
  /** Undefined for the repository itself. */
  readonly url: string | undefined;
  readonly blobs: BlobStore;
}

export interface Submodule {
  readonly kind: "submodule";
  readonly path: string;
  readonly commit: string;
  readonly parent: Origin;
}

export interface LfsFile extends LfsPointer {
  readonly kind: "lfs";
  readonly path: string;
  readonly parent: Origin;
}

export type Part = Submodule | LfsFile;

/** A thing, or why it cannot be had and what to do about that. */
export type Found<T> = T | { readonly reason: string };

/** Where submodules, LFS files and the catalogs of stacks come from. */
export interface PartSource {
  submodule(submodule: Submodule): Promise<Found<Pick<Origin, "dir" | "url">>>;
  /** Gets the contents of files of one commit, and tells for each where it is on disk. */
  lfs(parent: Origin, files: readonly LfsFile[]): Promise<(file: LfsFile) => Found<{ readonly stored: string }>>;
  readonly catalogs?: FetchedCatalogs | undefined;
  /** Set where a missing part is no fault. It is then taken for empty, and this is told. */
  readonly onMissing?: ((message: string) => void) | undefined;
}
