import type { Blocker, Verdict } from "../decide/verdict.ts";
import { isGreen } from "../decide/verdict.ts";
import type { UnitResult } from "../stored/results.ts";
import { agree, count } from "../text/plural.ts";
import { applyObstacle } from "./instructions.ts";
import { code } from "./markdown.ts";
import type { ReportContext } from "./run-context.ts";
import { lockedState, stateLockAdvice } from "./state-lock.ts";
import { describeVerdict } from "./verdicts.ts";

/** Where the whole pull request stands after a run. */
export interface Outlook {
  readonly verdict: Verdict;
  /** Whether the run wrote it to the merge gate, as one with `-p` does not. */
  readonly written: boolean;
}

/** The advice for these makes sense without the gate's title. */
const PLAIN: readonly Blocker[] = [
  "unapplied",
  "second-look",
  "deferred",
  "plan-failed",
  "apply-failed",
  "plan-changed",
];

/** What goes on after each kind of failure. */
const RETRY: Partial<Record<Blocker, string>> = { "apply-failed": "/apply", "plan-failed": "/plan" };

const MOST_LOCKS = 3;

/** The merge gate's own advice, so that a summary and the gate never name different commands. */
export function nextStep(
  context: ReportContext,
  { verdict, written }: Outlook,
  results: readonly UnitResult[],
): string {
  if (isGreen(verdict))
    return written
      ? describeVerdict(verdict).advice
      : "Nothing is left to apply. Comment `/plan` to update the merge gate.";
  const advice = afterLocks(context, verdict, results);
  return written ? advice : `${advice} A command with \`-p\` does not update the merge gate, so go by this advice.`;
}

/** A lock on a state is a cause that has its own command, which the gate does not know. */
function afterLocks(context: ReportContext, verdict: Verdict, results: readonly UnitResult[]): string {
  const locks = new Map(
    results.flatMap((result) => {
      const locked = lockedState(context, result);
      return locked ? [[result.label, locked] as const] : [];
    }),
  );
  const retry = verdict.kind === "blocked" && verdict.labels.every((label) => locks.has(label)) && RETRY[verdict.by];
  const more = locks.size - MOST_LOCKS;
  return [
    ...[...locks.values()].slice(0, MOST_LOCKS).map(stateLockAdvice),
    more > 0 && `The table has ${count(more, "more locked state")}.`,
    retry ? (applyObstacle(context) ?? `Then comment ${code(retry)}.`) : redAdvice(context, verdict),
  ]
    .filter(Boolean)
    .join(" ");
}

function redAdvice(context: ReportContext, verdict: Verdict): string {
  const { title, advice } = describeVerdict(verdict);
  const isPlain = verdict.kind === "awaiting-approvers" || (verdict.kind === "blocked" && PLAIN.includes(verdict.by));
  const obstacle = verdict.kind === "misconfigured" ? "Fix the configuration, and push." : applyObstacle(context);
  const unread = verdict.kind === "awaiting-approvers" && verdict.by === "unapplied" && context.mode !== "apply";
  if (unread) return obstacle ?? `Review the ${agree(verdict.labels.length, "plan", "plans")}. ${advice}`;
  return obstacle ?? (isPlain ? advice : `${code(title.slice(0, 250))}. ${advice}`);
}
