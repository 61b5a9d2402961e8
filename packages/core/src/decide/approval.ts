import { codeList } from "../report/markdown.ts";
import type { Refusal } from "../stored/results.ts";

export type ReviewDecision = "APPROVED" | "CHANGES_REQUESTED" | "REVIEW_REQUIRED" | null;

export function refuseUnapproved(decision: ReviewDecision, allowUnreviewed: boolean): Refusal | undefined {
  switch (decision) {
    case "APPROVED":
      return undefined;
    case "CHANGES_REQUESTED":
      return {
        reason: "a reviewer has requested changes",
        advice: "Get that reviewer's approval, then comment `/apply` again.",
      };
    case "REVIEW_REQUIRED":
      return {
        reason: "the pull request is not approved yet",
        advice: "Get the required approval, then comment `/apply` again.",
      };
    case null:
      if (allowUnreviewed) return undefined;
      return {
        reason: "the base branch requires no approval",
        advice:
          "GitHub reports no review decision. Require an approving review in branch protection or a ruleset, " +
          "or set the repository variable `TFPR_ALLOW_UNREVIEWED_APPLY` to `true`.",
      };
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
  if (unseen.length === 0) return undefined;
  return {
    reason: "the approval is older than the plan",
    advice: `\`apply.fresh_approval\` is on, and nobody has approved since the present plan of ${codeList(unseen.map(([label]) => label))} was reported. Get a new approval, then comment \`/apply\` again.`,
  };
}
