import type { Refusal } from "../stored/refusal.ts";

export type ReviewDecision = "APPROVED" | "CHANGES_REQUESTED" | "REVIEW_REQUIRED" | null;

export function refuseUnapproved(decision: ReviewDecision, allowUnreviewed: boolean): Refusal | undefined {
  switch (decision) {
    case "APPROVED":
      return undefined;
    case "CHANGES_REQUESTED":
      return { kind: "changes-requested" };
    case "REVIEW_REQUIRED":
      return { kind: "unapproved" };
    case null:
      return allowUnreviewed ? undefined : { kind: "no-review-required" };
  }
}

/**
 * For `apply.fresh_approval`. `approvedAt` is the latest standing approval by a writer, and `reportedAt` gives each
 * unit with something to apply the time of its plan's first report.
 */
export function refuseStaleApproval(
  approvedAt: number | undefined,
  reportedAt: ReadonlyMap<string, number | undefined>,
): Refusal | undefined {
  const unseen = [...reportedAt].filter(([, at]) => at === undefined || approvedAt === undefined || approvedAt <= at);
  return unseen.length === 0 ? undefined : { kind: "stale-approval", labels: unseen.map(([label]) => label) };
}
