import picomatch from "picomatch";
import type { Impact } from "../stored/impact.ts";
import type { Target } from "../stored/manifest.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { Request } from "../stored/request.ts";
import { nearestName } from "../text/nearest.ts";
import type { PullRequestRecords } from "./pull-request-records.ts";

export type Choice<T> =
  { readonly kind: "chosen"; readonly chosen: T } | { readonly kind: "refused"; readonly refusal: Refusal };

/** A command's own logic: which units it runs, and to do what. */
export type ChooseTargets = (request: Request, impact: Impact, records: PullRequestRecords) => Choice<Target[]>;

type Among = Extract<Refusal, { kind: "unknown-label" }>["among"];

export function matchingLabels(pattern: string, labels: readonly string[]): string[] {
  if (labels.includes(pattern)) return [pattern];
  const matches = picomatch(pattern, { dot: true, nonegate: true });
  return labels.filter((label) => matches(label));
}

export function withoutGlobs(patterns: readonly string[]): string[] {
  return patterns.filter((pattern) => !picomatch.scan(pattern).isGlob);
}

/** With no pattern, every label. A pattern that matches nothing refuses the whole command. */
export function chooseLabels(
  patterns: readonly string[],
  labels: readonly string[],
  among: Among,
): Choice<Set<string>> {
  const chosen = new Set(patterns.length === 0 ? labels : []);
  for (const pattern of patterns) {
    const found = matchingLabels(pattern, labels);
    for (const label of found) chosen.add(label);
    if (found.length > 0) continue;
    const nearest = labels.find((label) => label.endsWith(`/${pattern}`)) ?? nearestName(pattern, labels);
    return { kind: "refused", refusal: { kind: "unknown-label", pattern, among, nearest } };
  }
  return { kind: "chosen", chosen };
}

export function filterTargets(patterns: readonly string[], all: readonly Target[], among: Among): Choice<Target[]> {
  const labels = chooseLabels(patterns, labelsOf(all), among);
  if (labels.kind === "refused") return labels;
  return { kind: "chosen", chosen: all.filter(({ unit }) => labels.chosen.has(unit.label)) };
}

export function impactedTargets({ units }: Impact): Target[] {
  return units.map(({ unit, reasons }) => ({ unit, reasons, operation: { kind: "update" } }));
}

export function labelsOf(entries: readonly Pick<Target, "unit">[]): string[] {
  return entries.map(({ unit }) => unit.label);
}

/** Gives each label's directory. Units that share one share its `.terraform`, and so must take turns. */
export function directoriesOf(entries: readonly Pick<Target, "unit">[]): (label: string) => string | undefined {
  const directories = new Map(entries.map(({ unit }) => [unit.label, unit.dir]));
  return (label) => directories.get(label);
}
