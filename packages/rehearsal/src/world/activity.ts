import { RehearsalError } from "../errors.ts";
import {
  type BranchMove,
  PEOPLE,
  type Person,
  type Pull,
  type Records,
  type Review,
  type Role,
} from "../github/records.ts";
import type { FileEdits } from "../github/repository.ts";
import { addComment } from "../github/threads.ts";
import { commentView, issueView } from "../github/views.ts";
import { mainEvent, pullEvent, reviewEvent, type WebhookEvent } from "./webhooks.ts";

export interface Push extends FileEdits {
  readonly pr: number;
  readonly title?: string | undefined;
}

export interface NewPullRequest extends Push {
  readonly base?: string | undefined;
  readonly fork?: boolean | undefined;
}

export interface Reset {
  readonly pr: number;
  readonly sha: string;
}

export interface NewComment {
  readonly pr: number;
  readonly body: string;
  readonly as?: Role | undefined;
}

export interface Reviewer {
  readonly as?: Role | undefined;
  /** The id of the ruleset's team on whose behalf they review. */
  readonly team?: number | undefined;
}

/** What people do on GitHub. Each method changes the records, and gives the event that GitHub would send, if any. */
export class Activity {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  open({ pr, title = `Change ${pr}`, base = "main", fork = false, ...edits }: NewPullRequest): WebhookEvent {
    const records = this.#records;
    if (records.thread(pr)) throw new RehearsalError(`#${pr} exists already. Give the pull request another number.`);
    const baseSha = records.repository.tip(base);
    const pull: Pull = {
      id: records.nextId(),
      number: pr,
      author: fork ? PEOPLE.outsider : PEOPLE.writer,
      createdAt: records.timestamp(),
      title,
      body: "",
      state: "open",
      labels: [],
      branch: `change-${pr}`,
      fork,
      pushes: [],
      reviews: [],
      answeredTeams: [],
      head: baseSha,
      base,
      baseSha,
    };
    this.#commit(pull, baseSha, edits, title);
    records.pulls.push(pull);
    return pullEvent(this.#records, pull, "opened");
  }

  push({ pr, title = "Revise the change", ...edits }: Push): WebhookEvent {
    const pull = this.#openPull(pr);
    return this.#commit(pull, pull.head, edits, title);
  }

  /** Replaces the branch with one commit on the base as it is now. */
  forcePush({ pr, title = "Rewrite the change", ...edits }: Push): WebhookEvent {
    const pull = this.#openPull(pr);
    return this.#commit(pull, this.#records.repository.tip(pull.base), edits, title, "force_push");
  }

  /** Force-pushes the branch back to a commit that was its head before. */
  reset({ pr, sha }: Reset): WebhookEvent | undefined {
    const pull = this.#openPull(pr);
    const earlier = pull.pushes.find((push) => push.sha === sha);
    if (!earlier) throw new RehearsalError(`${sha} has never been the head of #${pr}.`);
    return sha === pull.head ? undefined : this.#moveHead(pull, sha, earlier.message, "force_push");
  }

  update(pr: number): WebhookEvent | undefined {
    const { repository } = this.#records;
    const pull = this.#openPull(pr);
    const message = `Merge branch '${pull.base}' into ${pull.branch}`;
    const sha = repository.merge(pull.head, repository.tip(pull.base), "into", message);
    return sha === pull.head ? undefined : this.#moveHead(pull, sha, message, "push");
  }

  changeBase(pr: number, base: string): WebhookEvent {
    const pull = this.#openPull(pr);
    const changes = { base: { ref: { from: pull.base }, sha: { from: pull.baseSha } } };
    Object.assign(pull, { base, baseSha: this.#records.repository.tip(base) });
    return pullEvent(this.#records, pull, "edited", { changes });
  }

  /** The run that this starts skips every job, and still displaces the earlier ones. */
  retitle(pr: number, title: string): WebhookEvent {
    const pull = this.#openPull(pr);
    const changes = { title: { from: pull.title } };
    pull.title = title;
    this.#records.displacedSuites.add(pull.head);
    return pullEvent(this.#records, pull, "edited", { changes });
  }

  /** Without `as`, each review is by a further person, until there are as many as the branch requires. */
  review(pr: number, state: Exclude<Review["state"], "DISMISSED">, { as, team }: Reviewer = {}): WebhookEvent {
    const records = this.#records;
    const pull = this.#openPull(pr);
    const author = as ? PEOPLE[as] : this.#nextReviewer(pull);
    const review = { id: records.nextId(), author, state, sha: pull.head, submittedAt: records.timestamp() };
    pull.reviews.push(review);
    if (team !== undefined) pull.answeredTeams.push(team);
    return reviewEvent(this.#records, pull, "submitted", review);
  }

  /** Dismisses somebody's last review. */
  dismiss(pr: number, login: string): WebhookEvent {
    const pull = this.#openPull(pr);
    const review = pull.reviews.findLast(({ author }) => author.login === login);
    if (!review) throw new RehearsalError(`${login} has not reviewed #${pr}.`);
    review.state = "DISMISSED";
    return reviewEvent(this.#records, pull, "dismissed", review);
  }

  comment({ pr, body, as = "writer" }: NewComment): WebhookEvent {
    const records = this.#records;
    const issue = issueView(records, this.#pull(pr));
    const comment = commentView(records, addComment(records, pr, PEOPLE[as], body));
    return mainEvent(this.#records, "issue_comment", "ops", { action: "created", issue, comment }, PEOPLE[as]);
  }

  /** No caller listens for edits. */
  editComment(id: number, body: string, as: Role = "writer"): undefined {
    const comment = this.#records.comments.find((each) => each.id === id);
    if (!comment) throw new RehearsalError(`There is no comment ${id}.`);
    Object.assign(comment, { body, edit: { by: PEOPLE[as], at: this.#records.timestamp() } });
  }

  merge(pr: number): WebhookEvent {
    const records = this.#records;
    const pull = this.#openPull(pr);
    const sha = this.#mergeCommit(pull, `refs/heads/${pull.base}`);
    pull.merge = { id: records.nextId(), sha, at: records.timestamp() };
    return this.close(pr);
  }

  close(pr: number): WebhookEvent {
    const pull = this.#openPull(pr);
    pull.state = "closed";
    return { ...pullEvent(this.#records, pull, "closed"), workflow: "unlock" };
  }

  reopen(pr: number): WebhookEvent {
    const pull = this.#pull(pr);
    if (pull.merge || pull.state === "open") throw new RehearsalError(`#${pr} is open or merged, so it cannot reopen.`);
    pull.state = "open";
    return pullEvent(this.#records, pull, "reopened");
  }

  /** Puts the pull request in the merge queue. */
  mergeGroup(pr: number): WebhookEvent {
    const pull = this.#openPull(pr);
    const baseSha = this.#records.repository.tip(pull.base);
    const ref = `refs/heads/gh-readonly-queue/${pull.base}/pr-${pr}-${baseSha}`;
    const sha = this.#mergeCommit(pull, ref);
    const group = { head_sha: sha, head_ref: ref, base_sha: baseSha, base_ref: `refs/heads/${pull.base}` };
    return {
      ...mainEvent(this.#records, "merge_group", "plan", { action: "checks_requested", merge_group: group }),
      ref,
      sha,
    };
  }

  dispatch(workflow: "ops" | "drift", given: Readonly<Record<string, unknown>>, as: Role = "writer"): WebhookEvent {
    const inputs = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, String(value)]));
    return mainEvent(this.#records, "workflow_dispatch", workflow, { inputs, ref: "refs/heads/main" }, PEOPLE[as]);
  }

  schedule(): WebhookEvent {
    return mainEvent(this.#records, "schedule", "drift", { schedule: "0 0 * * *" });
  }

  #pull(pr: number): Pull {
    const pull = this.#records.pull(pr);
    if (!pull) throw new RehearsalError(`There is no pull request #${pr}. Open it first.`);
    return pull;
  }

  #openPull(pr: number): Pull {
    const pull = this.#pull(pr);
    if (pull.state !== "open") throw new RehearsalError(`#${pr} is ${pull.merge ? "merged" : "closed"} by now.`);
    return pull;
  }

  #nextReviewer({ reviews }: Pull): Person {
    const records = this.#records;
    const earlier = reviews.filter(({ author }) => !(author.login in PEOPLE));
    const seat = (earlier.length % Math.max(records.requiredReviews, 1)) + 1;
    const login = seat === 1 ? "reviewer" : `reviewer-${seat}`;
    const reviewer = records.person(login) ?? { ...PEOPLE.writer, id: records.nextId(), login };
    if (!records.people.includes(reviewer)) records.people.push(reviewer);
    return reviewer;
  }

  #commit(
    pull: Pull,
    parent: string,
    edits: FileEdits,
    title: string,
    type: BranchMove["type"] = "push",
  ): WebhookEvent {
    // The body keeps the same change, made twice within a second, from being the same commit.
    const message = `${title}\n\nPush ${pull.pushes.length + 1} to #${pull.number}.`;
    return this.#moveHead(pull, this.#records.repository.commit(parent, edits, message), title, type);
  }

  #moveHead(pull: Pull, sha: string, message: string, type: BranchMove["type"]): WebhookEvent {
    const { repository } = this.#records;
    const before = pull.head;
    Object.assign(pull, { head: sha, baseSha: repository.tip(pull.base) });
    pull.pushes.push({ id: this.#records.nextId(), sha, message });
    repository.setRef(`refs/pull/${pull.number}/head`, sha);
    if (!pull.fork) this.#setRef(`refs/heads/${pull.branch}`, sha, type);
    this.#mergeCommit(pull, `refs/pull/${pull.number}/merge`);
    return pullEvent(this.#records, pull, "synchronize", { before, after: sha });
  }

  #mergeCommit(pull: Pull, ref: string): string {
    const { repository } = this.#records;
    const sha = repository.merge(repository.tip(pull.base), pull.head, "from", `Merge pull request #${pull.number}`);
    this.#setRef(ref, sha, "pr_merge");
    return sha;
  }

  #setRef(ref: string, sha: string, type: BranchMove["type"]): void {
    const records = this.#records;
    if (ref.startsWith("refs/heads/")) {
      const before = records.branchMoves.findLast((move) => move.ref === ref)?.after ?? records.repository.resolve(ref);
      const from = before ? { before, type } : { before: "0".repeat(40), type: "branch_creation" as const };
      records.pushedAt = records.timestamp();
      records.branchMoves.push({ id: records.nextId(), ref, after: sha, at: records.pushedAt, ...from });
    }
    records.repository.setRef(ref, sha);
  }
}
