import {
  type DeploymentEnvironment,
  type GitHubSettings,
  type Hidden,
  isHidden,
  type JobPair,
  type JobSettings,
  type Protection,
  type Variables,
} from "@tf-pr-ops/core/adoption/github-settings";
import type { Identity } from "@tf-pr-ops/core/decide/cloud-identity";
import type { Environment } from "@tf-pr-ops/core/stored/settings";
import { messageOf } from "@tf-pr-ops/core/text/message";
import { clientMaker, type Octokit, statusOf } from "../adapters/github/client.ts";
import { teamRules } from "../adapters/github/reviews.ts";

type Repo = { readonly owner: string; readonly repo: string };
type Denied = Hidden & { readonly status: number };

interface Access {
  readonly token: string;
  readonly apiUrl: string;
  readonly warn: (message: string) => void;
}

const VARIABLES_A_PAGE = 30;

/** Only reads. Throws when the repository itself cannot be seen, or GitHub fails. */
export async function readGitHubSettings(
  repo: Repo,
  environments: readonly Environment[],
  { token, apiUrl, warn }: Access,
): Promise<GitHubSettings> {
  const github = clientMaker({ apiUrl, second: 1000, warn })({ auth: token });
  const { data: repository } = await github.rest.repos.get(repo);
  const branch = repository.default_branch;
  const [rules, classic, shared] = await Promise.all([
    orDenied(readRules(github, repo, branch)),
    orDenied(readClassicProtection(github, repo, branch)),
    orDenied(readSharedVariables(github, repo, repository.owner.type === "Organization")),
  ]);
  const nameOf = (variable: string, standard: string): string =>
    (!isHidden(shared) && shared.values[variable]) || standard;
  const readPair = async (names: Readonly<Record<Identity, string>>): Promise<JobPair> => {
    const read = async (identity: Identity): Promise<JobSettings> => ({
      identity,
      ...(await readJob(github, repo, names[identity], shared)),
    });
    const [plan, apply] = await Promise.all([read("plan"), read("apply")]);
    return { plan, apply };
  };
  const standard = await readPair({
    plan: nameOf("TFPR_PLAN_ENVIRONMENT", "plan"),
    apply: nameOf("TFPR_APPLY_ENVIRONMENT", "apply"),
  });
  // In turn, since GitHub limits requests that run at once.
  const named: GitHubSettings["named"][number][] = [];
  for (const entry of environments) named.push({ entry, ...(await readPair(entry)) });
  const isUnprotected = isHidden(classic) && classic.hidden.includes("Branch not protected");
  return {
    defaultBranch: branch,
    protections: [rules, isUnprotected ? [] : classic].flat(),
    variables: shared,
    standard,
    named,
  };
}

async function orDenied<T>(reading: Promise<T>): Promise<T | Denied> {
  try {
    return await reading;
  } catch (error) {
    const status = statusOf(error);
    if (status !== 403 && status !== 404) throw error;
    return { status, hidden: `GitHub answered ${status}, ${messageOf(error).replace(/ - https:.*/, "")}` };
  }
}

async function readRules(github: Octokit, repo: Repo, branch: string): Promise<Protection[]> {
  const rules = await github.paginate(github.rest.repos.getBranchRules, { ...repo, branch, per_page: 100 });
  return rules.map((rule) => {
    const reviews = rule.type === "pull_request" ? rule.parameters : undefined;
    const checks = rule.type === "required_status_checks" ? rule.parameters?.required_status_checks : undefined;
    return {
      checks: (checks ?? []).map(({ context }) => context),
      approvals: reviews?.required_approving_review_count ?? 0,
      requiresTeams: teamRules(reviews ?? {}).some(({ approvals }) => approvals > 0),
      approvalCoversLastPush: Boolean(reviews?.dismiss_stale_reviews_on_push || reviews?.require_last_push_approval),
    };
  });
}

async function readClassicProtection(github: Octokit, repo: Repo, branch: string): Promise<Protection> {
  const { data } = await github.rest.repos.getBranchProtection({ ...repo, branch });
  const reviews = data.required_pull_request_reviews;
  return {
    checks: data.required_status_checks?.contexts ?? [],
    approvals: reviews?.required_approving_review_count ?? 0,
    approvalCoversLastPush: Boolean(reviews?.dismiss_stale_reviews || reviews?.require_last_push_approval),
  };
}

function byName(variables: readonly { name: string; value: string }[]): Variables {
  return Object.fromEntries(variables.map(({ name, value }) => [name.toUpperCase(), value]));
}

async function readSharedVariables(
  github: Octokit,
  repo: Repo,
  inOrganization: boolean,
): Promise<{ values: Variables }> {
  const { actions } = github.rest;
  const request = { ...repo, per_page: VARIABLES_A_PAGE };
  const inherited = inOrganization ? await github.paginate(actions.listRepoOrganizationVariables, request) : [];
  return { values: byName([...inherited, ...(await github.paginate(actions.listRepoVariables, request))]) };
}

async function readJob(
  github: Octokit,
  repo: Repo,
  environmentName: string,
  shared: JobSettings["variables"],
): Promise<Omit<JobSettings, "identity">> {
  const request = { ...repo, environment_name: environmentName };
  const environment = await orDenied(readEnvironment(github, request));
  if (isHidden(environment) && environment.status === 404)
    return { environmentName, environment: "missing", variables: shared };
  if (isHidden(shared)) return { environmentName, environment, variables: shared };
  const own = await orDenied(
    github.paginate(github.rest.actions.listEnvironmentVariables, { ...request, per_page: VARIABLES_A_PAGE }),
  );
  return {
    environmentName,
    environment,
    variables: isHidden(own) ? own : { values: { ...shared.values, ...byName(own) } },
  };
}

async function readEnvironment(
  github: Octokit,
  request: Repo & { environment_name: string },
): Promise<DeploymentEnvironment> {
  const { data } = await github.rest.repos.getEnvironment(request);
  const needsReviewers = (data.protection_rules ?? []).some(({ type }) => type === "required_reviewers");
  const policy = data.deployment_branch_policy;
  if (!policy?.custom_branch_policies)
    return { refs: policy?.protected_branches ? "protected" : "any", needsReviewers };
  const policies = await github.paginate(github.rest.repos.listDeploymentBranchPolicies, { ...request, per_page: 100 });
  return { refs: policies.map(({ name = "", type = "branch" }) => ({ name, type })), needsReviewers };
}
