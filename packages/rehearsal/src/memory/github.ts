import type { PullRequest } from "@tf-pr-ops/core/decide/admission";
import type { CheckContent } from "@tf-pr-ops/core/report/checks";
import type { TeamFault } from "@tf-pr-ops/core/stored/approvers";
import type { Check, Checks, Comment, Comments, Issues, PullRequests } from "@tf-pr-ops/tfpr/ports/github";

export interface MemoryPull {
  readonly number: number;
  state: PullRequest["state"];
  head: { readonly sha: string };
  pushedAt: number;
  approved: boolean;
  approvedAt: number;
  /** The standing approvals of people other than its usual reviewer, each with its time. */
  readonly approvers: Map<string, number>;
}

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** One repository's GitHub as plain data, for histories that are too many to play over HTTP. */
export class MemoryGitHub {
  readonly pulls = new Map<number, MemoryPull>();
  comments: Mutable<Comment & { pr: number; runId: number }>[] = [];
  readonly checks: Mutable<Check & { sha: string; title: string }>[] = [];
  readonly issues: { number: number; title: string; body: string; open: boolean }[] = [];
  /** The run that holds each pull request's concurrency group. */
  readonly holders = new Map<number, number>();
  /** The members of each `ORG/TEAM`, or why they cannot be told. */
  readonly teams = new Map<string, readonly string[] | TeamFault>();
  tip = "";
  pushedAt = 0;
  /** Never gives the same time twice, so a time also serves as an id. */
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  pullsPort(): PullRequests {
    const pull = (pr: number): MemoryPull => existing(this.pulls.get(pr));
    return {
      get: async (pr) => {
        const { state, head } = pull(pr);
        return {
          number: pr,
          state,
          author: "writer",
          head: head.sha,
          branch: String(pr),
          baseRef: "main",
          fromFork: false,
          pushedAt: this.pushedAt,
        };
      },
      listOpen: async () =>
        [...this.pulls.values()].filter(({ state }) => state === "open").map(({ number }) => number),
      listUnmerged: async () =>
        [...this.pulls.values()]
          .filter(({ state }) => state === "closed")
          .map(({ number, head }) => ({ number, head: head.sha }))
          .reverse(),
      branchTip: async () => this.tip,
      lastPush: async (branch) => ({ after: pull(Number(branch)).head.sha, at: pull(Number(branch)).pushedAt }),
      permission: async (login) => (login === "reader" ? "read" : "write"),
      reviewDecision: async (pr) => (pull(pr).approved ? "APPROVED" : "REVIEW_REQUIRED"),
      approvals: async (pr) => [
        ...(pull(pr).approved ? [{ login: "reviewer", at: pull(pr).approvedAt }] : []),
        ...[...pull(pr).approvers].map(([login, at]) => ({ login, at })),
      ],
      membersAmong: async (team, logins) => {
        const members = this.teams.get(team) ?? "not-found";
        if (typeof members === "string") return { kind: "unchecked", why: members };
        return { kind: "checked", members: logins.filter((login) => members.includes(login)) };
      },
      runCreatedAt: async (runId) => runId,
      activeRun: async (pr) => this.holders.get(pr),
    };
  }

  commentsPort(runId: number): Comments {
    return {
      list: async (pr) => this.comments.filter((comment) => comment.pr === pr).map((comment) => ({ ...comment })),
      // Its clock counts events, so no hour holds two.
      lastHour: async () => ({ comments: [], requestsLeft: undefined }),
      post: async (pr, body) => {
        const at = this.#now();
        const comment = { id: String(at), url: `/comments/${at}`, pr, body, at, editedAt: at, runId };
        this.comments.push(comment);
        return { ...comment };
      },
      edit: async (edits) => {
        for (const { id, body } of edits) {
          const comment = this.comments.find((each) => each.id === id);
          if (!comment) throw new Error(`There is no comment ${id}.`);
          Object.assign(comment, { body, editedAt: this.#now() });
        }
      },
      remove: async (id) => {
        this.comments = this.comments.filter((comment) => comment.id !== id);
      },
      react: async () => {},
    };
  }

  checksPort(runId: number): Checks {
    const byId = (id: number): MemoryGitHub["checks"][number] => existing(this.checks.find((check) => check.id === id));
    const shown = ({ conclusion, title, summary }: CheckContent) => ({ conclusion, title, summary });
    return {
      list: async (sha) => this.checks.filter((check) => check.sha === sha).map((check) => ({ ...check })),
      create: async (sha, name, content) => {
        const id = this.#now();
        this.checks.push({
          id,
          nodeId: String(id),
          sha,
          name,
          runId,
          startedAt: id,
          outdated: false,
          ...shown(content),
        });
        return id;
      },
      update: async (id, content) => {
        if (byId(id).conclusion && !content.conclusion) throw new Error("A completed check cannot reopen.");
        Object.assign(byId(id), shown(content));
      },
      close: async (rows, as, title) => {
        const outdated = as === "outdated";
        for (const { id, summary } of rows)
          Object.assign(byId(id), { conclusion: outdated ? "neutral" : "failure", outdated, title, summary });
      },
    };
  }

  issuesPort(): Issues {
    const change = async (issue: number, fields: Partial<MemoryGitHub["issues"][number]>): Promise<void> => {
      Object.assign(existing(this.issues.find(({ number }) => number === issue)), fields);
    };
    return {
      listOpen: async () => this.issues.filter(({ open }) => open).map((issue) => ({ ...issue })),
      open: async (title, body) => {
        this.issues.push({ number: this.#now(), title, body, open: true });
      },
      refresh: (issue, title, body) => change(issue, { title, body }),
      close: (issue, body) => change(issue, { body, open: false }),
    };
  }
}

export function existing<T>(record: T | undefined): T {
  if (record === undefined) throw new TypeError("The product asked for a record that does not exist.");
  return record;
}
