import type { Reply } from "../http.ts";
import { type ApiCall, needThread } from "./call.ts";
import { type CheckFields, createCheck, createStatus, latestChecks, type StatusFields, updateCheck } from "./checks.ts";
import { ErrorResponse, found, invalid, mustExist, notModelled } from "./error-response.ts";
import { CHECKS_APP, type Comment, type Pull } from "./records.ts";
import { settingsHandlers } from "./settings.ts";
import { TEAM_HANDLERS } from "./teams.ts";
import { createComment, createIssue, type IssueFields, updateIssue } from "./threads.ts";
import type { Permissions, Tokens } from "./tokens.ts";
import * as views from "./views.ts";

export interface RestCall extends ApiCall {
  readonly url: URL;
  readonly parameters: Readonly<Record<string, unknown>>;
  readonly tokens: Tokens;
}

/** A handler states its body's type, which the OpenAPI description has vouched for by then. */
type Handler = (call: RestCall, body: never) => Reply;

const INSTALLATION_ID = 77;
const LISTED_FILES = 3000;

const ok = (body: unknown): Reply => ({ status: 200, body });
const created = (body: unknown): Reply => ({ status: 201, body });

/** The endpoints that the stand-in models, by their operation id. */
export const HANDLERS: Readonly<Record<string, Handler>> = {
  "repos/get": (call) => {
    call.need("metadata", "read");
    return ok(views.repositoryView(call.records));
  },
  "git/get-ref": (call) => {
    call.need("contents", "read");
    const ref = `refs/${call.parameters.ref}`;
    return ok({ ref, object: { type: "commit", sha: found(call.records.repository.resolve(ref)) } });
  },
  "repos/get-collaborator-permission-level": (call) => {
    call.need("metadata", "read");
    const person = found(call.records.person(String(call.parameters.username)));
    return ok({ permission: person.permission, role_name: person.permission, user: views.accountView(person) });
  },
  "repos/get-branch-rules": (call) => {
    call.need("metadata", "read");
    const { requiredReviews: count, settings } = call.records;
    if (settings.freePlan)
      throw new ErrorResponse(403, "Upgrade to GitHub Pro or make this repository public to enable this feature.");
    if (call.parameters.branch !== "main") return page(call, []);
    const { requiredReviewers: teams, rules = [] } = settings;
    const parameters = {
      required_approving_review_count: count,
      dismiss_stale_reviews_on_push: false,
      required_reviewers: teams,
    };
    return page(call, [...(count > 0 || teams ? [{ type: "pull_request", parameters }] : []), ...rules]);
  },
  "repos/list-activities": listActivities,
  ...settingsHandlers(page),
  ...TEAM_HANDLERS,

  "pulls/list": (call) => {
    call.need("pull-requests", "read");
    const pulls = call.records.pulls.filter(({ state }) => [state, "all"].includes(String(call.parameters.state)));
    // The list leaves out `merged`, among others.
    return page(call, pulls.map((pull) => ({ ...views.pullView(call.records, pull), merged: undefined })).reverse());
  },
  "pulls/get": (call) => ok(views.pullView(call.records, pullOf(call))),
  "pulls/list-files": (call) => page(call, call.records.changedFiles(pullOf(call)).slice(0, LISTED_FILES)),
  "pulls/list-reviews": (call) => page(call, pullOf(call).reviews.map(views.reviewView)),

  "issues/list-for-repo": listIssues,
  "issues/create": (call, body: IssueFields) => created(views.issueView(call.records, createIssue(call, body))),
  "issues/update": (call, body: IssueFields) =>
    ok(views.issueView(call.records, updateIssue(call, Number(call.parameters.issue_number), body))),
  "issues/list-comments": (call) => {
    const { number } = found(call.records.thread(Number(call.parameters.issue_number)));
    needThread(call, number, "read");
    const comments = call.records.comments.filter((comment) => comment.thread === number);
    return page(
      call,
      comments.map((comment) => views.commentView(call.records, comment)),
    );
  },
  "issues/list-comments-for-repo": (call) => {
    const { records, parameters } = call;
    call.need("pull-requests", "read");
    if (parameters.sort !== "created" || "since" in parameters) throw notModelled("comments by their last edit");
    const comments = records.comments.map((comment) => views.commentView(records, comment));
    const reply = page(call, parameters.direction === "desc" ? comments.reverse() : comments);
    return { ...reply, headers: { ...reply.headers, date: new Date(records.timestamp()).toUTCString() } };
  },
  "issues/create-comment": (call, { body }: { body: string }) =>
    created(views.commentView(call.records, createComment(call, Number(call.parameters.issue_number), body))),
  "reactions/create-for-issue-comment": (call, { content }: { content: string }) => {
    const { reactions, thread } = commentOf(call);
    needThread(call, thread, "write");
    const earlier = reactions.find((each) => each.content === content && each.author === call.account);
    const reaction = earlier ?? { id: call.records.nextId(), content, author: call.account };
    if (!earlier) reactions.push(reaction);
    return { status: earlier ? 200 : 201, body: { id: reaction.id, content, user: views.accountView(call.account) } };
  },

  "checks/create": (call, body: CheckFields & { name: string; head_sha: string }) =>
    created(views.checkView(call.records, createCheck(call, body))),
  "checks/update": (call, body: CheckFields) => {
    const check = found(call.records.checks.find(({ id }) => id === call.parameters.check_run_id));
    return ok(views.checkView(call.records, updateCheck(call, check, body)));
  },
  "checks/list-for-ref": listChecks,
  "repos/create-commit-status": (call, body: StatusFields) =>
    created(views.statusView(createStatus(call, String(call.parameters.sha), body))),
  "repos/list-commit-statuses-for-ref": (call) => {
    call.need("statuses", "read");
    const sha = commitOf(call);
    return page(
      call,
      call.records.statuses
        .filter((status) => status.sha === sha)
        .map(views.statusView)
        .reverse(),
    );
  },

  "actions/get-workflow-run": (call) => {
    call.need("actions", "read");
    const id = Number(call.parameters.run_id);
    return ok({ id, created_at: found(call.records.runs.get(id)) });
  },
  "actions/get-concurrency-group-for-repository": (call) => {
    call.need("actions", "read");
    const name = String(call.parameters.concurrency_group_name);
    const members = call.records.concurrencyGroups.get(name);
    return ok(views.groupView(call.records, name, found(members?.length ? members : undefined)));
  },

  "apps/get-repo-installation": (call) => {
    call.need("app", "read");
    return ok({ id: INSTALLATION_ID, app_id: CHECKS_APP.id, app_slug: CHECKS_APP.login });
  },
  "apps/create-installation-access-token": (call, { permissions }: { permissions?: Permissions }) => {
    call.need("app", "read");
    mustExist(call.parameters.installation_id === INSTALLATION_ID);
    return created({ ...call.tokens.issueForApp(permissions), repository_selection: "selected" });
  },
};

function pullOf(call: RestCall): Pull {
  call.need("pull-requests", "read");
  return found(call.records.pull(Number(call.parameters.pull_number)));
}

function commentOf({ records, parameters }: RestCall): Comment {
  return found(records.comments.find(({ id }) => id === parameters.comment_id));
}

function commitOf({ records, parameters }: RestCall): string {
  const sha = records.repository.resolve(String(parameters.ref));
  if (!sha) throw invalid(`No commit found for SHA: ${parameters.ref}`);
  return sha;
}

/** Pull requests are listed too, as on GitHub. */
function listIssues(call: RestCall): Reply {
  call.need("issues", "read");
  const { state, labels, creator, direction } = call.parameters;
  const wanted = labels ? String(labels).split(",") : [];
  const threads = [...call.records.pulls, ...call.records.issues]
    .filter((thread) => state === "all" || thread.state === state)
    .filter((thread) => wanted.every((label) => thread.labels.includes(label)))
    .filter((thread) => creator === undefined || views.accountView(thread.author).login === creator)
    .sort((a, b) => (direction === "asc" ? a.id - b.id : b.id - a.id));
  return page(
    call,
    threads.map((thread) => views.issueView(call.records, thread)),
  );
}

function listChecks(call: RestCall): Reply {
  call.need("checks", "read");
  const { filter, check_name, status, app_id } = call.parameters;
  const sha = commitOf(call);
  const all = call.records.checks.filter((check) => check.sha === sha);
  const checks = (filter === "all" ? all : latestChecks(all))
    .filter((check) => check.name === (check_name ?? check.name) && check.status === (status ?? check.status))
    .filter((check) => check.app.id === (app_id ?? check.app.id))
    .reverse();
  return page(
    call,
    checks.map((check) => views.checkView(call.records, check)),
    "check_runs",
  );
}

/** This list is paged by a cursor, not by number. */
function listActivities(call: RestCall): Reply {
  call.need("contents", "read");
  const { ref, activity_type, direction, after, per_page } = call.parameters;
  const unknown = ["before", "actor", "time_period"].find((name) => name in call.parameters);
  if (unknown) throw notModelled(`the parameter ${unknown} of repos/list-activities`);
  const moves = call.records.branchMoves
    .filter((move) => ref === undefined || [ref, `refs/heads/${ref}`].includes(move.ref))
    .filter(({ type }) => type === (activity_type ?? type));
  if (direction !== "asc") moves.reverse();
  const rest = moves.slice(moves.findIndex(({ id }) => String(id) === after) + 1);
  const shown = rest.slice(0, Math.min(Math.max(Number(per_page), 1), 100));
  const next = new URL(call.url);
  next.searchParams.set("after", String(shown.at(-1)?.id));
  const headers: Reply["headers"] = shown.length < rest.length ? { link: `<${next}>; rel="next"` } : {};
  return { status: 200, body: shown.map(views.activityView), headers };
}

/** One page with its Link header. Some lists come wrapped in an object, under `key`. */
function page({ url, parameters }: RestCall, items: readonly unknown[], key?: string): Reply {
  const size = Math.min(Math.max(Number(parameters.per_page), 1), 100);
  const number = Math.max(Number(parameters.page), 1);
  const last = Math.ceil(items.length / size);
  const link = (rel: string, target: number): string => {
    const address = new URL(url);
    address.searchParams.set("page", String(target));
    return `<${address}>; rel="${rel}"`;
  };
  const slice = items.slice((number - 1) * size, number * size);
  return {
    status: 200,
    body: key ? { total_count: items.length, [key]: slice } : slice,
    headers: number < last ? { link: `${link("next", number + 1)}, ${link("last", last)}` } : {},
  };
}
