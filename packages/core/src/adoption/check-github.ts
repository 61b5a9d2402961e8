import { GATE_NAME } from "../report/checks.ts";
import { count } from "../text/plural.ts";
import { type Finding, ok, problem, warning } from "./finding.ts";

const SWITCHES = ["TFPR_ALLOW_UNREVIEWED_APPLY", "TFPR_DISABLE_LOCKS", "TFPR_GATE_AS_STATUS", "TFPR_MINIMIZE_OUTDATED"];

export type Variables = Readonly<Record<string, string>>;

/** GitHub refused to show something, which says nothing of how it is set. */
export interface Hidden {
  readonly hidden: string;
}

/** What one ruleset's rule, or the classic protection, demands of the default branch. */
export interface Protection {
  readonly checks: readonly string[];
  readonly approvals: number;
  /** Whether a team must approve changes to some files. */
  readonly requiresTeams?: boolean;
  readonly approvalCoversLastPush: boolean;
}

export interface DeploymentEnvironment {
  readonly refs: "any" | "protected" | readonly { readonly name: string; readonly type: "branch" | "tag" }[];
  readonly needsReviewers: boolean;
}

export interface JobSettings {
  readonly environmentName: string;
  readonly environment: DeploymentEnvironment | "missing" | Hidden;
  /** As the job sees them: the environment's over the repository's over the organization's. */
  readonly variables: { readonly values: Variables } | Hidden;
}

export interface GitHubSettings {
  readonly defaultBranch: string;
  readonly protections: readonly (Protection | Hidden)[];
  readonly plan: JobSettings;
  readonly apply: JobSettings;
}

export function isHidden(value: unknown): value is Hidden {
  return typeof value === "object" && value !== null && "hidden" in value;
}

function notChecked(what: string, { hidden }: Hidden): Finding {
  return warning(`Could not check ${what}: ${hidden}.`, "Use the token of one of the repository's administrators.");
}

function isOn({ variables }: JobSettings, name: string): boolean {
  return !isHidden(variables) && variables.values[name]?.trim().toLowerCase() === "true";
}

export function checkGitHub(settings: GitHubSettings): Finding[] {
  const checks = [checkGate, checkReviews, checkApplyEnvironment, checkPlanEnvironment, checkIdentities, checkSwitches];
  return checks.flatMap((check) => check(settings));
}

function shown({ protections }: GitHubSettings): Protection[] {
  return protections.filter((protection): protection is Protection => !isHidden(protection));
}

function checkGate(settings: GitHubSettings): Finding {
  const { defaultBranch, protections } = settings;
  if (shown(settings).some(({ checks }) => checks.includes(GATE_NAME)))
    return ok(`${defaultBranch} requires "${GATE_NAME}".`);
  const hidden = protections.find(isHidden);
  if (hidden) return notChecked(`that ${defaultBranch} requires "${GATE_NAME}"`, hidden);
  return problem(
    `${defaultBranch} does not require "${GATE_NAME}", so a change can merge without being applied.`,
    "In Settings > Rules, require that status check.",
  );
}

function checkReviews(settings: GitHubSettings): Finding[] {
  const { defaultBranch, protections, apply } = settings;
  const approvals = Math.max(0, ...shown(settings).map((protection) => protection.approvals));
  const hidden = protections.find(isHidden);
  if (approvals === 0) {
    if (hidden) return [notChecked(`that ${defaultBranch} requires reviews`, hidden)];
    const fix = "In Settings > Rules, require a pull request with at least one approval.";
    if (shown(settings).some(({ requiresTeams }) => requiresTeams)) {
      const others = isOn(apply, "TFPR_ALLOW_UNREVIEWED_APPLY") ? "any writer can apply alone" : "/apply is refused";
      return [warning(`${defaultBranch} requires a review only for its teams' files. For others, ${others}.`, fix)];
    }
    return isOn(apply, "TFPR_ALLOW_UNREVIEWED_APPLY")
      ? [warning("TFPR_ALLOW_UNREVIEWED_APPLY is on and no review is required, so any writer can apply alone.", fix)]
      : [problem(`${defaultBranch} requires no review, so every /apply is refused.`, fix)];
  }
  const required = ok(`${defaultBranch} requires ${count(approvals, "approval")}.`);
  if (shown(settings).some(({ approvalCoversLastPush }) => approvalCoversLastPush)) return [required];
  if (hidden) return [required, notChecked("that a push dismisses approvals", hidden)];
  const fix = 'In Settings > Rules, turn on "Dismiss stale pull request approvals when new commits are pushed".';
  return [required, warning("An approval outlives a later push, whose changes can then be applied unreviewed.", fix)];
}

function checkApplyEnvironment({ defaultBranch, plan, apply }: GitHubSettings): Finding {
  const { environmentName: name, environment } = apply;
  if (name.toLowerCase() === plan.environmentName.toLowerCase()) {
    const fix = "Give TFPR_PLAN_ENVIRONMENT and TFPR_APPLY_ENVIRONMENT different values.";
    return problem(`Plan and apply share the environment ${name}, so a plan has an apply's rights.`, fix);
  }
  if (isHidden(environment)) return notChecked(`the environment ${name}`, environment);
  const fix = `In Settings > Environments > ${name}, choose "Selected branches and tags", with the one branch ${defaultBranch}.`;
  if (environment === "missing")
    return problem(`There is no environment ${name}, and a run would create it unrestricted.`, fix);
  const { refs } = environment;
  if (typeof refs === "string") {
    const admitted = refs === "any" ? "any branch" : "every protected branch";
    return problem(`The environment ${name} admits ${admitted}, where a workflow can apply without approval.`, fix);
  }
  const others = refs.filter((ref) => ref.type !== "branch" || ref.name !== defaultBranch);
  if (others.length > 0) {
    const admitted = others.map((ref) => `the ${ref.type} ${ref.name}`).join(" and ");
    return problem(`The environment ${name} admits ${admitted}, where a workflow can apply without approval.`, fix);
  }
  if (refs.length === 0) return problem(`The environment ${name} admits no branch, so no apply can start.`, fix);
  return ok(`The environment ${name} admits only ${defaultBranch}.`);
}

function checkPlanEnvironment({ plan: { environmentName: name, environment } }: GitHubSettings): Finding[] {
  if (isHidden(environment) || environment === "missing") return [];
  const { refs, needsReviewers } = environment;
  const findings: Finding[] = [];
  if (refs === "protected" || (refs !== "any" && !refs.some((ref) => ref.name.startsWith("refs/pull/")))) {
    const fix = `In Settings > Environments > ${name}, choose "No restriction".`;
    findings.push(problem(`The environment ${name} does not admit pull requests, so their plans cannot start.`, fix));
  }
  if (needsReviewers) {
    const fix = `Unless you mean that, remove the reviewers in Settings > Environments > ${name}.`;
    findings.push(warning(`Every plan, gate and unlock waits for a reviewer of the environment ${name}.`, fix));
  }
  return findings;
}

function checkIdentities({ plan: { variables: plan }, apply: { variables: apply } }: GitHubSettings): Finding {
  const what = "that plan and apply have different identities";
  if (isHidden(plan)) return notChecked(what, plan);
  if (isHidden(apply)) return notChecked(what, apply);
  const identity = (values: Variables, own: string): string | undefined =>
    (values.ARM_CLIENT_ID || values[own] || values.AZURE_CLIENT_ID)?.trim().toLowerCase();
  const planner = identity(plan.values, "TFPR_PLAN_CLIENT_ID");
  const applier = identity(apply.values, "TFPR_APPLY_CLIENT_ID");
  const fix =
    "Set TFPR_PLAN_CLIENT_ID and TFPR_APPLY_CLIENT_ID to two identities; examples/azure-bootstrap creates them.";
  if (!planner && !applier) {
    const summary = "No Azure identity is set, so it is not known whether plans have an apply's rights.";
    return warning(summary, `${fix} For another cloud, give each environment its own TFPR_ENV secret.`);
  }
  if (!planner || !applier) return problem(`${planner ? "Apply" : "Plan"} has no Azure identity.`, fix);
  if (planner === applier) {
    const shared = plan.values.ARM_CLIENT_ID
      ? `Remove the variable ARM_CLIENT_ID, which outranks the others. ${fix}`
      : fix;
    return problem("Plan and apply have the same identity, so an unreviewed plan can change anything.", shared);
  }
  if (!plan.values.AZURE_TENANT_ID || !apply.values.AZURE_TENANT_ID) {
    return problem("AZURE_TENANT_ID is not set, so neither identity can sign in.", "Set it as a repository variable.");
  }
  return ok("Plan and apply have different identities.");
}

function checkSwitches({ plan: { variables } }: GitHubSettings): Finding[] {
  return Object.entries(isHidden(variables) ? {} : variables.values)
    .filter(([name, value]) => SWITCHES.includes(name) && !/^\s*(true|false)?\s*$/i.test(value))
    .map(([name, value]) => problem(`${name} is "${value}", which stops a run.`, "Set it to true or false."));
}
