import { PEOPLE, type Person, type Pull, type Records, type Review } from "../github/records.ts";
import { accountView, pullView, repositoryView, reviewView, type View } from "../github/views.ts";
import type { RunEvent } from "./events.ts";

/** An event that has no run yet. */
export type WebhookEvent = Omit<RunEvent, "runId" | "runNumber">;

export function mainEvent(
  records: Records,
  name: WebhookEvent["name"],
  workflow: WebhookEvent["workflow"],
  details: View,
  actor: Person = PEOPLE.writer,
): WebhookEvent {
  const payload = { ...details, repository: repositoryView(records), sender: accountView(actor) };
  const sha = records.repository.tip("main");
  return { name, workflow, payload, actor: actor.login, ref: "refs/heads/main", sha, fromFork: false };
}

export function pullEvent(
  records: Records,
  pull: Pull,
  action: string,
  details: View = {},
  actor?: Person,
): WebhookEvent {
  const payload = { action, number: pull.number, pull_request: pullView(records, pull), ...details };
  const ref = pull.merge ? `refs/heads/${pull.base}` : `refs/pull/${pull.number}/merge`;
  const event = mainEvent(records, "pull_request", "plan", payload, actor ?? records.person(pull.author.login));
  return { ...event, ref, sha: records.repository.resolve(ref) ?? pull.head, fromFork: pull.fork };
}

export function reviewEvent(records: Records, pull: Pull, action: string, review: Review): WebhookEvent {
  const details = { review: { ...reviewView(review), state: review.state.toLowerCase() } };
  return { ...pullEvent(records, pull, action, details, review.author), name: "pull_request_review" };
}
