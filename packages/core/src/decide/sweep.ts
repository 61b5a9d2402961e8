import type { Subject } from "../stored/comment-markers.ts";
import type { RunFacts } from "../stored/run-marker.ts";

export interface Sweep {
  readonly topic: string;
  /** The units that this run reported on. */
  readonly reported: ReadonlySet<string>;
  /** Whether the run speaks for the whole pull request. */
  readonly whole: boolean;
  /** Whether the run made one report for all its units. */
  readonly grouped: boolean;
}

function familyOf(topic: string): string {
  return topic === "destroy" ? "plan" : topic;
}

/** A report replaces earlier ones of the same command only, so an apply never buries the plan that was reviewed. */
export function supersedes(sweep: Sweep, earlier: Pick<Subject, "topic" | "label">): boolean {
  if (familyOf(earlier.topic) !== familyOf(sweep.topic)) return false;
  // A second apply says nothing of the units that the first one landed, so their reports stay.
  if (sweep.whole && sweep.topic !== "apply") return true;
  return earlier.label === undefined ? sweep.grouped && sweep.topic === "apply" : sweep.reported.has(earlier.label);
}

export interface CheckRow {
  readonly id: number;
  readonly completed: boolean;
  readonly facts: RunFacts;
}

/** Rows that a later run has opened are left for that run. Spinners older than this run's own have no run left. */
export function isOutdatedRow(
  sweep: Sweep,
  row: CheckRow,
  run: { readonly id: number; readonly firstCheckId: number },
): boolean {
  if (row.facts.run.id === run.id) return false;
  if (!row.completed) return sweep.whole && row.id < run.firstCheckId;
  return supersedes(sweep, { topic: row.facts.run.command, label: row.facts.label });
}
