/** One path that differs between two commits. A rename is two of them. */
export interface ChangedPath {
  /** Relative to the repository's root. */
  readonly path: string;
  readonly status: "added" | "edited" | "deleted";
  /** A submodule's pointer stands for every path below it. */
  readonly submodule: boolean;
  /** A checkout gives it other bytes than before, which neither tree shows. */
  readonly isConverted?: boolean;
  /** For a file that a stack generates, or that is only converted: the changed files that make it differ. */
  readonly causes?: readonly string[];
}
