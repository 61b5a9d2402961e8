import { isTeam } from "../decide/approvers.ts";
import { GATE_NAME } from "../report/checks.ts";
import { count, someOf } from "../text/plural.ts";
import { checkEnvironments } from "./check-environments.ts";
import { checkIdentities } from "./check-identities.ts";
import { checkOneLedger } from "./check-locks.ts";
import { type Finding, ok, problem, warning } from "./finding.ts";
import {
  type GitHubSettings,
  isHidden,
  type JobSettings,
  notChecked,
  type Protection,
  pairsInUse,
  variablesOf,
} from "./github-settings.ts";
import { isOn, SWITCHES } from "./switches.ts";

/** `labels` are those of all units. */
export function checkGitHub(settings: GitHubSettings, labels: readonly string[]): Finding[] {
  const pairs = pairsInUse(settings, labels);
  const jobs = [...new Set([settings.standard.plan, ...pairs.flatMap(({ plan, apply }) => [plan, apply])])];
  return [
    checkGate(settings),
    ...checkReviews(settings),
    ...checkTeams(settings),
    ...checkEnvironments(settings, pairs),
    ...checkIdentities(jobs, pairs),
    ...checkOneLedger(jobs),
    ...checkSwitches(jobs),
  ];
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
  const { defaultBranch, protections } = settings;
  const { apply } = settings.standard;
  const approvals = Math.max(0, ...shown(settings).map((protection) => protection.approvals));
  const hidden = protections.find(isHidden);
  if (approvals === 0) {
    if (hidden) return [notChecked(`that ${defaultBranch} requires reviews`, hidden)];
    const fix = "In Settings > Rules, require a pull request with at least one approval.";
    if (shown(settings).some(({ requiresTeams }) => requiresTeams)) {
      const others = isOn(variablesOf(apply), "TFPR_ALLOW_UNREVIEWED_APPLY")
        ? "any writer can apply alone"
        : "/apply is refused";
      return [warning(`${defaultBranch} requires a review only for its teams' files. For others, ${others}.`, fix)];
    }
    return isOn(variablesOf(apply), "TFPR_ALLOW_UNREVIEWED_APPLY")
      ? [warning("TFPR_ALLOW_UNREVIEWED_APPLY is on and no review is required, so any writer can apply alone.", fix)]
      : [problem(`${defaultBranch} requires no review, so every /apply is refused.`, fix)];
  }
  const required = ok(`${defaultBranch} requires ${count(approvals, "approval")}.`);
  if (shown(settings).some(({ approvalCoversLastPush }) => approvalCoversLastPush)) return [required];
  if (hidden) return [required, notChecked("that a push dismisses approvals", hidden)];
  const fix = 'In Settings > Rules, turn on "Dismiss stale pull request approvals when new commits are pushed".';
  return [required, warning("An approval outlives a later push, whose changes can then be applied unreviewed.", fix)];
}

function checkTeams({ named, variables }: GitHubSettings): Finding[] {
  const withTeams = named.map(({ entry }) => entry).filter(({ approvers }) => approvers.some(isTeam));
  if (withTeams.length === 0) return [];
  if (isHidden(variables)) return [notChecked("that an App is set up to read teams", variables)];
  if (variables.values.TFPR_CHECKS_APP_CLIENT_ID?.trim()) return [];
  const fix =
    "Set up the checks App with the organization permission Members: read, and make TFPR_CHECKS_APP_CLIENT_ID a repository variable. Or list logins.";
  return withTeams.map(({ name, approvers }) => {
    const unread = `Only an App can read ${someOf(approvers.filter(isTeam))}, and none is set up`;
    return approvers.every(isTeam)
      ? problem(`${unread}, so every /apply of ${name} is refused.`, fix)
      : warning(`${unread}, so only the listed logins can approve ${name}.`, fix);
  });
}

function checkSwitches(jobs: readonly JobSettings[]): Finding[] {
  const faults = jobs
    .flatMap((job) => Object.entries(variablesOf(job)))
    .filter(([name, value]) => SWITCHES.some((each) => each === name) && !/^\s*(true|false)?\s*$/i.test(value))
    .map(([name, value]) => `${name} is "${value}", which stops a run.`);
  return [...new Set(faults)].map((summary) => problem(summary, "Set it to true or false."));
}
