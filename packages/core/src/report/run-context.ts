import type { ApplySequence } from "../decide/apply-sequence.ts";
import type { RunPolicy } from "../decide/run-policy.ts";
import type { EarlierWork } from "../stored/claim.ts";
import type { BehindBase } from "../stored/impact.ts";
import type { Operation } from "../stored/operation.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { Trigger } from "../stored/request.ts";
import type { UnitResult } from "../stored/results.ts";
import type { RunLink } from "../stored/run-marker.ts";
import type { Environment } from "../stored/settings.ts";
import { alert, code, codeList } from "./markdown.ts";

/** What every report of one run has in common. */
export interface ReportContext {
  readonly mode: RunPolicy["mode"];
  readonly pr: number | undefined;
  readonly run: RunLink;
  readonly trigger: Trigger;
  readonly baseRef: string;
  readonly behind: readonly BehindBase[];
  /** Why the pull request's base rules out every apply. */
  readonly baseRefusal?: Refusal | undefined;
  /** Whether a unit's configuration is broken, which stops every apply. */
  readonly misconfigured: boolean;
  readonly sequence: ApplySequence;
  /** What the run does to each of its units. */
  readonly operations: ReadonlyMap<string, Operation>;
  /** The new units that look like a removed one, with its label, while nobody has said what becomes of it. */
  readonly renamedFrom?: ReadonlyMap<string, string> | undefined;
  /** The units that are to take a copy of another state, each with the label that has it. */
  readonly movesFrom?: ReadonlyMap<string, string> | undefined;
  /** How many impacted units are left out, as far as is known. */
  readonly leftOut?: number | undefined;
  /** Whether any `post_plan` step judges the plans. */
  readonly hasGates: boolean;
  /** Why this run holds no locks, when it holds none. */
  readonly locksOff: string | undefined;
  /** Whether a plan needs an approval that is newer than its report. */
  readonly freshApproval: boolean;
  /** Absent in a repository that has none, and is not about to. */
  readonly environments?: ReportedEnvironments | undefined;
}

export interface ReportedEnvironments {
  readonly present: readonly Environment[];
  readonly proposed: readonly Environment[] | undefined;
  /** What the run's jobs are bound for. A second look is a plan in an apply job. */
  readonly jobs: "plan" | "apply";
}

export function behindAlert(context: ReportContext, behind: readonly BehindBase[]): string | undefined {
  if (behind.length === 0) return undefined;
  const paths = [...new Set(behind.flatMap((unit) => unit.paths))];
  const base = code(context.baseRef);
  return alert(
    "WARNING",
    `**This branch is behind its base.** ${base} has changed ${codeList(paths, 5)} since the branch began, so this plan may undo merged work. Update the branch from ${base} before you apply.`,
  );
}

export function locksNote({ locksOff }: ReportContext): string | undefined {
  return locksOff && `Locks are off: ${locksOff}, so another pull request may change the same units.`;
}

/** Whether a plan would do something about earlier work. A refused one is never applied, and an abandon leaves it be. */
export function actsOnEarlierWork({ operations }: ReportContext, { label, outcome }: UnitResult): boolean {
  return outcome.kind !== "refused" && operations.get(label)?.kind !== "abandon";
}

/** Says whose work a plan undoes or finishes. Without `labels`, it speaks of the one unit that the report is about. */
export function earlierWorkText(
  { pr, kind, upstream, outdated }: EarlierWork,
  { baseRef, acts, labels }: { baseRef: string; acts: boolean; labels?: string },
): string {
  const subject = labels ?? "this unit";
  if (upstream !== undefined)
    return `**#${pr} changed the outputs of ${code(upstream)}, and that change is not on ${code(baseRef)}.** Unless this pull request plans ${code(upstream)} too, the plan of ${subject} builds on them.`;
  const told = (fact: string, effect: string): string => (acts ? `**${fact}.** This plan ${effect}.` : `**${fact}.**`);
  // The ledger goes by state, so that pull request may have had other labels for them.
  const work = labels === undefined ? `applied ${subject}` : `applied a change to the resources of ${labels}`;
  if (outdated) return told(`#${pr} ${work}, and that was out of date by its merge`, "also makes up the difference");
  return kind === "unmerged"
    ? told(`#${pr} ${work}, and that change is not on ${code(baseRef)}`, "undoes whatever of it this branch lacks")
    : told(`#${pr} was merged without applying ${subject}`, "also finishes its work");
}

export function narrowedText(flags: readonly string[], subject: string): string {
  return `**This plan covers only part of ${subject}**, because of ${codeList(flags)}. It can be applied, but the merge gate stays red until a whole plan is.`;
}
