import type { Impact } from "../stored/impact.ts";
import { blockedBy, misconfigured, unattributed } from "./merge-gate.ts";
import { labelsOf } from "./targets.ts";
import type { Verdict } from "./verdict.ts";

export interface QueueFacts {
  /** What the queue's commit changes, against the commit that it is built on. */
  readonly impact: Impact;
  /** Whether the pull request's own gate is green at its head. */
  readonly gateIsGreen: boolean;
  /** The impacted units that read something different in the queue's commit than at that head. */
  readonly differing: readonly string[];
}

export function queueGate({ impact, gateIsGreen, differing }: QueueFacts): Verdict {
  if (impact.problems.length > 0) return misconfigured(impact, { inQueue: true });
  if (!gateIsGreen) return { kind: "red-before-queue" };
  const labels = labelsOf(impact.units.filter(({ same }) => !same));
  const same = impact.units.length - labels.length;
  return (
    blockedBy("differs-in-queue", differing) ??
    unattributed(impact) ?? { kind: "queued", labels, ...(same > 0 && { same }) }
  );
}

/** A queue's branch is `gh-readonly-queue/BASE/pr-NUMBER-SHA`. */
export function queuedPullRequest(ref: string): number | undefined {
  const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(ref)?.[1];
  return number === undefined ? undefined : Number(number);
}
