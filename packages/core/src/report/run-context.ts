import type { RunPolicy } from "../decide/run-policy.ts";
import type { BehindBase } from "../stored/impact.ts";
import type { Trigger } from "../stored/request.ts";
import type { RunLink } from "../stored/run-marker.ts";
import { alert, code, codeList } from "./markdown.ts";

/** What every report of one run has in common. */
export interface ReportContext {
  readonly mode: RunPolicy["mode"];
  readonly pr: number | undefined;
  readonly run: RunLink;
  readonly trigger: Trigger;
  readonly baseRef: string;
  readonly behind: readonly BehindBase[];
  /** Why this run holds no locks, when it holds none. */
  readonly locksOff: string | undefined;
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
