import { isTeam } from "../decide/approvers.ts";
import type { ApproverWait, Obstacle } from "../stored/approvers.ts";
import type { Outcome } from "../stored/results.ts";
import { code } from "./markdown.ts";

/** Plain text, such as `ana or acme/sre for prod`. Without an `@`, it notifies nobody. */
function whoIsAwaited(waits: readonly ApproverWait[]): string {
  return waits
    .map(({ environment, approvers }) => {
      const more = approvers.length > 3 ? ` or ${approvers.length - 3} more` : "";
      return `${approvers.slice(0, 3).join(" or ")}${more} for ${environment}`;
    })
    .join(", and ");
}

/** `reason` is plain text for a title. `advice` names every approver, and says what stands in the way of each. */
export function describeWaits(waits: readonly ApproverWait[]): { reason: string; advice: string } {
  const sentences = waits.flatMap(({ environment, approvers, obstacles }) => [
    `${code(environment)} needs an approving review by ${approvers.map(code).join(" or ")}.`,
    ...obstacles.map(describeObstacle),
  ]);
  const unchecked = waits.some(({ obstacles }) => obstacles.some(({ name }) => isTeam(name)));
  return {
    reason: `needs approval by ${whoIsAwaited(waits)}${unchecked ? " (a team cannot be checked)" : ""}`,
    advice: sentences.join(" "),
  };
}

/** Markdown for a unit that an apply has left alone. */
export function describeAwaiting({ wait, unchanged }: Extract<Outcome, { kind: "awaiting-approver" }>): string {
  const { advice } = describeWaits([wait]);
  return unchanged
    ? `It has nothing to apply by its last report, but this apply would plan it again under the environment's apply identity. Comment \`/plan\` to check it without that. Otherwise ${advice}`
    : `Nothing was applied. ${advice} Then comment \`/apply\` again. \`--force\` does not override this.`;
}

function describeObstacle({ name, why }: Obstacle): string {
  const who = code(name);
  const unchecked = (cause: string, fix: string): string =>
    `**The team ${who} cannot be checked:** ${cause}. ${fix}, or list its members' logins under \`approvers\` on the base branch.`;
  switch (why) {
    case "author":
      return `${who} opened this pull request, and so cannot approve it. If no other approver can, somebody else must open it.`;
    case "read-only":
      return `The approval by ${who} does not count without write permission on this repository.`;
    case "before-plan":
      return `${who} approved before the present plan was reported, and \`apply.fresh_approval\` asks for a new approval.`;
    case "before-request":
      return `${who} approved before the comment that asked for this, and must approve again.`;
    case "before-push":
      return `${who} approved before the last push, and \`apply.fresh_approval\` asks for a new approval.`;
    case "no-app":
      return unchecked(
        "a workflow's own token cannot read teams",
        "Set up the checks App (`TFPR_CHECKS_APP_CLIENT_ID`) with the organization permission Members: read",
      );
    case "forbidden":
      return unchecked("the checks App may not read it", "Give the App the organization permission Members: read");
    case "not-found":
      return unchecked(
        "the checks App sees no such team",
        "Spell it as in its URL, and see that the App has Members: read in that organization",
      );
    case "failed":
      return `**The team ${who} could not be checked:** GitHub gave no answer. The job's log has the error; try again.`;
  }
}
