import { canWrite } from "@tf-pr-ops/core/decide/admission";
import type { ReviewDecision } from "@tf-pr-ops/core/decide/approval";
import { judgeReviews, needsJudging, type ReviewRule, type TeamRule } from "@tf-pr-ops/core/decide/review-rules";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { PullRequests } from "../../ports/github.ts";
import { type Connection, statusOf } from "./client.ts";

const REVIEW_DECISION = `query ($owner: String!, $repo: String!, $pr: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $pr) { reviewDecision baseRefName } }
}`;
const MOST_LISTED_FILES = 3000;

/** The client's types do not have this field yet. */
interface RequiredReviewers {
  readonly required_reviewers?: readonly {
    readonly reviewer: { readonly id: number };
    readonly file_patterns: readonly string[];
    readonly minimum_approvals: number;
  }[];
}

export function reviews(
  connection: Connection,
  permission: PullRequests["permission"],
): Pick<PullRequests, "reviewDecision" | "approvals"> {
  const { octokit, repo } = connection;

  /** Each reviewer's last word. */
  async function standing(pull_number: number): Promise<{ login: string; state: string; at: number }[]> {
    const all = await octokit.paginate(octokit.rest.pulls.listReviews, { ...repo, pull_number, per_page: 100 });
    const opinions = all.filter(({ state }) => state !== "COMMENTED" && state !== "PENDING");
    const latest = new Map(opinions.map((review) => [review.user?.login, review]));
    return [...latest].flatMap(([login, { state, submitted_at }]) =>
      login && submitted_at ? [{ login, state, at: Date.parse(submitted_at) }] : [],
    );
  }

  async function changedFiles(pull_number: number): Promise<string[] | undefined> {
    const files = await octokit.paginate(octokit.rest.pulls.listFiles, { ...repo, pull_number, per_page: 100 });
    if (files.length >= MOST_LISTED_FILES) return undefined;
    return files.flatMap(({ filename, previous_filename: before }) => (before ? [filename, before] : [filename]));
  }

  return {
    async reviewDecision(pr) {
      type Answer = { repository: { pullRequest: { reviewDecision: ReviewDecision; baseRefName: string } } };
      const { repository } = await octokit.graphql<Answer>(REVIEW_DECISION, { ...repo, pr });
      const { reviewDecision: decision, baseRefName } = repository.pullRequest;
      if (decision !== null && decision !== "APPROVED") return decision;
      const rules = await reviewRules(connection, baseRefName);
      if (!needsJudging(decision, rules)) return decision;

      const { requested_teams: teams } = (await octokit.rest.pulls.get({ ...repo, pull_number: pr })).data;
      const opinions: string[] = [];
      for (const { login, state } of await standing(pr)) if (canWrite(await permission(login))) opinions.push(state);
      const awaitedTeams = (teams ?? []).map(({ id }) => id);
      return judgeReviews({ decision, rules, files: await changedFiles(pr), awaitedTeams, opinions });
    },

    approvals: async (pr) =>
      (await standing(pr)).flatMap(({ login, state, at }) => (state === "APPROVED" ? [{ login, at }] : [])),
  };
}

async function reviewRules({ octokit, repo }: Connection, branch: string): Promise<ReviewRule[]> {
  const rules = await octokit
    .paginate(octokit.rest.repos.getBranchRules, { ...repo, branch, per_page: 100 })
    .catch((error: unknown) => {
      // A private repository on GitHub Free can have no rules, and is told so in this way.
      if (statusOf(error) === 403 && /upgrade to github/i.test(messageOf(error))) return [];
      throw error;
    });
  return rules.flatMap((rule) => {
    if (rule.type !== "pull_request" || !rule.parameters) return [];
    const { parameters } = rule;
    return {
      approvals: parameters.required_approving_review_count,
      particular: parameters.require_code_owner_review || parameters.require_last_push_approval,
      teams: teamRules(parameters),
    };
  });
}

export function teamRules(parameters: object): TeamRule[] {
  return ((parameters as RequiredReviewers).required_reviewers ?? []).map((each) => ({
    team: each.reviewer.id,
    patterns: each.file_patterns,
    approvals: each.minimum_approvals,
  }));
}
