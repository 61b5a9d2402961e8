import { canWrite } from "@tf-pr-ops/core/decide/admission";
import type { Approval, ApproverFacts, TeamAnswer } from "@tf-pr-ops/core/decide/approvers";
import { isTeam, NO_APPROVALS, waitFor } from "@tf-pr-ops/core/decide/approvers";
import { mapNeeds } from "@tf-pr-ops/core/decide/map-change";
import type { ApproverNeed, ApproverWait } from "@tf-pr-ops/core/stored/approvers";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { PullRequests } from "../../ports/github.ts";

/** Asks GitHub all that decides whether these environments' approvers have approved, and with none, nothing. */
export async function loadApproverFacts(
  pulls: PullRequests,
  pr: number,
  environments: readonly Pick<ApproverNeed, "approvers">[],
): Promise<ApproverFacts> {
  const approvers = new Set(environments.flatMap((environment) => environment.approvers));
  if (approvers.size === 0) return NO_APPROVALS;
  const { author } = await pulls.get(pr);
  const approvals: Approval[] = [];
  for (const { login, at } of await pulls.approvals(pr))
    approvals.push({ login, at, canWrite: canWrite(await pulls.permission(login)) });
  const logins = approvals.map(({ login }) => login);
  const teams = new Map<string, TeamAnswer>();
  for (const team of [...approvers].filter(isTeam)) teams.set(team, await pulls.membersAmong(team, logins));
  return { author, approvals, teams };
}

export async function unmetNeeds(
  pulls: PullRequests,
  pr: number,
  needs: readonly ApproverNeed[],
): Promise<ApproverWait[]> {
  const facts = await loadApproverFacts(pulls, pr, needs);
  return needs.flatMap((need) => waitFor(need, facts) ?? []);
}

/** Whose approval an edit of `environments` needs. It has no plan, so a fresh approval is one since the last push. */
export async function loadMapNeeds(pulls: PullRequests, pr: number, impact: Impact): Promise<ApproverNeed[]> {
  const needs = mapNeeds(impact);
  if (needs.length === 0 || !impact.settings.apply.freshApproval) return needs;
  const { branch, head, pushedAt } = await pulls.get(pr);
  const last = await pulls.lastPush(branch);
  return mapNeeds(impact, last?.after === head ? last.at : pushedAt);
}
