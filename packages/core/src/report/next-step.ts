import type { Blocker, Verdict } from "../decide/verdict.ts";
import { isGreen } from "../decide/verdict.ts";
import { agree } from "../text/plural.ts";
import { applyObstacle } from "./instructions.ts";
import { code } from "./markdown.ts";
import type { ReportContext } from "./run-context.ts";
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

/** The merge gate's own advice, so that a summary and the gate never name different commands. */
export function nextStep(context: ReportContext, { verdict, written }: Outlook): string {
  if (isGreen(verdict) && !written) return "Nothing is left to apply. Comment `/plan` to update the merge gate.";
  const { title, advice } = describeVerdict(verdict);
  if (isGreen(verdict)) return advice;
  const isPlain = verdict.kind === "awaiting-approvers" || (verdict.kind === "blocked" && PLAIN.includes(verdict.by));
  const obstacle = verdict.kind === "misconfigured" ? "Fix the configuration, and push." : applyObstacle(context);
  const unread = verdict.kind === "awaiting-approvers" && verdict.by === "unapplied" && context.mode !== "apply";
  if (unread) return obstacle ?? `Review the ${agree(verdict.labels.length, "plan", "plans")}. ${advice}`;
  return obstacle ?? (isPlain ? advice : `${code(title.slice(0, 250))}. ${advice}`);
}
