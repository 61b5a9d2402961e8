/** A part of what reaches the tool. */
export type Part =
  /** It is new, renamed or broken. */
  | "unit"
  /** Its entry in `projects.yml`. */
  | "entry"
  | "inputs"
  | "generated-file"
  | "module-file"
  | "data-file"
  | "var-file"
  /** A hook, a `run_cmd` or a script that one of them may read. */
  | "hook"
  | "arguments"
  | "backend"
  | "source"
  | "dependencies"
  | "tool"
  | "env"
  /** Any other attribute or block of a Terragrunt configuration, such as `iam_role`. */
  | "setting"
  /** `steps` in `projects.yml`, or a file that a step or a policy gate may read. */
  | "steps"
  /** Its entry under `environments`. */
  | "environment";

/** Why a unit must be planned. */
export type Obstacle =
  /** `names` are those of inputs, blocks or files. No value is given, since one may be a secret. */
  | { readonly kind: "differs"; readonly part: Part; readonly names: readonly string[] }
  /** `cause` is the function or feature that keeps the two sides from being compared. */
  | { readonly kind: "unknown"; readonly part: Part; readonly cause: string };

/** Whether all that reaches a unit's tool is the same at the merge base and the head, given the same upstream outputs. */
export type Proof =
  /** `upstream` are the impacted units that it depends on directly, or whose outputs it may read in any way. */
  | { readonly kind: "same"; readonly upstream: readonly string[] }
  | { readonly kind: "unproven"; readonly obstacles: readonly Obstacle[] };

/** One for each impacted unit, by its label. It says nothing of the ledger, nor of what the pull request has applied. */
export type Proofs = ReadonlyMap<string, Proof>;
