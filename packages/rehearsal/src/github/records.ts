import { matchesGlob } from "node:path";
import { canWrite } from "@tf-pr-ops/core/decide/admission";
import type { ChangedFile, Repository } from "./repository.ts";
import type { RepositorySettings } from "./settings.ts";

/** Whoever acts on GitHub. A bot's login is without `[bot]`, as GraphQL gives it. */
export interface Account {
  readonly id: number;
  readonly login: string;
  readonly type: "User" | "Bot";
}

export interface Person extends Account {
  readonly association: "OWNER" | "MEMBER" | "COLLABORATOR" | "NONE";
  readonly permission: "admin" | "write" | "read" | "none";
}

export const ACTIONS_BOT: Account = { id: 15368, login: "github-actions", type: "Bot" };
export const CHECKS_APP: Account = { id: 424242, login: "tf-pr-ops-checks", type: "Bot" };

export const PEOPLE = {
  writer: { id: 1, login: "writer", type: "User", association: "MEMBER", permission: "write" },
  admin: { id: 2, login: "admin", type: "User", association: "OWNER", permission: "admin" },
  reader: { id: 3, login: "reader", type: "User", association: "MEMBER", permission: "read" },
  outsider: { id: 4, login: "outsider", type: "User", association: "NONE", permission: "none" },
  "private-writer": { id: 5, login: "private-writer", type: "User", association: "NONE", permission: "write" },
} as const satisfies Record<string, Person>;

export type Role = keyof typeof PEOPLE;

/** A team's members by their login. One who is `pending` has only been invited. */
export type Team = Readonly<Record<string, "active" | "pending">>;

export interface Review {
  readonly id: number;
  readonly author: Person;
  state: "APPROVED" | "CHANGES_REQUESTED" | "DISMISSED";
  readonly sha: string;
  readonly submittedAt: string;
}

/** What issues and pull requests have in common, their numbers included. */
export interface Thread {
  readonly id: number;
  readonly number: number;
  readonly author: Account;
  readonly createdAt: string;
  title: string;
  body: string;
  state: "open" | "closed";
  stateReason?: string | undefined;
  labels: readonly string[];
}

export interface Pull extends Thread {
  readonly branch: string;
  readonly fork: boolean;
  /** Every commit that has been its head, oldest first. */
  readonly pushes: { readonly id: number; readonly sha: string; readonly message: string }[];
  readonly reviews: Review[];
  /** The teams on whose behalf somebody has reviewed. */
  readonly answeredTeams: number[];
  head: string;
  base: string;
  /** The base's tip at the last push: GitHub does not follow the base branch in between. */
  baseSha: string;
  merge?: { readonly id: number; readonly sha: string; readonly at: string };
}

export interface Comment {
  readonly id: number;
  readonly thread: number;
  readonly author: Account;
  readonly createdAt: string;
  readonly reactions: { readonly id: number; readonly content: string; readonly author: Account }[];
  body: string;
  edit?: { readonly by: Account; readonly at: string };
  minimizedAs?: string | undefined;
}

export interface CheckRun {
  readonly id: number;
  readonly app: Account;
  readonly sha: string;
  readonly startedAt: string;
  name: string;
  status: string;
  conclusion: string | null;
  completedAt: string | null;
  externalId: string;
  detailsUrl: string | null;
  title: string | null;
  summary: string | null;
  text: string | null;
}

export interface CommitStatus {
  readonly id: number;
  readonly author: Account;
  readonly sha: string;
  readonly createdAt: string;
  readonly context: string;
  readonly state: string;
  readonly description: string | null;
  readonly targetUrl: string | null;
}

/** One move of a branch. `before` is all zeros when it made the branch. */
export interface BranchMove {
  readonly id: number;
  readonly ref: string;
  readonly before: string;
  readonly after: string;
  readonly type: "branch_creation" | "push" | "force_push" | "pr_merge";
  readonly at: string;
}

export interface GroupMember {
  readonly runId: number;
  readonly runName: string;
  readonly status: "in_progress" | "pending";
}

const HOUR = 3_600_000;

/** All that GitHub knows of one repository. Lists are in order of creation, and ids rise across all of them. */
export class Records {
  readonly owner = "example";
  readonly name = "infrastructure";
  readonly fullName = `${this.owner}/${this.name}`;
  readonly id: number;
  readonly repository: Repository;
  readonly people: Person[] = Object.values(PEOPLE);
  /** The organization's teams, by their slug. */
  readonly teams = new Map<string, Team>();
  readonly pulls: Pull[] = [];
  readonly issues: Thread[] = [];
  readonly comments: Comment[] = [];
  readonly checks: CheckRun[] = [];
  readonly statuses: CommitStatus[] = [];
  readonly branchMoves: BranchMove[] = [];
  /** Commits on which a newer run has displaced the suite that holds the checks of the workflows' own token. */
  readonly displacedSuites = new Set<string>();
  /** When each run was created. */
  readonly runs = new Map<number, string>();
  readonly concurrencyGroups = new Map<string, readonly GroupMember[]>();
  requiredReviews = 1;
  settings: RepositorySettings = {};
  /** When any branch was last pushed to. */
  pushedAt: string;
  /** The stand-in's address, which serves as both the API's and the website's. */
  url = "";
  readonly #now: () => number;
  #skipped = 0;
  #lastId = 1_000_000;

  constructor(id: number, repository: Repository, now: () => number) {
    this.id = id;
    this.repository = repository;
    this.#now = now;
    this.pushedAt = this.timestamp();
  }

  nextId(): number {
    return ++this.#lastId;
  }

  /** Puts every later timestamp an hour further on. */
  skipAnHour(): void {
    this.#skipped += HOUR;
  }

  /** Now, or a time that a client read from its own clock, which knows nothing of the skipped hours. */
  timestamp(fromClient?: string): string {
    const time = fromClient === undefined ? this.#now() : Date.parse(fromClient);
    return new Date(time + this.#skipped).toISOString().replace(/\.\d+/, "");
  }

  pull(number: number): Pull | undefined {
    return this.pulls.find((pull) => pull.number === number);
  }

  thread(number: number): Thread | undefined {
    return this.pull(number) ?? this.issues.find((issue) => issue.number === number);
  }

  person(login: string): Person | undefined {
    return this.people.find((person) => person.login === login);
  }

  changedFiles(pull: Pull): ChangedFile[] {
    return this.repository.changes(pull.baseSha, pull.head);
  }

  /** The ruleset asks each team whose files are changed, until one of its members reviews. */
  requestedTeams(pull: Pull): number[] {
    return (this.settings.requiredReviewers ?? [])
      .filter(({ file_patterns: patterns }) =>
        this.changedFiles(pull).some(({ filename }) => patterns.some((pattern) => matchesGlob(filename, pattern))),
      )
      .map(({ reviewer }) => reviewer.id)
      .filter((team) => !pull.answeredTeams.includes(team));
  }

  /** It takes no notice of a ruleset's required reviewers, nor of anyone who cannot write. */
  reviewDecision(pull: Pull): "APPROVED" | "CHANGES_REQUESTED" | "REVIEW_REQUIRED" | null {
    if (this.requiredReviews === 0) return null;
    const byWriters = pull.reviews.filter(({ author }) => canWrite(author.permission));
    const standing = [...new Map(byWriters.map((review) => [review.author.login, review.state])).values()];
    if (standing.includes("CHANGES_REQUESTED")) return "CHANGES_REQUESTED";
    return standing.filter((state) => state === "APPROVED").length >= this.requiredReviews
      ? "APPROVED"
      : "REVIEW_REQUIRED";
  }
}
