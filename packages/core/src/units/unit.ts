export type EngineChoice = "auto" | "native" | "terragrunt";

/** What it takes to run one unit. `dir` is relative to the repository's root. */
export type UnitRef =
  | { readonly kind: "terragrunt"; readonly label: string; readonly dir: string }
  | {
      readonly kind: "plain";
      readonly label: string;
      readonly dir: string;
      readonly workspace?: string | undefined;
      /** Relative to `dir`. */
      readonly varFiles: readonly string[];
    };
