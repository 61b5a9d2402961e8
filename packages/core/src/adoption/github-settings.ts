import type { Identity } from "../decide/cloud-identity.ts";
import type { Environment } from "../stored/settings.ts";
import { environmentOf } from "../units/environments.ts";
import { type Finding, warning } from "./finding.ts";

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

export type SeenVariables = { readonly values: Variables } | Hidden;

export interface JobSettings {
  readonly identity: Identity;
  readonly environmentName: string;
  readonly environment: DeploymentEnvironment | "missing" | Hidden;
  /** As the job sees them: the environment's over the repository's over the organization's. */
  readonly variables: SeenVariables;
}

/** The two jobs of an entry of `environments`, or with no entry, of the units in none. */
export interface JobPair {
  readonly entry?: Environment;
  readonly plan: JobSettings;
  readonly apply: JobSettings;
}

export interface GitHubSettings {
  readonly defaultBranch: string;
  readonly protections: readonly (Protection | Hidden)[];
  /** What a job sees that binds no environment. */
  readonly variables: SeenVariables;
  /** Its plan environment also serves every verdict and unlock, so it counts even when no unit is left for it. */
  readonly standard: JobPair;
  readonly named: readonly (JobPair & { readonly entry: Environment })[];
}

/** The pairs that run units, given the labels of all units. */
export function pairsInUse({ standard, named }: GitHubSettings, labels: readonly string[]): JobPair[] {
  const environments = named.map(({ entry }) => entry);
  const isUsed = named.length === 0 || labels.some((label) => !environmentOf(label, { environments }));
  return isUsed ? [standard, ...named] : [...named];
}

/** One job for each GitHub environment, whose names ignore case. */
export function distinctEnvironments(jobs: readonly JobSettings[]): JobSettings[] {
  return jobs.filter((job, at) => !jobs.slice(0, at).some((earlier) => shareEnvironment(earlier, job)));
}

export function shareEnvironment(one: JobSettings, other: JobSettings): boolean {
  return one.environmentName.toLowerCase() === other.environmentName.toLowerCase();
}

/** None where they are hidden. */
export function variablesOf({ variables }: { readonly variables: SeenVariables }): Variables {
  return isHidden(variables) ? {} : variables.values;
}

export function isHidden(value: unknown): value is Hidden {
  return typeof value === "object" && value !== null && "hidden" in value;
}

export function notChecked(what: string, { hidden }: Hidden): Finding {
  return warning(`Could not check ${what}: ${hidden}.`, "Use the token of one of the repository's administrators.");
}
