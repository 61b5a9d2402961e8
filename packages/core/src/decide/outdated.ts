import type { Subject } from "../stored/comment-markers.ts";
import { commandSchema } from "../stored/request.ts";
import type { RunFacts } from "../stored/run-marker.ts";
import type { RunPolicy } from "./run-policy.ts";
import { rulesFor } from "./run-policy.ts";

/** What a finished run reported on, which decides the earlier reports that it replaces. */
export interface Coverage {
  readonly mode: RunPolicy["mode"];
  /** The units that this run reported on. */
  readonly reported: ReadonlySet<string>;
  /** Those of them that an apply gave a second look, which replaces their plans. */
  readonly plannedAgain?: ReadonlySet<string>;
  /** Whether the run speaks for the whole pull request. */
  readonly whole: boolean;
  /** Whether the run made one report for all the units of the pull request. */
  readonly grouped: boolean;
}

/** Undefined for the topic of a notice. */
function modeOf(topic: string): RunPolicy["mode"] | undefined {
  const command = commandSchema.safeParse(topic).data;
  return command && rulesFor(command).mode;
}

/** A report replaces earlier ones of the same mode only, so an apply never buries the plan that was reviewed. */
export function supersedes(coverage: Coverage, earlier: Pick<Subject, "topic" | "label">): boolean {
  if (modeOf(earlier.topic) === "plan" && coverage.plannedAgain?.has(earlier.label ?? "")) return true;
  if (modeOf(earlier.topic) !== coverage.mode) return false;
  // A second apply says nothing of the units that the first one landed, so their reports stay.
  if (coverage.whole && coverage.mode !== "apply") return true;
  return earlier.label === undefined
    ? coverage.grouped && coverage.mode === "apply"
    : coverage.reported.has(earlier.label);
}

export interface CheckRow {
  readonly id: number;
  readonly completed: boolean;
  readonly facts: RunFacts;
}

/** Rows that a later run has opened are left for that run. Spinners older than this run's own have no run left. */
export function isOutdatedRow(
  coverage: Coverage,
  row: CheckRow,
  run: { readonly id: number; readonly firstCheckId: number },
): boolean {
  if (row.facts.run.id === run.id) return false;
  if (!row.completed) return coverage.whole && row.id < run.firstCheckId;
  return supersedes(coverage, { topic: row.facts.run.command, label: row.facts.label });
}
