import picomatch from "picomatch";
import type { Refusal } from "../stored/refusal.ts";
import type { CommandName, Request } from "../stored/request.ts";
import type { RunSettings } from "../stored/settings.ts";
import type { Command } from "./parse-command.ts";
import { rulesFor } from "./run-policy.ts";

export type Permission = "admin" | "write" | "read" | "none";

export interface PullRequest {
  readonly number: number;
  readonly state: "open" | "closed" | "merged";
  readonly author: string;
  readonly head: string;
  readonly branch: string;
  readonly baseRef: string;
  readonly fromFork: boolean;
  /** The last push to any branch of the head's repository. */
  readonly pushedAt: number;
}

const TRUSTED_ASSOCIATIONS = ["OWNER", "MEMBER", "COLLABORATOR"];

export function canWrite(permission: Permission): boolean {
  return permission === "write" || permission === "admin";
}

/** Write permission passes whatever the association, because GitHub shows a private member's as `NONE`. */
export function refuseAuthor(command: CommandName, association: string, permission: Permission): Refusal | undefined {
  if (canWrite(permission)) return undefined;
  if (!TRUSTED_ASSOCIATIONS.includes(association)) return { kind: "untrusted-author" };
  return rulesFor(command).needsWrite ? { kind: "needs-write", command } : undefined;
}

/** Whoever may plan may not yet make a request. */
export function refuseAdding({ name: command, added }: Command, permission: Permission): Refusal | undefined {
  return added && !canWrite(permission) ? { kind: "needs-write", command, flag: "--add" } : undefined;
}

export function refusePullRequest(command: CommandName, pr: PullRequest): Refusal | undefined {
  if (pr.fromFork) return { kind: "fork" };
  return rulesFor(command).needsOpenPullRequest ? refuseClosed(pr) : undefined;
}

function refuseClosed({ state }: PullRequest): Refusal | undefined {
  return state === "open" ? undefined : { kind: "closed", merged: state === "merged" || undefined };
}

/** The latest push to a branch. */
export interface Push {
  readonly after: string;
  readonly at: number;
}

/**
 * A comment names no commit, so the head must be shown to have stood since before the comment. That it stood at some
 * earlier time shows nothing, since a branch can be reset.
 */
export function refuseLatePush(pr: PullRequest, commentedAt: number, last: Push | undefined): Refusal | undefined {
  const pinned = pr.pushedAt <= commentedAt || (last?.after === pr.head && last.at <= commentedAt);
  return pinned ? undefined : { kind: "moved", head: pr.head };
}

/** A closed pull request whose apply is still running keeps its locks. Its own release waits behind that run. */
export function isAbandoned(holder: { readonly state: PullRequest["state"]; readonly running: boolean }): boolean {
  return holder.state !== "open" && !holder.running;
}

/** For a job that has waited in the queue. */
export function refuseStale(request: Request, pr: PullRequest): Refusal | undefined {
  if (pr.state !== "open") return refuseClosed(pr);
  if (pr.head !== request.head) return { kind: "moved", head: pr.head };
  return pr.baseRef === request.baseRef ? undefined : { kind: "new-base" };
}

export function refuseForce(request: Request, rule: RunSettings["apply"]["force"]): Refusal | undefined {
  if (!request.force || rule === "write" || (rule === "admin" && request.byAdmin)) return undefined;
  return { kind: "force-forbidden", rule };
}

/** `allowed` must come from the default branch: anyone who can push could write another branch's settings. */
export function refuseBranch(request: Request, allowed: readonly string[]): Refusal | undefined {
  const { baseRef, defaultBranch } = request;
  if (baseRef === defaultBranch || allowed.some((glob) => picomatch.isMatch(baseRef, glob))) return undefined;
  return { kind: "wrong-base", baseRef, defaultBranch };
}
