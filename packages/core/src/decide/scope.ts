import picomatch from "picomatch";
import { code } from "../report/markdown.ts";
import type { Impact, RemovedUnit } from "../stored/impact.ts";
import type { Manifest, Target } from "../stored/manifest.ts";
import type { Request } from "../stored/request.ts";
import type { Refusal } from "../stored/results.ts";
import type { UnitRef } from "../stored/unit.ts";
import { nearestName } from "../text/nearest.ts";
import { subtreeMatcher } from "../tree/repository-paths.ts";
import { pendingDestroys, refuseDestroy, stillPresent } from "./destroy.ts";
import type { Standings } from "./standing.ts";

/** GitHub's limit on a matrix. */
const MOST_JOBS = 256;

export type Choice<T> =
  { readonly kind: "chosen"; readonly chosen: T } | { readonly kind: "refused"; readonly refusal: Refusal };

/** A filtered plan or apply sees only part of the pull request, so it cannot judge it. */
export function movesGate({ command, pr, patterns }: Request): boolean {
  return pr !== undefined && (command === "destroy" || patterns.length === 0);
}

export function takesLocks({ pr, trigger }: Request): boolean {
  return pr !== undefined && trigger.kind !== "dispatch";
}

function matching(pattern: string, labels: readonly string[]): string[] {
  if (labels.includes(pattern)) return [pattern];
  const matches = picomatch(pattern, { dot: true, nonegate: true });
  return labels.filter((label) => matches(label));
}

/** With no pattern, every label. A pattern that matches nothing refuses the whole command. */
export function chooseLabels(
  patterns: readonly string[],
  labels: readonly string[],
  among: string,
): Choice<Set<string>> {
  const chosen = new Set(patterns.length === 0 ? labels : []);
  for (const pattern of patterns) {
    const found = matching(pattern, labels);
    for (const label of found) chosen.add(label);
    if (found.length > 0) continue;
    const nearest = labels.find((label) => label.endsWith(`/${pattern}`)) ?? nearestName(pattern, labels);
    const hint = nearest === undefined ? "There are none." : `Did you mean ${code(nearest)}?`;
    const advice = `${code(pattern)} matches none of the units ${among}. ${hint}`;
    return { kind: "refused", refusal: { reason: "a label is not known", advice } };
  }
  return { kind: "chosen", chosen };
}

/** A broken module fails its own unit's plan and leaves the others theirs. In a drift run, so does any broken unit. */
export function stopsRun({ command }: Request, { problems, units }: Impact): boolean {
  const planned = new Set<string | undefined>(units.map(({ unit }) => unit.label));
  return problems.some(
    ({ label, inModule }) => !planned.has(label) || !(command === "drift" || (command === "plan" && inModule)),
  );
}

export function chooseTargets(request: Request, impact: Impact, standings: Standings): Choice<Target[]> {
  if (stopsRun(request, impact)) return { kind: "chosen", chosen: [] };
  if (request.command === "destroy") return chooseDestroys(request.patterns, impact);
  const { drift } = impact.settings;
  const isExcluded = subtreeMatcher(drift.exclude);
  const watched = ({ label, dir }: UnitRef): boolean =>
    request.command !== "drift" || (drift.enabled && !isExcluded(dir) && !isExcluded(label));
  const all = [
    ...impact.units.map(({ unit, reasons }) => ({ unit, reasons, destroy: false })),
    ...pendingDestroys(impact, standings)
      .filter((unit) => !refuseDestroy(unit))
      .map(destroyTarget),
  ].filter(({ unit }) => watched(unit));
  const among = request.pr === undefined ? "of this branch" : "that this pull request impacts";
  const labels = chooseLabels(
    request.patterns,
    all.map(({ unit }) => unit.label),
    among,
  );
  if (labels.kind === "refused") return labels;
  return { kind: "chosen", chosen: all.filter(({ unit }) => labels.chosen.has(unit.label)) };
}

function destroyTarget({ unit }: RemovedUnit): Target {
  return { unit, reasons: ["removed by this pull request"], destroy: true };
}

function chooseDestroys(patterns: readonly string[], impact: Impact): Choice<Target[]> {
  const removed = impact.removed.map(({ unit }) => unit.label);
  const present = patterns.flatMap((pattern) =>
    matching(pattern, removed).length > 0 ? [] : matching(pattern, impact.allLabels),
  );
  if (present.length > 0) return { kind: "refused", refusal: stillPresent(present) };
  const labels = chooseLabels(patterns, removed, "that this pull request removes");
  if (labels.kind === "refused") return labels;
  const chosen = impact.removed.filter(({ unit }) => labels.chosen.has(unit.label));
  const refusal = chosen.map(refuseDestroy).find(Boolean);
  return refusal ? { kind: "refused", refusal } : { kind: "chosen", chosen: chosen.map(destroyTarget) };
}

export function fanOut(units: number, maxJobs: number): Pick<Manifest, "grouped" | "jobs"> {
  const jobs = Math.min(units, maxJobs, MOST_JOBS);
  return { jobs, grouped: units > jobs };
}

/** Neighbours by label share a job, since they tend to share providers and upstream outputs. */
export function shareOf({ targets, jobs }: Manifest, shard: number): Target[] {
  const byLabel = targets.toSorted((a, b) => (a.unit.label < b.unit.label ? -1 : 1));
  const boundary = (index: number): number => Math.floor((index * targets.length) / jobs);
  return byLabel.slice(boundary(shard), boundary(shard + 1));
}
