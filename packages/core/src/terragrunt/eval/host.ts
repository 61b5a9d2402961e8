import type { System } from "../../hcl/scope.ts";
import type { Value } from "../../hcl/values.ts";
import type { PlannedOutputs } from "../../terraform/planned-outputs.ts";
import type { IamRole, RoleSettings } from "./iam-role.ts";

/** What the command line and the environment tell a configuration. */
export interface Invocation {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The tool's command, such as `plan`, or `render`. */
  readonly command: string;
  /** The tool's whole argument list, the command first. */
  readonly args: readonly string[];
  /** From `--feature name=value`. */
  readonly features: ReadonlyMap<string, string>;
  /** From `--source`. */
  readonly sourceOverride?: string | undefined;
  /** As Go names it: `linux`, `darwin`, `windows`. */
  readonly platform: string;
}

/** What discovery takes to be run, unless it is told. */
export const A_PLAN: Invocation = { env: {}, command: "plan", args: ["plan"], features: new Map(), platform: "linux" };

export interface CommandRequest {
  readonly argv: readonly string[];
  readonly directory: string;
  /** The output is a secret, to be kept out of the log. */
  readonly quiet: boolean;
}

export type CommandResult =
  { readonly ok: true; readonly stdout: string } | { readonly ok: false; readonly error: string };

export type AwsField = "accountId" | "accountAlias" | "arn" | "userId";

/** A value that takes a credential, and so is fetched between two evaluations. */
export type Lookup =
  | { readonly kind: "aws"; readonly field: AwsField; readonly role: IamRole | undefined }
  | { readonly kind: "sops"; readonly path: string };

export type LookupResult =
  | { readonly kind: "found"; readonly text: string }
  | { readonly kind: "failed"; readonly error: string }
  /** It could not even be tried, so it is left to Terragrunt. */
  | { readonly kind: "unavailable"; readonly reason: string };

export function lookupKey(lookup: Lookup): string {
  return JSON.stringify(lookup);
}

/** All that running a unit needs from outside core. */
export interface RunHost extends Invocation {
  readonly system: System;
  /** For `get_working_dir`: the folder in which the tool will run. */
  workingDirectory(configPath: string, source: string | undefined): string;
  /** For `run_cmd`. The resolver caches the results. */
  runCommand(request: CommandRequest): CommandResult;
  /** The outputs of the unit with this configuration file: empty when it has no state, undefined until fetched. */
  outputs(configPath: string): ReadonlyMap<string, Value> | undefined;
  /** What its outputs will be, if it is applied first and has been planned. Asked only once `outputs` has answered. */
  plannedOutputs?(configPath: string): PlannedOutputs | undefined;
  /** Undefined until it has been fetched. */
  lookUp(lookup: Lookup): LookupResult | undefined;
  /** From `--iam-assume-role` and the flags beside it. */
  readonly roleFlags?: RoleSettings | undefined;
  /** False when a mock must not stand in for missing state, whatever the configuration allows. */
  readonly mockMissingState: boolean;
}
