import type { Permission, PullRequest, Push } from "@tf-pr-ops/core/decide/admission";
import type { ReviewDecision } from "@tf-pr-ops/core/decide/approval";
import type { TeamAnswer } from "@tf-pr-ops/core/decide/approvers";
import type { RecentUse } from "@tf-pr-ops/core/decide/write-budget";
import type { CheckContent } from "@tf-pr-ops/core/report/checks";
export interface PullRequests {
  get(pr: number): Promise<PullRequest>;
  listOpen(): Promise<number[]>;
  /** Of the hundred closed ones that were updated last, those that were not merged, the latest first. */
  listUnmerged(): Promise<Pick<PullRequest, "number" | "head">[]>;
  branchTip(branch: string): Promise<string>;
  lastPush(branch: string): Promise<Push | undefined>;
  permission(login: string): Promise<Permission>;
  /** By the base branch's protection and all its rulesets. Null when they require no review of this pull request. */
  reviewDecision(pr: number): Promise<ReviewDecision>;
  /** Each reviewer's approval, unless a later review of theirs replaced it. */
  approvals(pr: number): Promise<{ login: string; at: number }[]>;
  /** Those of `logins` who are in `ORG/TEAM`, or in a team below it. */
  membersAmong(team: string, logins: readonly string[]): Promise<TeamAnswer>;
  runCreatedAt(runId: number): Promise<number>;
  /** The run that holds the pull request's concurrency group. */
  activeRun(pr: number): Promise<number | undefined>;
}

export interface Comment {
  readonly id: string;
  readonly url: string;
  readonly body: string;
  readonly at: number;
  /** When it was last written, by anyone. */
  readonly editedAt: number;
}

export interface CommentEdit {
  readonly id: string;
  readonly body: string;
  readonly minimize?: boolean;
}

export interface Comments {
  /** Only the workflow's own comments, oldest first. */
  list(pr: number): Promise<Comment[]>;
  /** Of every pull request and issue. */
  lastHour(): Promise<RecentUse>;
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
  /** Whether a later run has marked it as outdated. */
  readonly outdated: boolean;
  readonly summary: string;
}

export interface Checks {
  /** Only this product's own checks, oldest first. */
  list(sha: string): Promise<Check[]>;
  create(sha: string, name: string, content: CheckContent): Promise<number>;
  update(id: number, content: CheckContent): Promise<void>;
  /** Completes rows under a new title, in few requests: an outdated one as neutral. They keep their summaries. */
  close(rows: readonly Check[], as: "outdated" | "failed", title: string): Promise<void>;
}

export type GateEntry = Pick<Check, "id" | "runId" | "conclusion">;

/** Where the merge gate is published: a check, a commit status, or both. */
export interface MergeGate {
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
