import picomatch from "picomatch";
import { code, shortSha } from "../report/markdown.ts";
import type { Request } from "../stored/request.ts";
import type { Refusal } from "../stored/results.ts";
import type { RunSettings } from "../stored/settings.ts";
import type { CommandName } from "./command.ts";

export type Permission = "admin" | "write" | "read" | "none";

export interface PullRequest {
  readonly number: number;
  readonly state: "open" | "closed" | "merged";
  readonly head: string;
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
export function refuseAuthor(name: CommandName, association: string, permission: Permission): Refusal | undefined {
  if (canWrite(permission)) return undefined;
  if (!TRUSTED_ASSOCIATIONS.includes(association)) {
    return {
      reason: "only owners, members and collaborators can run commands",
      advice: "Ask a maintainer to run it.",
    };
  }
  if (name === "plan" || name === "help") return undefined;
  return {
    reason: "it needs write permission on this repository",
    advice: `Ask someone with write or admin permission to comment ${code(`/${name}`)}.`,
  };
}

export const FORK: Refusal = {
  reason: "pull requests from forks are not planned",
  advice: "A plan runs the branch's code with cloud credentials. Push the branch to this repository and open it again.",
};

const CLOSED: Refusal = { reason: "the pull request is closed", advice: "Reopen it, or open a new one." };

export function refusePullRequest(name: CommandName, pr: PullRequest): Refusal | undefined {
  if (pr.fromFork) return FORK;
  return pr.state !== "open" && name !== "unlock" ? CLOSED : undefined;
}

function moved(head: string): Refusal {
  return {
    reason: "the pull request has moved to a new commit",
    advice: `Review the plan for ${shortSha(head)}, then comment again.`,
  };
}

/**
 * A comment names no commit, so the head must be shown to be older than the comment: either nothing has been pushed
 * since, or one of our checks stood on that head already.
 */
export function refuseLatePush(
  pr: PullRequest,
  commentedAt: number,
  checksStartedAt: readonly number[],
): Refusal | undefined {
  const pinned = pr.pushedAt <= commentedAt || checksStartedAt.some((at) => at <= commentedAt);
  return pinned ? undefined : moved(pr.head);
}

/** For a job that has waited in the queue. */
export function refuseStale(request: Request, pr: PullRequest): Refusal | undefined {
  if (pr.state !== "open") return CLOSED;
  if (pr.head !== request.head) return moved(pr.head);
  if (pr.baseRef === request.baseRef) return undefined;
  return { reason: "the pull request has a new base branch", advice: "Review the new plan, then comment again." };
}

export function refuseForce(request: Request, rule: RunSettings["apply"]["force"]): Refusal | undefined {
  if (!request.force || rule === "write" || (rule === "admin" && request.byAdmin)) return undefined;
  return {
    reason: rule === "never" ? "--force is turned off" : "--force needs admin permission",
    advice: `The base branch sets ${code(`apply.force: ${rule}`)}. Comment \`/plan\`, review it, then \`/apply\`.`,
  };
}

/** `allowed` must come from the default branch: anyone who can push could write another branch's settings. */
export function refuseBranch(request: Request, allowed: readonly string[]): Refusal | undefined {
  const { baseRef, defaultBranch } = request;
  if (baseRef === defaultBranch || allowed.some((glob) => picomatch.isMatch(baseRef, glob))) return undefined;
  return {
    reason: "the pull request does not target the default branch",
    advice: `Change its base to ${code(defaultBranch)}, or list ${code(baseRef)} under \`apply.branches\` in that branch's \`projects.yml\`.`,
  };
}

export function behindRefusal(baseRef: string): Refusal {
  return {
    reason: "branch is behind its base",
    advice: `Applying it would undo work that is already merged, so \`--force\` does not override this. Update the branch from ${code(baseRef)}, review the new plan, then \`/apply\`.`,
  };
}
