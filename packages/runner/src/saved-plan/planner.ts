import type { CopySource, MoveProgress } from "@tf-pr-ops/core/plan/state-copy";
import type { State } from "@tf-pr-ops/core/plan/state-json";
import type { Awaited } from "@tf-pr-ops/core/plan/waiting";
import type { Operation } from "@tf-pr-ops/core/stored/operation";
import type { EngineChoice } from "@tf-pr-ops/core/stored/settings";
import type { ToolChoice, UnitRef } from "@tf-pr-ops/core/stored/unit";
import type { PlannedOutputs } from "@tf-pr-ops/core/terraform/planned-outputs";
import type { LongText } from "@tf-pr-ops/core/text/pieces";
import type { RunOptions } from "../execution/context.ts";

/** One child process: `title` is such as `tofu plan`, and `output` is both of its streams, without colour. */
export interface CommandLog {
  readonly title: string;
  readonly output: LongText;
}

export interface EngineUsed {
  readonly name: "native" | "terragrunt";
  /** Why the unit fell back to Terragrunt, if it did. */
  readonly reason?: string | undefined;
  /** Such as `OpenTofu 1.11.5`. */
  readonly tool: string;
}

export interface UpstreamPlan {
  readonly outputs: PlannedOutputs;
  /** False when the outputs that it knows may rest on a mock, or on a value that is about to change. */
  readonly isFirm: boolean;
}

/** A state in clear. It holds secrets, and must not leave the job. */
export interface StateFile {
  readonly text: string;
  readonly state: State;
}

/** Reads the state that a unit moves from. With `unlocked`, it throws while anyone holds that state's lock. */
export type OldState = (options: { readonly unlocked: boolean }) => Promise<CopySource>;

export interface PlanRequest {
  readonly unit: UnitRef;
  /**
   * A plan for `apply` is the first half of one `apply` or `destroy`, whose before hooks it runs. It never takes a mock
   * in place of missing state: it comes back deferred.
   */
  readonly purpose: "review" | "apply";
  readonly operation: Operation;
  /** For a review: the plan of a dependency that will be applied first, by its label. */
  readonly upstreamPlan?: ((label: string) => Promise<UpstreamPlan | undefined>) | undefined;
  /** For a review: leaves the state's own lock alone. */
  readonly withoutLock?: boolean | undefined;
  /** For a unit that moves. While its own state is empty it is planned on this one, which its apply copies first. */
  readonly oldState?: OldState | undefined;
}

export interface ApplyOutcome {
  readonly exitCode: number;
  readonly output: string;
}

export interface PlannedState {
  /** Undefined when the state is not lasting, or its address cannot be told. */
  readonly address: string | undefined;
  /** False when the state would vanish with the runner: in the checkout, a working copy, a cache or memory. */
  readonly lasting: boolean;
}

export interface StateContents {
  readonly address: string | undefined;
  /** One hash for each instance of a managed resource, of its address and its id. A copy of a state has the same. */
  readonly resources: readonly string[];
}

/** An initialized unit's state, whose lock can be released. */
export interface LockableState {
  readonly address: string | undefined;
  /** The backend's type. */
  readonly backend: string;
  release(id: string): Promise<{ readonly kind: "released" } | { readonly kind: "failed"; readonly error: string }>;
}

export interface SavedPlan {
  readonly kind: "planned";
  readonly engine: EngineUsed;
  /** Every command that ran, except those whose output is machine-readable and holds secrets. */
  readonly commands: readonly CommandLog[];
  /** What the plan command printed. */
  readonly output: LongText;
  /** A 0600 file outside the checkout, holding `show -json`. */
  readonly jsonPath: string;
  readonly warnings: readonly string[];
  /** Labels of the dependencies whose mocks stood in, wholly or in part. */
  readonly mocked: readonly string[];
  /** Labels of the dependencies whose outputs, real or mocked, were read. */
  readonly readsOutputsOf: readonly string[];
  /** Those of them whose firm plans gave every output that was read, known or unknown. */
  readonly plannedOn: readonly string[];
  /** Those of them that have an output which was read only once they are applied. */
  readonly awaits: readonly string[];
  /** What stood in for such outputs. It may hold secrets. */
  readonly awaited: Awaited;
  /** Why they could not be true unknowns. */
  readonly noUnknowns?: string | undefined;
  /** The dependency outputs that were read, as canonical JSON. It may hold secrets. */
  readonly upstreamOutputs: string;
  /** The sensitive values among those outputs and those of `terraform_remote_state`, and what sops decrypted. */
  readonly upstreamSecrets: readonly string[];
  /** The state that `init` chose, in the workspace that the plan used. */
  readonly state: PlannedState;
  /** What `tool`, `source`, each `provider ADDRESS` and each remote `module KEY` resolved to, alike on any runner. */
  readonly code: Readonly<Record<string, string>>;
  /** The flags, such as `-target`, that made the plan cover only part of the unit. */
  readonly narrowedBy: readonly string[];
  /** Whether its apply would move the state to another key, or encrypt it, which the plan does not show. */
  readonly reencrypts: boolean;
  /** Set for a unit that moves. */
  readonly move?: MoveProgress | undefined;
  /** Whether a hook runs after its apply. */
  readonly afterHook: boolean;
  /** Applies this very plan file, once and without retries. */
  apply(onLine: (line: string) => void): Promise<ApplyOutcome>;
  /** Ends an apply that has nothing to change as a success, which runs its after hooks. */
  endUnchanged(): Promise<ApplyOutcome>;
  /** Deletes the plan file and its JSON. An apply that has not ended fails first, and this gives what its hooks print. */
  discard(): Promise<readonly CommandLog[]>;
}

export type PlanAttempt =
  | SavedPlan
  /** The unit needs outputs that these dependencies do not have yet, and no mock may stand in. */
  | {
      readonly kind: "deferred";
      readonly waitsFor: readonly string[];
      /** What is missing and where it is needed, which also shows a mistyped name. */
      readonly reason: string;
      readonly noUnknowns?: string | undefined;
      readonly commands: readonly CommandLog[];
    }
  /** An `exclude` block or `skip` leaves the unit out of planning or of applying. Nothing ran. */
  | { readonly kind: "excluded" }
  | {
      readonly kind: "failed";
      readonly engine?: EngineUsed | undefined;
      readonly commands: readonly CommandLog[];
      /** The tool's error output, or our own message with its place and fix. Never a stack trace. */
      readonly error: string;
      /** Values known to be sensitive without a whole plan: those given to the unit, and those in what it did plan. */
      readonly secrets: readonly string[];
      /** Set when an unknown value may be the cause. */
      readonly onUnknowns?: boolean | undefined;
    };

export interface PlannerOptions extends Pick<RunOptions, "findSops" | "hide" | "warn" | "catalogPins"> {
  /** The checkout. */
  readonly root: string;
  /** The children's whole environment; `process.env` is not consulted. */
  readonly env: Readonly<Record<string, string>>;
  readonly engine: EngineChoice;
  /** Aborting interrupts the running children, and waits for them to release their state locks. */
  readonly signal: AbortSignal;
  /** Gives the path of the tool that the unit in `directory` names, or else that its pins choose. By default: PATH. */
  readonly findBinary?: ((directory: string, tool: ToolChoice | undefined) => Promise<string>) | undefined;
  /** Called when a unit falls back. Gives Terragrunt's path; by default it is looked up on PATH. */
  readonly findTerragrunt?: ((directory: string) => Promise<string>) | undefined;
}

/** Plans units into saved plan files. Those of different directories may run at once, and an apply refreshes what dependents read. */
export interface Planner {
  /** Puts a unit that a stack generates on disk, for what runs in its directory first. The calls below do so themselves. */
  generate(unit: UnitRef): Promise<void>;
  plan(request: PlanRequest): Promise<PlanAttempt>;
  /** Plans nothing, and leaves saved plans applicable. A state that is new or not lasting is empty. Throws if unsure. */
  readState(unit: UnitRef): Promise<StateContents>;
  /** The same state, whole. With `unlocked`, it throws while anyone holds its lock. */
  pullState(unit: UnitRef, options?: Parameters<OldState>[0]): Promise<StateFile>;
  /** What `upstreamSecrets` would hold, without a plan. Throws only if a source that exists cannot be read. */
  readSecrets(unit: UnitRef): Promise<readonly string[]>;
  openStateLock(unit: UnitRef): Promise<LockableState>;
  close(): Promise<void>;
}
