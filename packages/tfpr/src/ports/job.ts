import type { Clock } from "@tf-pr-ops/core/decide/clock";
import type { UnitVersion } from "@tf-pr-ops/core/decide/operation-rules";
import type { PinnedUnit } from "@tf-pr-ops/core/impact/compute";
import type { PlanJson } from "@tf-pr-ops/core/plan/plan-json";
import type { Redactor } from "@tf-pr-ops/core/plan/redactor";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { RunSettings, Stage } from "@tf-pr-ops/core/stored/settings";
import type { StepResult } from "@tf-pr-ops/core/stored/step-result";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import type { LongText } from "@tf-pr-ops/core/text/pieces";
import type { CatalogPins } from "@tf-pr-ops/core/tree/source-tree";
import type { OldState, PlanAttempt, Planner, PlanRequest, SavedPlan } from "@tf-pr-ops/runner/saved-plan/planner";
import type { Checks, Comments, Issues, MergeGate, PullRequests } from "./github.ts";
import type { Ledger } from "./ledger.ts";

export interface Repository {
  /** A branch's tip as the checkout has it. */
  tip(branch: string): Promise<string>;
  assess(base: string, head: string, pinned: readonly PinnedUnit[]): Promise<Impact>;
  /** Whether this job's `TF_CLI_ARGS*` name files, which `assess` then counts as reads. */
  readonly readsArgumentFiles?: boolean;
  /** From now on, these catalogs are taken at these commits. */
  pinCatalogs?(pins: CatalogPins): void;
  assessAll(ref: string): Promise<Impact>;
  /** The same for a commit that a pull request once applied, which the checkout may lack. */
  assessApplied(commit: string): Promise<Impact>;
  /** What one commit's `projects.yml` says. No unit is looked at. */
  settingsAt(ref: string): Promise<RunSettings>;
  unitsThatDiffer(from: string, to: string, labels: readonly string[]): Promise<string[]>;
}

/** Plans and applies the units of one job. */
export interface UnitExecutor {
  plan(request: PlanRequest): Promise<PlanAttempt>;
  readState(side: "base" | "head", unit: UnitRef): ReturnType<Planner["readState"]>;
  pullState(version: UnitVersion, unit: UnitRef, options?: Parameters<OldState>[0]): ReturnType<Planner["pullState"]>;
  /** The secrets that the base branch's version of a unit is given. */
  readBaseSecrets(unit: UnitRef): Promise<readonly string[]>;
  readHeadSecrets(unit: UnitRef): Promise<readonly string[]>;
  /** From the files that the target's plan is made on. */
  openStateLock(target: Target): ReturnType<Planner["openStateLock"]>;
  readJson(plan: SavedPlan): Promise<PlanJson>;
  runSteps(stage: Stage, target: Target, plan?: SavedPlan): Promise<StepResult[]>;
  close(): Promise<void>;
}

/** The folder that the composite actions upload and download. */
export interface Artifacts {
  read(name: string): Promise<string | undefined>;
  write(name: string, text: string): Promise<void>;
}

export interface JobLog {
  info(message: string): void;
  warn(message: string): void;
  /** A foldable group. Only one can be open at a time. */
  open(title: string): { write(text: LongText): void; close(): void };
  summarize(markdown: string): Promise<void>;
}

export interface Options {
  readonly allowUnreviewed: boolean;
  readonly minimizeOutdated: boolean;
  readonly digestKey: string | undefined;
  /** The values in `TFPR_ENV`. */
  readonly secrets: readonly string[];
  readonly locksDisabled: boolean;
  /** How many units a plan job runs at once. */
  readonly parallelism: number;
}

/** All that a step can reach. */
export interface Job {
  readonly run: { readonly id: number; readonly attempt: number; readonly number: number; readonly url: string };
  readonly url: string;
  readonly options: Options;
  readonly pulls: PullRequests;
  readonly comments: Comments;
  readonly checks: Checks;
  readonly mergeGate: MergeGate;
  readonly issues: Issues;
  /** Absent when locks are turned off, and in a job that cannot sign in to the Azure table. */
  readonly ledger: Ledger | undefined;
  readonly repository: Repository;
  readonly artifacts: Artifacts;
  readonly log: JobLog;
  readonly redactor: Redactor;
  /** Once it aborts, nothing more is to start. The executor sees to what is running. */
  readonly signal: AbortSignal;
  openExecutor(manifest: Manifest, targets: readonly Target[]): Promise<UnitExecutor>;
  readonly clock: Clock;
  /** Waits a random part of this time, so that jobs which collided do not collide again. */
  pause(seconds: number): Promise<void>;
}
