import { z } from "zod";
import type { WorkflowEvent } from "../../ports/event.ts";

const repositoryId = z.object({ id: z.number() });
const user = z.object({ login: z.string(), type: z.string().optional() });

const payloadSchema = z.object({
  action: z.string().optional(),
  repository: z.object({ id: z.number(), node_id: z.string(), default_branch: z.string() }),
  before: z.string().optional(),
  changes: z.object({ base: z.object({}).optional() }).optional(),
  pull_request: z
    .object({
      number: z.number(),
      head: z.object({ sha: z.string(), repo: repositoryId.nullable() }),
      base: z.object({ ref: z.string() }),
    })
    .optional(),
  issue: z.object({ number: z.number(), pull_request: z.object({}).optional() }).optional(),
  comment: z
    .object({ id: z.number(), body: z.string(), created_at: z.string(), author_association: z.string(), user })
    .optional(),
  merge_group: z
    .object({ head_sha: z.string(), head_ref: z.string(), base_sha: z.string(), base_ref: z.string() })
    .optional(),
  inputs: z
    .object({
      command: z.string().optional(),
      pr_number: z.union([z.string(), z.number()]).optional(),
      units: z.string().optional(),
    })
    .nullish(),
});
export type Payload = z.infer<typeof payloadSchema>;

export function parsePayload(json: string): Payload {
  const parsed = payloadSchema.safeParse(JSON.parse(json));
  if (parsed.success) return parsed.data;
  throw new Error(
    `This event is not one that tf-pr-ops serves. Check the caller's triggers.\n${z.prettifyError(parsed.error)}`,
  );
}

export interface EventContext {
  readonly name: string;
  readonly actor: string;
  readonly sha: string;
  readonly ref: string;
  /** Whether the drift workflow is asking. */
  readonly drift: boolean;
}

function branchOf(ref: string): string {
  return ref.replace(/^refs\/heads\//, "");
}

export function eventOf(payload: Payload, { name, actor, sha, ref, drift }: EventContext): WorkflowEvent {
  const { action, repository, pull_request: pull, issue, comment, merge_group: group } = payload;
  const common = { actor, defaultBranch: repository.default_branch };
  if (drift) return { ...common, kind: "drift", scheduled: name === "schedule" };
  if (name === "workflow_dispatch")
    return { ...common, kind: "dispatch", inputs: payload.inputs ?? {}, head: sha, branch: branchOf(ref) };
  if (name === "merge_group" && group) {
    return {
      ...common,
      kind: "queue",
      ref: group.head_ref,
      head: group.head_sha,
      base: group.base_sha,
      baseRef: branchOf(group.base_ref),
    };
  }
  if (
    name === "issue_comment" &&
    action === "created" &&
    issue?.pull_request &&
    comment &&
    comment.user.type !== "Bot"
  ) {
    const { id, body, created_at, author_association: association } = comment;
    return {
      ...common,
      kind: "comment",
      actor: comment.user.login,
      pr: issue.number,
      id,
      body,
      association,
      at: Date.parse(created_at),
    };
  }
  if (pull) {
    const facts = {
      ...common,
      pr: pull.number,
      head: pull.head.sha,
      baseRef: pull.base.ref,
      fromFork: pull.head.repo?.id !== repository.id,
    };
    if (name === "pull_request_review") return { ...facts, kind: "review" };
    if (name === "pull_request" && action === "closed") return { ...facts, kind: "close" };
    const changed = ["opened", "synchronize", "reopened"].includes(action ?? "") || payload.changes?.base !== undefined;
    if (name === "pull_request" && changed) return { ...facts, kind: "push", previous: payload.before };
  }
  return { ...common, kind: "other" };
}
