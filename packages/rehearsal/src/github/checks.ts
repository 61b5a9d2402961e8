import type { ApiCall } from "./call.ts";
import { ErrorResponse, invalid } from "./error-response.ts";
import { ACTIONS_BOT, type CheckRun, type CommitStatus, type Records } from "./records.ts";
import { webUrl } from "./views.ts";

const OUTPUT_BYTES = 65_535;
const NAME_CHARACTERS = 255;
const SAME_NAME_RUNS = 1000;

export interface CheckFields {
  readonly name?: string | undefined;
  readonly status?: string | undefined;
  readonly conclusion?: string | undefined;
  readonly external_id?: string | undefined;
  readonly details_url?: string | undefined;
  readonly started_at?: string | undefined;
  readonly completed_at?: string | undefined;
  readonly output?: { readonly title?: string; readonly summary: string; readonly text?: string } | undefined;
}

export function createCheck(call: ApiCall, fields: CheckFields & { name: string; head_sha: string }): CheckRun {
  const { records, account } = call;
  call.need("checks", "write");
  requireCommit(records, fields.head_sha);
  const check: CheckRun = {
    id: records.nextId(),
    app: account,
    sha: fields.head_sha,
    startedAt: records.timestamp(fields.started_at),
    name: fields.name,
    status: "queued",
    conclusion: null,
    completedAt: null,
    externalId: "",
    detailsUrl: null,
    title: null,
    summary: null,
    text: null,
  };
  setFields(records, check, fields);
  const [oldest, ...namesakes] = records.checks.filter((other) => other.sha === check.sha && sameRow(other, check));
  if (oldest && namesakes.length + 1 >= SAME_NAME_RUNS) records.checks.splice(records.checks.indexOf(oldest), 1);
  records.checks.push(check);
  return check;
}

export function updateCheck(call: ApiCall, check: CheckRun, fields: CheckFields): CheckRun {
  call.need("checks", "write");
  if (check.app !== call.account) {
    throw new ErrorResponse(
      403,
      `Invalid app_id ${call.account.id}: only the app that created a check run can modify it.`,
    );
  }
  if (check.status === "completed" && (fields.status ?? "completed") !== "completed") {
    throw invalid("A completed check run cannot reopen. Create a new one.");
  }
  setFields(call.records, check, fields);
  return check;
}

/** The newest run of each name from each app, which is what GitHub shows and what a required check counts. */
export function latestChecks(checks: readonly CheckRun[]): CheckRun[] {
  return checks.filter((check) => checks.findLast((other) => sameRow(other, check)) === check);
}

export interface StatusFields {
  readonly state: string;
  readonly context?: string;
  readonly description?: string | null;
  readonly target_url?: string | null;
}

export function createStatus(call: ApiCall, sha: string, fields: StatusFields): CommitStatus {
  const { records } = call;
  call.need("statuses", "write");
  requireCommit(records, sha);
  if ([...(fields.description ?? "")].length > 140)
    throw invalid("description is too long (maximum is 140 characters)");
  const status: CommitStatus = {
    id: records.nextId(),
    author: call.account,
    sha,
    createdAt: records.timestamp(),
    context: fields.context ?? "default",
    state: fields.state,
    description: fields.description ?? null,
    targetUrl: fields.target_url ?? null,
  };
  records.statuses.push(status);
  return status;
}

function sameRow(a: CheckRun, b: CheckRun): boolean {
  return a.name === b.name && a.app === b.app;
}

function requireCommit(records: Records, sha: string): void {
  const known = records.pulls.some((pull) => pull.head === sha) || records.repository.resolve(sha) === sha;
  if (!known) throw invalid(`No commit found for SHA: ${sha}`);
}

function setFields(records: Records, check: CheckRun, fields: CheckFields): void {
  const { output, conclusion } = fields;
  if ([fields.name, output?.title].some((text) => [...(text ?? "")].length > NAME_CHARACTERS)) {
    throw invalid(`A check run's name and title hold ${NAME_CHARACTERS} characters.`);
  }
  if (Buffer.byteLength(output?.summary ?? "") > OUTPUT_BYTES) throw invalid(`summary exceeds ${OUTPUT_BYTES} bytes`);
  if (conclusion === "stale") throw invalid("Only GitHub can mark a check run stale.");
  if ((fields.status === "completed" || fields.completed_at) && !(conclusion ?? check.conclusion)) {
    throw invalid("A completed check run needs a conclusion.");
  }
  check.name = fields.name ?? check.name;
  check.externalId = fields.external_id ?? check.externalId;
  // GitHub overwrites the link of a check that GITHUB_TOKEN made.
  check.detailsUrl =
    check.app === ACTIONS_BOT ? webUrl(records, `/runs/${check.id}`) : (fields.details_url ?? check.detailsUrl);
  check.status = conclusion ? "completed" : (fields.status ?? check.status);
  check.conclusion = conclusion ?? check.conclusion;
  if (conclusion) check.completedAt = records.timestamp(fields.completed_at);
  check.title = output?.title ?? check.title;
  check.summary = output?.summary ?? check.summary;
  // Text that is too long is cut without a word.
  if (typeof output?.text === "string") check.text = Buffer.from(output.text).subarray(0, OUTPUT_BYTES).toString();
}
