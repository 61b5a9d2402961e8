import type { Impact } from "../stored/impact.ts";
import { count } from "../text/plural.ts";
import { red, unattributed, type Verdict } from "./merge-gate.ts";

export interface QueueFacts {
  /** What the queue's commit changes, against the commit that it is built on. */
  readonly impact: Impact;
  /** Whether the pull request's own gate is green at its head. */
  readonly gateIsGreen: boolean;
  /** The impacted units that read something different in the queue's commit than at that head. */
  readonly differing: readonly string[];
}

const REQUEUE = "Update the branch, review the new plan, `/apply` it, then queue the pull request again.";

export function queueGate({ impact, gateIsGreen, differing }: QueueFacts): Verdict {
  const [problem] = impact.problems;
  if (problem) return red(`Configuration error: ${problem.summary}`, REQUEUE);
  if (!gateIsGreen) return red("The pull request's own gate is not green", REQUEUE);
  if (differing.length > 0) {
    return red(
      `${count(differing.length, "unit")} in the queue would differ from what was applied`,
      REQUEUE,
      differing,
    );
  }
  const subjects = impact.units.map(({ unit }) => unit.label);
  const title = subjects.length > 0 ? `${count(subjects.length, "unit")} queued as applied` : "No Terraform changes";
  return unattributed(impact.unattributed) ?? { green: true, title, advice: "Nothing is left to apply.", subjects };
}

/** A queue's branch is `gh-readonly-queue/BASE/pr-NUMBER-SHA`. */
export function queuedPullRequest(ref: string): number | undefined {
  const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(ref)?.[1];
  return number === undefined ? undefined : Number(number);
}
