import { z } from "zod";

export const unitCommandSchema = z.enum(["plan", "apply", "destroy"]);
export type UnitCommand = z.infer<typeof unitCommandSchema>;

export const triggerSchema = z.object({
  kind: z.enum(["push", "comment", "dispatch", "schedule", "close", "queue"]),
  actor: z.string(),
});
export type Trigger = z.infer<typeof triggerSchema>;

/** What the gate step admitted, with the commit pinned. */
export const requestSchema = z.object({
  command: z.enum([...unitCommandSchema.options, "unlock", "drift", "queue"]),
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
  force: z.boolean(),
  byAdmin: z.boolean(),
});
export type Request = z.infer<typeof requestSchema>;
export type PullRequestRequest = Request & { readonly pr: number };

export function isForPullRequest(request: Request): request is PullRequestRequest {
  return request.pr !== undefined;
}
