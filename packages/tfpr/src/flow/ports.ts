import type { Permission, PullRequest } from "@tf-pr-ops/core/decide/admission";
import type { ReviewDecision } from "@tf-pr-ops/core/decide/approval";
import type { Redactor } from "@tf-pr-ops/core/plan/redactor";
import type { CheckContent } from "@tf-pr-ops/core/report/checks";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { Lock } from "@tf-pr-ops/core/stored/lock-row";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { Stage } from "@tf-pr-ops/core/stored/settings";
import type { StepResult } from "@tf-pr-ops/core/stored/step-result";
import type { PlanAttempt, PlanRequest, SavedPlan } from "@tf-pr-ops/runner/saved-plan/planner";

export interface PullRequests {
  get(pr: number): Promise<PullRequest>;
  listOpen(): Promise<number[]>;
  branchTip(branch: string): Promise<string>;
  permission(login: string): Promise<Permission>;
  reviewDecision(pr: number): Promise<ReviewDecision>;
  /** Each reviewer's approval, unless a later review of theirs replaced it. */
  approvals(pr: number): Promise<{ login: string; at: number }[]>;
  runCreatedAt(runId: number): Promise<number>;
  /** The run that holds the pull request's concurrency group. */
  activeRun(pr: number): Promise<number | undefined>;
}

export interface Comment {
  readonly id: string;
  readonly url: string;
  readonly body: string;
  readonly at: number;
}

export interface CommentEdit {
  readonly id: string;
  readonly body: string;
  readonly minimize?: boolean;
}

export interface Comments {
  /** Only the workflow's own comments, oldest first. */
  list(pr: number): Promise<Comment[]>;
  /** Safe to repeat only when `body` is unlike every earlier comment. */
  post(pr: number, body: string): Promise<Comment>;
  edit(edits: readonly CommentEdit[]): Promise<void>;
  remove(id: string): Promise<void>;
  react(commentId: number, reaction: "eyes" | "confused"): Promise<void>;
}

export interface Check {
  readonly id: number;
  readonly nodeId: string;
  readonly name: string;
  readonly runId: number | undefined;
  readonly startedAt: number;
  /** Absent while it runs. */
  readonly conclusion: string | undefined;
  readonly title: string;
  readonly summary: string;
}

export interface Checks {
  /** Only this product's own checks, oldest first. */
  list(sha: string): Promise<Check[]>;
  create(sha: string, name: string, content: CheckContent): Promise<number>;
  update(id: number, content: CheckContent): Promise<void>;
  /** Completes rows under a new title, in few requests. They keep their summaries. */
  retire(rows: readonly Check[], conclusion: "neutral" | "failure", title: string): Promise<void>;
}

export type GateEntry = Pick<Check, "id" | "runId" | "conclusion">;

/** Where the merge gate is published: a check, or a commit status. */
export interface GateChannel {
  /** Oldest first. */
  list(sha: string): Promise<GateEntry[]>;
  add(sha: string, content: CheckContent): Promise<void>;
  finish(sha: string, entry: GateEntry, content: CheckContent): Promise<void>;
}

export interface Issues {
  /** Only the workflow's own. */
  listOpen(): Promise<{ number: number; body: string }[]>;
  open(title: string, body: string): Promise<void>;
  refresh(issue: number, title: string, body: string): Promise<void>;
  close(issue: number, body: string): Promise<void>;
}

export interface StoredLock extends Lock {
  readonly etag: string;
}

/** Every write is conditional, and gives false when another writer came first. */
export interface LockStore {
  list(): Promise<StoredLock[]>;
  get(label: string): Promise<StoredLock | undefined>;
  insert(lock: Lock): Promise<boolean>;
  replace(previous: StoredLock, lock: Lock): Promise<boolean>;
  remove(lock: StoredLock): Promise<boolean>;
}

export interface Repository {
  /** A branch's tip as the checkout has it. */
  tip(branch: string): Promise<string>;
  assess(base: string, head: string, keep: readonly string[]): Promise<Impact>;
  assessAll(ref: string): Promise<Impact>;
  unitsThatDiffer(from: string, to: string, labels: readonly string[]): Promise<string[]>;
}

/** The tools of one job. */
export interface Workbench {
  plan(request: PlanRequest): Promise<PlanAttempt>;
  readJson(plan: SavedPlan): Promise<string>;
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
  open(title: string): { write(text: string): void; close(): void };
  summarize(markdown: string): Promise<void>;
}

export interface Options {
  readonly allowUnreviewed: boolean;
  readonly minimizeOutdated: boolean;
  readonly digestKey: string | undefined;
  /** The values in `TFPR_ENV`. */
  readonly secrets: readonly string[];
  /** Why there is no lock store, when there is none. */
  readonly locksOff: string | undefined;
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
  readonly gate: GateChannel;
  readonly issues: Issues;
  readonly locks: LockStore | undefined;
  readonly repository: Repository;
  readonly artifacts: Artifacts;
  readonly log: JobLog;
  readonly redactor: Redactor;
  readonly signal: AbortSignal;
  openWorkbench(manifest: Manifest, targets: readonly Target[]): Promise<Workbench>;
  now(): number;
}
