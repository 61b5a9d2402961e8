import { ancestors, descendants, type Graph } from "../graph/dag.ts";
import type { ApproverNeed, ApproverWait, Obstacle, TeamFault } from "../stored/approvers.ts";
import type { Impact } from "../stored/impact.ts";
import type { Outcome } from "../stored/results.ts";
import { environmentOf } from "../units/environments.ts";
import { type ApplyOrder, heldBehind } from "./apply-order.ts";
import { applyGraph, pendingDestroys } from "./destroy.ts";
import { isClean, owesHook, type PullRequestRecords, upToDateUnits } from "./pull-request-records.ts";
import { latestRequests } from "./requests.ts";

export interface Approval {
  readonly login: string;
  readonly at: number;
  readonly canWrite: boolean;
}

/** Which of the people who have approved are in a team. */
export type TeamAnswer =
  | { readonly kind: "checked"; readonly members: readonly string[] }
  | { readonly kind: "unchecked"; readonly why: TeamFault };

export interface ApproverFacts {
  readonly author: string;
  /** Those that no later review has replaced, and nobody has dismissed. */
  readonly approvals: readonly Approval[];
  readonly teams: ReadonlyMap<string, TeamAnswer>;
}

export const NO_APPROVALS: ApproverFacts = { author: "", approvals: [], teams: new Map() };

export function isTeam(approver: string): boolean {
  return approver.includes("/");
}

function needsOf(impact: Impact, records: PullRequestRecords): (label: string) => ApproverNeed | undefined {
  const asked = latestRequests(impact, records);
  return (label) => needOf(label, impact, records, asked.get(label)?.at);
}

function needOf(
  label: string,
  { settings }: Impact,
  records: PullRequestRecords,
  requestedAt: number | undefined,
): ApproverNeed | undefined {
  const environment = environmentOf(label, settings);
  if (!environment?.approvers.length) return undefined;
  const status = records.statuses.get(label);
  const plan = status?.kind === "planned" && status.plan.size > 0 ? status.plan : undefined;
  return {
    environment: environment.name,
    approvers: environment.approvers,
    plannedAt: settings.apply.freshApproval ? plan?.since : undefined,
    requestedAt,
  };
}

export interface ApproverQuestion {
  readonly graph: Graph;
  readonly impact: Impact;
  readonly records: PullRequestRecords;
  readonly approvers: ApproverFacts;
}

/**
 * Takes out of `run` each unit that lacks its approver, and what follows it. That holds for one which would only be
 * planned again, since that too runs the pull request's code under the environment's apply identity.
 */
export function awaitApprovers({ run, decided }: ApplyOrder, question: ApproverQuestion): ApplyOrder {
  const { graph, impact, records, approvers } = question;
  const needFor = needsOf(impact, records);
  const waitOf = (label: string): ApproverWait | undefined => {
    const need = needFor(label);
    return need && waitFor(need, approvers);
  };
  const waiting = new Map<string, Outcome>();
  for (const label of run) {
    const wait = waitOf(label);
    if (wait) waiting.set(label, { kind: "awaiting-approver", wait, unchanged: !mayChange(label, records) });
  }
  const held = new Map(waiting);
  // One that comes too early is told all that it waits for.
  for (const [label, outcome] of decided) {
    if (outcome.kind === "refused" && outcome.refusal.kind === "promotion-pending")
      held.set(label, { ...outcome, refusal: { ...outcome.refusal, wait: waitOf(label) } });
  }
  for (const label of descendants(graph, waiting.keys())) {
    if (!run.has(label) || waiting.has(label)) continue;
    const because = [...ancestors(graph, [label])].find((other) => waiting.has(other)) ?? "";
    held.set(label, heldBehind(because, waiting));
  }
  return { run: new Set([...run].filter((label) => !held.has(label))), decided: new Map([...decided, ...held]) };
}

/** For each environment, what a whole `/apply` would ask: also for an empty plan that it would make again. */
export function pendingNeeds(impact: Impact, records: PullRequestRecords): ApproverNeed[] {
  const graph = applyGraph(impact, pendingDestroys(impact, records));
  const upToDate = upToDateUnits(graph, records);
  const open = [...graph.keys()].filter((label) => !upToDate.has(label));
  const due = new Set([...open, ...descendants(graph, open)]);
  const needFor = needsOf(impact, records);
  return joinNeeds([...due].flatMap((label) => needFor(label) ?? []));
}

/** One need for each environment, which only an approval that meets all of its needs meets. */
export function joinNeeds(all: readonly ApproverNeed[]): ApproverNeed[] {
  const later = (a: number | undefined, b: number | undefined): number | undefined =>
    a === undefined || b === undefined ? (a ?? b) : Math.max(a, b);
  const needs = new Map<string, ApproverNeed>();
  for (const need of all) {
    const other = needs.get(need.environment);
    needs.set(need.environment, {
      ...need,
      plannedAt: later(need.plannedAt, other?.plannedAt),
      requestedAt: later(need.requestedAt, other?.requestedAt),
      pushedAt: later(need.pushedAt, other?.pushedAt),
    });
  }
  return [...needs.values()];
}

function mayChange(label: string, records: PullRequestRecords): boolean {
  const status = records.statuses.get(label);
  return !status || !isClean(status) || owesHook(label, records);
}

/** Undefined once one of the approvers has given an approval that counts. */
export function waitFor(need: ApproverNeed, facts: ApproverFacts): ApproverWait | undefined {
  const { environment, approvers } = need;
  const teams = approvers.filter(isTeam).map((name) => ({ name, answer: facts.teams.get(name) }));
  const people = [
    ...approvers.filter((approver) => !isTeam(approver)),
    ...teams.flatMap(({ answer }) => (answer?.kind === "checked" ? answer.members : [])),
  ];
  const obstacles: Obstacle[] = [];
  if (includes(people, facts.author)) obstacles.push({ name: facts.author, why: "author" });
  for (const approval of facts.approvals) {
    if (!includes(people, approval.login) || includes([facts.author], approval.login)) continue;
    const why = whyNotCounted(approval, need);
    if (!why) return undefined;
    obstacles.push({ name: approval.login, why });
  }
  for (const { name, answer } of teams)
    if (answer?.kind !== "checked") obstacles.push({ name, why: answer?.why ?? "failed" });
  return { environment, approvers, obstacles };
}

/** Anyone can approve in a public repository, also someone who has left and is still listed. */
function whyNotCounted({ at, canWrite }: Approval, need: ApproverNeed): Obstacle["why"] | undefined {
  if (!canWrite) return "read-only";
  if (at <= (need.requestedAt ?? -Infinity)) return "before-request";
  if (at <= (need.pushedAt ?? -Infinity)) return "before-push";
  return at <= (need.plannedAt ?? -Infinity) ? "before-plan" : undefined;
}

/** GitHub ignores the case of a login. */
function includes(logins: readonly string[], login: string): boolean {
  return logins.some((other) => other.toLowerCase() === login.toLowerCase());
}
