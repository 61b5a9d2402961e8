import { type Cloud, GCP_PROVIDER_VARIABLE, IDENTITY_VARIABLES, identityOn } from "../decide/cloud-identity.ts";
import { awsSignIn, gcpSignIn, isExplicit, MalformedVariable } from "../decide/sign-in.ts";
import { append, getOrAdd } from "../text/maps.ts";
import { someOf } from "../text/plural.ts";
import { lockAccount } from "./check-locks.ts";
import { ALL_CLOUDS, CLOUDS } from "./clouds.ts";
import { type Finding, ok, problem, warning } from "./finding.ts";
import {
  distinctEnvironments,
  isHidden,
  type JobPair,
  type JobSettings,
  notChecked,
  variablesOf,
} from "./github-settings.ts";

/** The tools' own variables, which win over this product's. */
const OUTRANKING: Readonly<Partial<Record<Cloud, string>>> = { azure: "ARM_CLIENT_ID", aws: "AWS_ACCESS_KEY_ID" };

function signsInAs(cloud: Cloud, job: JobSettings): ReturnType<typeof identityOn> {
  const variables = variablesOf(job);
  const variable = OUTRANKING[cloud];
  const value = variable && variables[variable]?.trim();
  if (variable && value) return { variable, value };
  const named = identityOn(cloud, job.identity, variables);
  if (named || cloud !== "gcp" || !variables[GCP_PROVIDER_VARIABLE]?.trim()) return named;
  return { variable: GCP_PROVIDER_VARIABLE, value: `the subject of ${job.environmentName}` };
}

export function hasIdentity(job: JobSettings): boolean {
  return ALL_CLOUDS.some((cloud) => signsInAs(cloud, job));
}

const namesOf = (jobs: readonly JobSettings[]): string =>
  someOf(distinctEnvironments(jobs).map(({ environmentName }) => environmentName));

/** Who each job signs in as. `pairs` are those of `jobs` that run units. */
export function checkIdentities(jobs: readonly JobSettings[], pairs: readonly JobPair[]): Finding[] {
  const hidden = jobs.map(({ variables }) => variables).find(isHidden);
  if (hidden) return [notChecked("that plan and apply have different identities", hidden)];
  const runUnits = pairs.flatMap(({ plan, apply }) => [plan, apply]);
  const faults = [
    ...checkLockTable(jobs),
    ...pairs.flatMap(checkPair),
    ...ALL_CLOUDS.flatMap((cloud) => checkSharing(cloud, jobs, runUnits)),
    ...checkSignIn(jobs, runUnits),
  ];
  if (faults.length > 0) return faults;
  return [ok(`Plan and apply have different identities${pairs.length > 1 ? ", and so have the environments" : ""}.`)];
}

function fixFor(cloud: Cloud, isNamed: boolean): string {
  const { plan, apply } = IDENTITY_VARIABLES[cloud];
  const where = isNamed
    ? `Give each GitHub environment an identity of its own, in its variable ${plan} or ${apply}`
    : `Set ${plan} and ${apply} to two identities`;
  return `${where}; ${CLOUDS[cloud].example} creates them.`;
}

const usesLockTable = (job: JobSettings): boolean => lockAccount(variablesOf(job)) !== undefined;

function checkLockTable(jobs: readonly JobSettings[]): Finding[] {
  const lacking = jobs.filter((job) => usesLockTable(job) && !identityOn("azure", job.identity, variablesOf(job)));
  if (lacking.length === 0) return [];
  const summary = `No Azure identity is set for ${namesOf(lacking)}, so the lock table cannot be reached.`;
  return [problem(summary, fixFor("azure", jobs.length > 2))];
}

function checkPair({ entry, plan, apply }: JobPair): Finding[] {
  const jobs = [plan, apply];
  const used = ALL_CLOUDS.filter((cloud) => jobs.some((job) => signsInAs(cloud, job)));
  if (used.length === 0 && !jobs.some(usesLockTable)) {
    const summary = `No cloud identity is set for ${namesOf(jobs)}, so it is not known whether plans have an apply's rights.`;
    const examples = ALL_CLOUDS.map((cloud) => CLOUDS[cloud].example).join(" or ");
    return [
      warning(summary, `Create them with ${examples}. With keys, give each environment its own TFPR_ENV secret.`),
    ];
  }
  return used.flatMap((cloud) => {
    const lacking = jobs.find((job) => !signsInAs(cloud, job));
    if (!lacking || (cloud === "azure" && usesLockTable(lacking))) return [];
    const job = `${lacking === plan ? "Plan" : "Apply"}${entry ? ` in ${entry.name}` : ""}`;
    return problem(`${job} has no ${CLOUDS[cloud].title} identity.`, fixFor(cloud, entry !== undefined));
  });
}

function checkSharing(cloud: Cloud, jobs: readonly JobSettings[], runUnits: readonly JobSettings[]): Finding[] {
  const byIdentity = new Map<string, JobSettings[]>();
  for (const job of jobs) {
    const value = signsInAs(cloud, job)?.value;
    if (value) append(byIdentity, value.toLowerCase(), job);
  }
  return [...byIdentity].flatMap(([value, all]) => {
    const onlyPlans = all.every(({ identity }) => identity === "plan");
    const sharing = onlyPlans ? all.filter((job) => runUnits.includes(job)) : all;
    // Jobs that share a GitHub environment are reported for that.
    if (distinctEnvironments(sharing).length < 2) return [];
    const who = `${namesOf(sharing)} sign in to ${CLOUDS[cloud].title} as ${value}.`;
    const fix = `${outranking(cloud, sharing)}${fixFor(cloud, jobs.length > 2)}`;
    if (onlyPlans)
      return warning(`Several environments plan with one identity, so each reads what all can: ${who}`, fix);
    return sharing.every(({ identity }) => identity === "apply")
      ? problem(`Several environments apply with one identity, so a change to one has the rights of all: ${who}`, fix)
      : problem(`Plan and apply have the same identity, so an unreviewed plan can change anything: ${who}`, fix);
  });
}

/** Says so when an identity was set, and lost to another variable. */
function outranking(cloud: Cloud, jobs: readonly JobSettings[]): string {
  const { either } = IDENTITY_VARIABLES[cloud];
  for (const job of jobs) {
    const { variable, value } = signsInAs(cloud, job) ?? {};
    if (variable === OUTRANKING[cloud]) return `Remove the variable ${variable}, which outranks the others. `;
    const unused = variablesOf(job)[either]?.trim();
    if (unused && unused !== value) return `In ${job.environmentName}, ${variable} outranks ${either}. `;
  }
  return "";
}

/** The variables without which an identity is of no use. Only jobs that run units sign in to AWS or Google Cloud. */
function checkSignIn(jobs: readonly JobSettings[], runUnits: readonly JobSettings[]): Finding[] {
  const findings: Finding[] = [];
  const noTenant = jobs.filter((job) => signsInAs("azure", job) && !variablesOf(job).AZURE_TENANT_ID?.trim());
  if (noTenant.length > 0) {
    const summary = `AZURE_TENANT_ID is not set, so ${namesOf(noTenant)} cannot sign in to Azure.`;
    findings.push(problem(summary, "Set it as a repository variable."));
  }
  const malformed = new Map<string, { error: MalformedVariable; failing: JobSettings[] }>();
  const noProvider: JobSettings[] = [];
  for (const job of runUnits) {
    const facts = { identity: job.identity, given: variablesOf(job), runner: {} };
    for (const signIn of [awsSignIn, gcpSignIn]) {
      try {
        signIn(facts);
      } catch (error) {
        if (!(error instanceof MalformedVariable)) throw error;
        getOrAdd(malformed, error.message, () => ({ error, failing: [] })).failing.push(job);
      }
    }
    const hasProvider = facts.given[GCP_PROVIDER_VARIABLE]?.trim();
    if (signsInAs("gcp", job) && !hasProvider && !isExplicit("gcp", facts)) noProvider.push(job);
  }
  for (const { error, failing } of malformed.values())
    findings.push(problem(`${error.fault}, so ${namesOf(failing)} cannot sign in.`, error.fix));
  if (noProvider.length > 0) {
    const summary = `${GCP_PROVIDER_VARIABLE} is not set, so ${namesOf(noProvider)} will not sign in as ${IDENTITY_VARIABLES.gcp.either}.`;
    findings.push(warning(summary, "Set it, unless that account is for another workflow."));
  }
  return findings;
}
