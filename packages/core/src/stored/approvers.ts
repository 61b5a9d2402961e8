import { z } from "zod";
import { list, strings } from "./fields.ts";
import { markerCodec } from "./marker.ts";

const environment = { environment: z.string(), approvers: strings };

const needSchema = z.object({
  ...environment,
  /** With `apply.fresh_approval`, when the plan was first reported. Both times are by GitHub's clock. */
  plannedAt: z.number().optional(),
  requestedAt: z.number().optional(),
  /** With `apply.fresh_approval`, when an edit of the environment was last pushed. */
  pushedAt: z.number().optional(),
});
/** Whose approval some units need, and what it must be newer than. */
export type ApproverNeed = z.infer<typeof needSchema>;

const teamFaultSchema = z.enum(["no-app", "forbidden", "not-found", "failed"]);
/** Why a team's members cannot be told. */
export type TeamFault = z.infer<typeof teamFaultSchema>;

const obstacleSchema = z.object({
  /** A login, or a team. */
  name: z.string(),
  why: z.enum(["author", "read-only", "before-plan", "before-request", "before-push", ...teamFaultSchema.options]),
});
/** Why an approver's approval does not count, or could not. */
export type Obstacle = z.infer<typeof obstacleSchema>;

export const approverWaitSchema = z.object({ ...environment, obstacles: list(obstacleSchema) });
/** A need that no approval meets. */
export type ApproverWait = z.infer<typeof approverWaitSchema>;

/** Opens the approval row, so that a review, whose run discovers nothing, can refresh it. It permits nothing. */
export const approversMarker = markerCodec("approvers", 1, z.object({ pr: z.number(), needs: list(needSchema) }));
