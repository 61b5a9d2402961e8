import picomatch from "picomatch";
import { someOf } from "../text/plural.ts";
import { hasIdentity } from "./check-identities.ts";
import { type Finding, ok, problem, warning } from "./finding.ts";
import {
  type DeploymentEnvironment,
  distinctEnvironments,
  type GitHubSettings,
  isHidden,
  type JobPair,
  type JobSettings,
  notChecked,
  shareEnvironment,
} from "./github-settings.ts";

/** The rules of each GitHub environment that a job binds. `pairs` are those that run units. */
export function checkEnvironments({ defaultBranch, standard }: GitHubSettings, pairs: readonly JobPair[]): Finding[] {
  const plans = distinctEnvironments([standard, ...pairs].map(({ plan }) => plan));
  // With no unit left for it, an apply environment is still a way to its identity.
  const guarded = hasIdentity(standard.apply) ? [standard, ...pairs] : pairs;
  const applies = distinctEnvironments(guarded.map(({ apply }) => apply));
  const isAlsoPlan = (apply: JobSettings): boolean => plans.some((plan) => shareEnvironment(plan, apply));
  const sharedWithPlan = (apply: JobSettings): Finding =>
    problem(
      `Plan and apply share the environment ${apply.environmentName}, so a plan has an apply's rights.`,
      shareEnvironment(standard.plan, standard.apply) && apply === standard.apply
        ? "Give TFPR_PLAN_ENVIRONMENT and TFPR_APPLY_ENVIRONMENT different values."
        : "Under environments in projects.yml, give no plan and apply the same name.",
    );
  return [
    ...applies.map((apply) => (isAlsoPlan(apply) ? sharedWithPlan(apply) : checkApply(apply, defaultBranch))),
    ...applies.flatMap((apply) => checkOneOwner(apply, pairs)),
    ...plans
      .filter((plan) => !applies.some((apply) => shareEnvironment(plan, apply)))
      .flatMap((plan) => checkPlan(plan, defaultBranch, plan === standard.plan)),
  ];
}

function checkOneOwner(job: JobSettings, pairs: readonly JobPair[]): Finding[] {
  const owners = pairs.filter(({ apply }) => shareEnvironment(apply, job));
  if (owners.length < 2) return [];
  const names = someOf(owners.map(({ entry }) => entry?.name ?? "the units in no environment"));
  const summary = `The environment ${job.environmentName} serves several (${names}), so a change to one is applied with the rights of all.`;
  return [warning(summary, "Unless you mean that, give each entry of environments its own apply.")];
}

function checkApply({ environmentName: name, environment }: JobSettings, defaultBranch: string): Finding {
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

/** A push plans from the pull request's ref. Comments and drift run from the default branch. */
function checkPlan(
  { environmentName: name, environment }: JobSettings,
  defaultBranch: string,
  isStandard: boolean,
): Finding[] {
  if (isHidden(environment) || environment === "missing") return [];
  const { refs, needsReviewers } = environment;
  const findings: Finding[] = [];
  const open = `In Settings > Environments > ${name}, choose "No restriction".`;
  if (refs === "protected" || !admits(refs, "refs/pull/1/merge"))
    findings.push(problem(`The environment ${name} does not admit pull requests, so their plans cannot start.`, open));
  if (refs !== "protected" && !admits(refs, defaultBranch)) {
    const summary = `The environment ${name} does not admit ${defaultBranch}, so comment commands and drift runs cannot start.`;
    findings.push(problem(summary, open));
  }
  if (needsReviewers) {
    const fix = `Unless you mean that, remove the reviewers in Settings > Environments > ${name}.`;
    const jobs = isStandard ? "plan, gate and unlock" : "plan and drift run of its units";
    findings.push(warning(`Every ${jobs} waits for a reviewer of the environment ${name}.`, fix));
  }
  return findings;
}

function admits(refs: Exclude<DeploymentEnvironment["refs"], "protected">, branch: string): boolean {
  const options = { dot: true, nobrace: true, noextglob: true, nonegate: true };
  // GitHub's patterns are Ruby's, where two stars cross a slash only if one follows them.
  const matches = (pattern: string): boolean =>
    picomatch.isMatch(branch, pattern.replace(/\*+(?![/*])/g, "*"), options);
  return refs === "any" || refs.some(({ name, type }) => type === "branch" && matches(name));
}
