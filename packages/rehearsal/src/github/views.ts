import type {
  Account,
  BranchMove,
  CheckRun,
  Comment,
  CommitStatus,
  GroupMember,
  Pull,
  Records,
  Review,
  Thread,
} from "./records.ts";

/** A record as the REST API and the webhooks show it: GitHub's field names, for the fields that the stand-in keeps. */
export type View = Readonly<Record<string, unknown>>;

export function nodeId(kind: "R" | "PR" | "I" | "IC" | "CR" | "RA", id: number): string {
  return `${kind}_${Buffer.from(String(id)).toString("base64url")}`;
}

export function webUrl(records: Records, path = ""): string {
  return `${records.url}/${records.fullName}${path}`;
}

function threadUrl(records: Records, number: number): string {
  return webUrl(records, `/${records.pull(number) ? "pull" : "issues"}/${number}`);
}

function commentUrl(records: Records, comment: Comment): string {
  return `${threadUrl(records, comment.thread)}#issuecomment-${comment.id}`;
}

function apiUrl(records: Records, path: string): string {
  return `${records.url}/repos/${records.fullName}${path}`;
}

function associationOf(records: Records, account: Account): string {
  return records.person(account.login)?.association ?? "NONE";
}

export function accountView({ id, login, type }: Account): View {
  return { id, login: type === "Bot" ? `${login}[bot]` : login, type };
}

export function repositoryView(records: Records): View {
  return {
    id: records.id,
    node_id: nodeId("R", records.id),
    name: records.name,
    full_name: records.fullName,
    owner: { id: 100, login: records.owner, type: "Organization" },
    private: true,
    fork: false,
    has_issues: true,
    pushed_at: records.pushedAt,
    default_branch: "main",
    url: apiUrl(records, ""),
    html_url: webUrl(records),
  };
}

function forkView(records: Records, owner: Account): View {
  const id = records.id + 1;
  const names = { id, node_id: nodeId("R", id), full_name: `${owner.login}/${records.name}` };
  return { ...repositoryView(records), ...names, owner: accountView(owner), fork: true };
}

function threadView(records: Records, thread: Thread): View {
  return {
    id: thread.id,
    number: thread.number,
    title: thread.title,
    body: thread.body || null,
    state: thread.state,
    labels: thread.labels.map((name) => ({ name })),
    user: accountView(thread.author),
    author_association: associationOf(records, thread.author),
    created_at: thread.createdAt,
    html_url: threadUrl(records, thread.number),
  };
}

export function issueView(records: Records, thread: Thread): View {
  const pull = records.pull(thread.number);
  return {
    ...threadView(records, thread),
    node_id: nodeId(pull ? "PR" : "I", thread.id),
    state_reason: thread.stateReason ?? null,
    ...(pull && { pull_request: { url: apiUrl(records, `/pulls/${pull.number}`), merged_at: pull.merge?.at ?? null } }),
  };
}

export function pullView(records: Records, pull: Pull): View {
  const repo = repositoryView(records);
  return {
    ...threadView(records, pull),
    node_id: nodeId("PR", pull.id),
    draft: false,
    requested_teams: records.requestedTeams(pull).map((id) => ({ id })),
    merged: pull.merge !== undefined,
    merged_at: pull.merge?.at ?? null,
    merge_commit_sha: pull.merge?.sha ?? null,
    head: { ref: pull.branch, sha: pull.head, repo: pull.fork ? forkView(records, pull.author) : repo },
    base: { ref: pull.base, sha: pull.baseSha, repo },
  };
}

export function reviewView(review: Review): View {
  return {
    id: review.id,
    user: accountView(review.author),
    author_association: review.author.association,
    state: review.state,
    body: "",
    commit_id: review.sha,
    submitted_at: review.submittedAt,
  };
}

export function commentView(records: Records, comment: Comment): View {
  return {
    id: comment.id,
    node_id: nodeId("IC", comment.id),
    body: comment.body,
    user: accountView(comment.author),
    author_association: associationOf(records, comment.author),
    created_at: comment.createdAt,
    updated_at: comment.edit?.at ?? comment.createdAt,
    html_url: commentUrl(records, comment),
  };
}

export function checkView(records: Records, check: CheckRun): View {
  return {
    id: check.id,
    node_id: nodeId("CR", check.id),
    name: check.name,
    head_sha: check.sha,
    status: check.status,
    conclusion: check.conclusion,
    started_at: check.startedAt,
    completed_at: check.completedAt,
    external_id: check.externalId,
    details_url: check.detailsUrl,
    html_url: webUrl(records, `/runs/${check.id}`),
    output: { title: check.title, summary: check.summary, text: check.text },
    app: { id: check.app.id, slug: check.app.login },
  };
}

export function statusView(status: CommitStatus): View {
  return {
    id: status.id,
    context: status.context,
    state: status.state,
    description: status.description,
    target_url: status.targetUrl,
    creator: accountView(status.author),
    created_at: status.createdAt,
    updated_at: status.createdAt,
  };
}

export function activityView({ id, ref, before, after, type, at }: BranchMove): View {
  return { id, node_id: nodeId("RA", id), ref, before, after, timestamp: at, activity_type: type, actor: null };
}

export function groupView(records: Records, name: string, members: readonly GroupMember[]): View {
  return {
    group_name: name,
    group_url: apiUrl(records, `/actions/concurrency_groups/${encodeURIComponent(name)}`),
    total_count: members.length,
    group_members: members.map(({ runId, runName, status }) => ({
      run_id: runId,
      run_name: runName,
      run_url: apiUrl(records, `/actions/runs/${runId}`),
      run_html_url: webUrl(records, `/actions/runs/${runId}`),
      status,
    })),
  };
}
