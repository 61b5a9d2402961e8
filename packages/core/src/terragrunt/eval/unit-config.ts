import type { Value } from "../../hcl/values.ts";
import type { IamRole } from "./iam-role.ts";

type IfExists = "error" | "skip" | "overwrite" | "overwrite_terragrunt";
type IfDisabled = "skip" | "remove" | "remove_terragrunt";

export interface ExtraArguments {
  readonly name: string;
  readonly commands: readonly string[];
  readonly arguments: readonly string[];
  /** As written. The tool takes a relative path from its working directory. */
  readonly requiredVarFiles: readonly string[];
  readonly optionalVarFiles: readonly string[];
  readonly envVars: Readonly<Record<string, string>>;
}

export interface Hook {
  readonly name: string;
  readonly commands: readonly string[];
  readonly execute: readonly string[];
  readonly workingDir: string | undefined;
  readonly runOnError: boolean;
  readonly suppressStdout: boolean;
  /** The hook's `if`. */
  readonly enabled: boolean;
  /** Patterns in Go's syntax. Only error hooks have any. */
  readonly onErrors: readonly string[];
}

export interface TerraformSettings {
  /** As written. A relative path starts at the unit's directory. */
  readonly source: string | undefined;
  readonly extraArguments: readonly ExtraArguments[];
  readonly beforeHooks: readonly Hook[];
  readonly afterHooks: readonly Hook[];
  readonly errorHooks: readonly Hook[];
  readonly includeInCopy: readonly string[];
  readonly excludeFromCopy: readonly string[];
  readonly copyLockFile: boolean;
}

export interface RemoteState {
  readonly backend: string;
  readonly config: ReadonlyMap<string, Value>;
  readonly encryption: ReadonlyMap<string, Value> | undefined;
  readonly generate: { readonly path: string; readonly ifExists: IfExists } | undefined;
  readonly disableInit: boolean;
  readonly disableDependencyOptimization: boolean;
}

export interface GeneratedFile {
  readonly name: string;
  readonly path: string;
  readonly contents: string;
  readonly ifExists: IfExists;
  readonly ifDisabled: IfDisabled;
  readonly commentPrefix: string;
  readonly disableSignature: boolean;
  readonly disable: boolean;
  readonly hclFmt: boolean | undefined;
}

export interface RetryRule {
  readonly name: string;
  readonly patterns: readonly string[];
  readonly maxAttempts: number;
  readonly sleepSeconds: number;
}

export interface IgnoreRule {
  readonly name: string;
  /** A pattern that starts with `!` keeps a matching error from being ignored. */
  readonly patterns: readonly string[];
  readonly message: string | undefined;
  readonly signals: ReadonlyMap<string, Value>;
}

export interface ErrorRules {
  readonly retry: readonly RetryRule[];
  readonly ignore: readonly IgnoreRule[];
}

/** An `exclude` block whose condition holds. The older `skip = true` reads as one for every action. */
export interface Exclusion {
  /** Commands, `all` or `all_except_output`. */
  readonly actions: readonly string[];
  readonly excludeDependencies: boolean;
  /** Whether a run of this unit alone is skipped too. */
  readonly noRun: boolean;
}

export interface SourceLocation {
  readonly file: string;
  readonly line: number;
}

/** Something that only Terragrunt itself can do. */
export interface FallbackReason extends SourceLocation {
  /** Such as `the engine block` or `deep_merge()`. */
  readonly feature: string;
}

/** A unit's configuration with its includes merged. Every value is known. */
export interface UnitConfig {
  readonly terraform: TerraformSettings;
  readonly remoteState: RemoteState | undefined;
  readonly generate: readonly GeneratedFile[];
  readonly inputs: ReadonlyMap<string, Value>;
  /** Where an input is set. */
  inputLocation(name: string): SourceLocation | undefined;
  settingLocation(setting: "source" | "backend"): SourceLocation;
  /** Absolute directories, from `dependencies` and from each enabled `dependency`. */
  readonly dependencies: readonly string[];
  readonly errors: ErrorRules | undefined;
  readonly exclusion: Exclusion | undefined;
  readonly preventDestroy: boolean;
  /** With the flags laid over it. */
  readonly iamRole: IamRole | undefined;
  readonly downloadDir: string | undefined;
  readonly terraformBinary: string | undefined;
  readonly terraformVersionConstraint: string | undefined;
  readonly terragruntVersionConstraint: string | undefined;
}

export function excludes(exclusion: Exclusion | undefined, command: string): boolean {
  return (exclusion?.actions ?? []).some(
    (action) => action === "all" || action === command || (action === "all_except_output" && command !== "output"),
  );
}
