import { type ApiCall, needThread } from "./call.ts";
import { found, invalid } from "./error-response.ts";
import type { Account, Comment, Records, Thread } from "./records.ts";

// Stories choose their pull requests' numbers, so issues keep out of the way.
const FIRST_ISSUE_NUMBER = 1001;

export interface IssueFields {
  readonly title?: string | number | null;
  readonly body?: string | null;
  readonly state?: "open" | "closed";
  readonly state_reason?: string | null;
  readonly labels?: readonly (string | { readonly name: string })[];
}

export function createIssue(call: ApiCall, fields: IssueFields): Thread {
  const { records } = call;
  call.need("issues", "write");
  const taken = [...records.pulls, ...records.issues].map((thread) => thread.number);
  const issue: Thread = {
    id: records.nextId(),
    number: Math.max(FIRST_ISSUE_NUMBER - 1, ...taken) + 1,
    author: call.account,
    createdAt: records.timestamp(),
    title: "",
    body: "",
    state: "open",
    labels: [],
  };
  setFields(issue, fields);
  records.issues.push(issue);
  return issue;
}

export function updateIssue(call: ApiCall, number: number, fields: IssueFields): Thread {
  const issue = found(call.records.thread(number));
  needThread(call, number, "write");
  setFields(issue, fields);
  return issue;
}

export function addComment(records: Records, thread: number, author: Account, body: string): Comment {
  const comment: Comment = {
    id: records.nextId(),
    thread,
    author,
    createdAt: records.timestamp(),
    reactions: [],
    body,
  };
  records.comments.push(comment);
  return comment;
}

export function createComment(call: ApiCall, number: number, body: string): Comment {
  found(call.records.thread(number));
  needThread(call, number, "write");
  checkCommentBody(body);
  return addComment(call.records, number, call.account, body);
}

export function updateComment(call: ApiCall, comment: Comment, body: string): void {
  needThread(call, comment.thread, "write");
  checkCommentBody(body);
  comment.body = body;
  comment.edit = { by: call.account, at: call.records.timestamp() };
}

function setFields(issue: Thread, fields: IssueFields): void {
  const title = String(fields.title ?? issue.title);
  if (!title.trim()) throw invalid("title cannot be blank");
  if ([...title].length > 256) throw invalid("title is too long (maximum is 256 characters)");
  checkSize(fields.body ?? "");
  issue.title = title;
  issue.body = fields.body ?? issue.body;
  issue.state = fields.state ?? issue.state;
  issue.stateReason = fields.state_reason ?? issue.stateReason;
  issue.labels = fields.labels?.map((label) => (typeof label === "string" ? label : label.name)) ?? issue.labels;
}

function checkCommentBody(body: string): void {
  if (!body.trim()) throw invalid("Body cannot be blank");
  checkSize(body);
}

// Reports differ on whether GitHub counts characters or bytes, so the stricter reading holds.
function checkSize(body: string): void {
  if (Buffer.byteLength(body) > 65_536) throw invalid("Body is too long (maximum is 65536 characters)");
}
