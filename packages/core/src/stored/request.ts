import { z } from "zod";
import type { JsonFormat } from "./artifact.ts";

/** What a run is for. `decide/run-policy.ts` says what each may do. */
export const commandSchema = z.enum([
  "plan",
  "apply",
  "destroy",
  "move",
  "abandon",
  "replace",
  "revert",
  "force-unlock",
  "unlock",
  "help",
  "drift",
  "queue",
]);
export type CommandName = z.infer<typeof commandSchema>;

export const triggerSchema = z.object({
  kind: z.enum(["push", "comment", "dispatch", "schedule", "close", "queue"]),
  actor: z.string(),
});
export type Trigger = z.infer<typeof triggerSchema>;

/** What the gate step admitted, with the commit pinned. */
export const requestSchema = z.object({
  command: commandSchema,
  trigger: triggerSchema,
  comment: z.object({ id: z.number() }).optional(),
  /** When the command was given, by GitHub's clock. */
  askedAt: z.number().optional(),
  pr: z.number().optional(),
  head: z.string(),
  /** The head before this push; in a merge queue, the commit that the entry is built on. */
  previous: z.string().optional(),
  baseRef: z.string(),
  defaultBranch: z.string(),
  patterns: z.array(z.string()),
  /** The names given with `-e`. */
  environments: z.array(z.string()).optional(),
  /** The words that belong to no flag, such as a resource's address. Quotes within them are kept. */
  operands: z.array(z.string()).optional(),
  /** The label given with `--to`. */
  to: z.string().optional(),
  /** The patterns given with `--add`. */
  added: z.array(z.string()).optional(),
  force: z.boolean(),
  byAdmin: z.boolean(),
});
export type Request = z.infer<typeof requestSchema>;
export const requestFormat: JsonFormat<Request> = { schema: requestSchema, migrations: [] };

export type PullRequestRequest = Request & { readonly pr: number };

export function isForPullRequest(request: Request): request is PullRequestRequest {
  return request.pr !== undefined;
}
