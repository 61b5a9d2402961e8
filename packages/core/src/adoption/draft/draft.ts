/** An item of `projects`, as it is written. */
export interface Entry {
  readonly dir: string;
  readonly label?: string | undefined;
  readonly workspace?: string | undefined;
  readonly tool?: string | undefined;
  readonly backend_config?: readonly string[];
  readonly var_files?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly watch?: readonly string[];
  readonly depends_on?: readonly string[];
}

export interface DraftedProject {
  readonly entry: Entry;
  /** Why it is written as a comment, for a person to finish. */
  readonly heldBecause?: string | undefined;
  /** Var files that it may need. */
  readonly offered?: readonly string[];
}

/** Something that a person must carry over or check, and what to do about it. */
export interface Remark {
  readonly what: string;
  readonly advice: string;
  /** The project that it is about, if any. */
  readonly label?: string | undefined;
}

export interface Draft {
  readonly projects: readonly DraftedProject[];
  /** Terragrunt units that must not run yet. */
  readonly excluded: readonly { readonly dir: string; readonly because: string }[];
  /** Pin files to write, by their paths from the root. */
  readonly pinFiles: Readonly<Record<string, string>>;
  readonly remarks: readonly Remark[];
}
