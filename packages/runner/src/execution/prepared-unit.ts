import type { ModuleFacts } from "@tf-pr-ops/core/terraform/module";
import type { UnitConfig } from "@tf-pr-ops/core/terragrunt/eval/unit-config";
import type { Binary } from "./binary.ts";

/** The part of a unit's configuration that says how to run the tool. */
export type RunConfig = Pick<
  UnitConfig,
  "terraform" | "remoteState" | "generate" | "inputs" | "errors" | "preventDestroy" | "iamRole" | "downloadDir"
>;

/** A root module on disk, ready for the tool. */
export interface PreparedUnit {
  /** The unit's own directory. */
  readonly directory: string;
  /** Where the tool runs: the working copy, or a plain root's own directory. */
  readonly workingDir: string;
  readonly config: RunConfig;
  readonly binary: Binary;
  readonly module: ModuleFacts;
  /** Changes when a file of the working copy is written again. */
  readonly revision?: string;
  /** For a remote source: its commit, or its archive's SHA-256. */
  readonly sourceId?: string | undefined;
  /** In a copy for review: the variables that it gives an unknown value. */
  readonly waitingInputs?: readonly string[] | undefined;
}

/** How a module runs when no Terragrunt file says anything about it. */
export const NO_CONFIG: RunConfig = {
  terraform: {
    source: undefined,
    extraArguments: [],
    beforeHooks: [],
    afterHooks: [],
    errorHooks: [],
    includeInCopy: [],
    excludeFromCopy: [],
    copyLockFile: false,
  },
  remoteState: undefined,
  generate: [],
  inputs: new Map(),
  errors: undefined,
  preventDestroy: false,
  iamRole: undefined,
  downloadDir: undefined,
};
