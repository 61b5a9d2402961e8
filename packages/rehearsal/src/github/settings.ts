import type { Reply } from "../http.ts";
import { ErrorResponse, found } from "./error-response.ts";
import type { RestCall } from "./rest.ts";

type Variables = Readonly<Record<string, string>>;

export interface EnvironmentSettings {
  /** Which refs may deploy. Any may, when this is absent. */
  readonly refs?: "protected" | readonly { readonly name: string; readonly type: "branch" | "tag" }[];
  readonly needsReviewers?: boolean;
  readonly variables?: Variables;
}

/** What an administrator sets, apart from the ruleset's required reviews. */
export interface RepositorySettings {
  /** Whether it is private and on GitHub Free, where asking for its rules is an error. */
  readonly freePlan?: boolean;
  /** The teams that the ruleset on `main` requires for some files, as the API gives them. */
  readonly requiredReviewers?: readonly {
    readonly reviewer: { readonly id: number; readonly type: "Team" };
    readonly file_patterns: readonly string[];
    readonly minimum_approvals: number;
  }[];
  /** Further rules of the ruleset on `main`, as the API gives them. */
  readonly rules?: readonly { readonly type: string; readonly parameters?: object }[];
  /** The classic protection of `main`, as the API gives it. */
  readonly protection?: object;
  readonly environments?: Readonly<Record<string, EnvironmentSettings>>;
  readonly variables?: Variables;
  readonly organizationVariables?: Variables;
}

type Pager = (call: RestCall, items: readonly unknown[], key: string) => Reply;

function environmentOf(call: RestCall, scope: string): EnvironmentSettings {
  call.need(scope, "read");
  return found(call.records.settings.environments?.[String(call.parameters.environment_name)]);
}

/** The endpoints that read a repository's settings, by their operation id. */
export function settingsHandlers(page: Pager): Record<string, (call: RestCall) => Reply> {
  const listVariables = (call: RestCall, variables: Variables = {}): Reply => {
    const items = Object.entries(variables).map(([name, value]) => ({ name, value }));
    const parameters = { ...call.parameters, per_page: Math.min(Number(call.parameters.per_page), 30) };
    return page({ ...call, parameters }, items, "variables");
  };
  return {
    "repos/get-branch-protection": (call) => {
      call.need("administration", "read");
      const { protection } = call.records.settings;
      if (!protection || call.parameters.branch !== "main") throw new ErrorResponse(404, "Branch not protected");
      return { status: 200, body: protection };
    },
    "repos/get-environment": (call) => {
      const { refs, needsReviewers } = environmentOf(call, "actions");
      const policy = { protected_branches: refs === "protected", custom_branch_policies: refs !== "protected" };
      const body = {
        name: call.parameters.environment_name,
        deployment_branch_policy: refs === undefined ? null : policy,
        protection_rules: needsReviewers ? [{ type: "required_reviewers" }] : [],
      };
      return { status: 200, body };
    },
    "repos/list-deployment-branch-policies": (call) => {
      const { refs } = environmentOf(call, "actions");
      return page(call, found(refs === "protected" ? undefined : refs), "branch_policies");
    },
    "actions/list-environment-variables": (call) => listVariables(call, environmentOf(call, "environments").variables),
    "actions/list-repo-variables": (call) => {
      call.need("variables", "read");
      return listVariables(call, call.records.settings.variables);
    },
    "actions/list-repo-organization-variables": (call) => {
      call.need("variables", "read");
      return listVariables(call, call.records.settings.organizationVariables);
    },
  };
}
