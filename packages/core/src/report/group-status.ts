import { awaitsItsTurn } from "../decide/apply-order.ts";
import { isOldStateRow } from "../decide/moves/plans.ts";
import { modeOfResult } from "../decide/second-look.ts";
import { isRevert, type Operation, REVERT, UPDATE } from "../stored/operation.ts";
import type { UnitResult } from "../stored/results.ts";
import { append } from "../text/maps.ts";
import { count } from "../text/plural.ts";
import { SEVERITIES, type Severity, severityOf } from "./grouping.ts";
import { wordsFor } from "./operations.ts";
import type { ReportContext } from "./run-context.ts";
import { type Conclusion, deservesWarning, ICONS, isHeldBack, operationOf, type Status } from "./status.ts";

export interface GroupStatus extends Status {
  /** The units that the headline is true of: "3 units", or "1 of 3 units". */
  readonly subject: string;
}

/** The headline of a run's summary, and the title of its check. */
export function groupStatus(context: ReportContext, results: readonly UnitResult[]): GroupStatus {
  const bySeverity = new Map<Severity, UnitResult[]>();
  for (const result of results) append(bySeverity, severityOf(context, result), result);
  const any = (severity: Severity): boolean => bySeverity.has(severity);

  const byWords = new Map<string, UnitResult[]>();
  for (const severity of SEVERITIES)
    for (const result of bySeverity.get(severity) ?? [])
      append(byWords, describe(context, severity, result, any("danger")), result);
  const parts = [...byWords].map(([words, members]) => `${members.length} ${words}`);
  const title = `${count(results.length, "unit")}: ${parts.join(", ")}`;

  const applying = context.mode === "apply";
  const verb = applying ? sharedVerb(results.map(({ label }) => operationOf(context, label))) : "Plan";
  const among = (...severities: Severity[]): UnitResult[] => severities.flatMap((each) => bySeverity.get(each) ?? []);
  const status = (conclusion: Conclusion, icon: string, word: string, members: readonly UnitResult[]): GroupStatus => {
    const share = members.length > 0 && members.length < results.length ? `${members.length} of ` : "";
    return { conclusion, icon, headline: `${verb} ${word}`, subject: share + count(results.length, "unit"), title };
  };
  const broken = among("failed").filter(({ outcome }) => outcome.kind !== "locked");
  if (broken.length > 0) return status("failure", ICONS.failure, "failed", broken);
  const held = among("held").filter(isHeldBack);
  if (any("failed")) return status("failure", ICONS.blocked, "blocked", [...among("failed"), ...held]);
  if (any("held")) return status("failure", ICONS.blocked, applying ? "blocked" : "refused", held);
  const waiting = applying ? among("review", "waiting") : [];
  const conclusion = waiting.length > 0 ? "neutral" : "success";
  const icon = results.some((result) => deservesWarning(context, result)) ? ICONS.danger : ICONS[conclusion];
  return waiting.length > 0
    ? status(conclusion, icon, "waiting", waiting)
    : status(conclusion, icon, "succeeded", results);
}

/** A revert that restores one unit and destroys another is still a revert. */
function sharedVerb(operations: readonly Operation[]): string {
  const [only = "Apply", other] = new Set(operations.map((operation) => wordsFor(operation).verb));
  return other === undefined ? only : wordsFor(operations.every(isRevert) ? REVERT : UPDATE).verb;
}

/** Completes "3 …". */
function describe(context: ReportContext, severity: Severity, result: UnitResult, besideDanger: boolean): string {
  const { kind } = result.outcome;
  const operation = operationOf(context, result.label);
  const done = modeOfResult(context.mode, result) === "apply" && wordsFor(operation).done;
  switch (severity) {
    case "failed":
      return kind === "locked" ? "locked by another PR" : "failed";
    case "held":
      return kind === "skipped" ? "skipped" : "blocked";
    case "review":
      return "with a new plan to review";
    case "danger":
      return done && operation.kind === "destroy" ? done : `${done ? `${done} ` : ""}with deletes or replaces`;
    case "waiting":
      if (awaitsItsTurn(result.outcome)) return "waiting for other units";
      return kind === "awaiting-approver" ? "waiting for an approver" : kind === "deferred" ? "deferred" : "not run";
    case "changes": {
      const changes = result.plan?.summary.changes;
      if (!done && changes?.every(isOldStateRow))
        return `with only a state to ${changes.some(({ action }) => action === "copy") ? "move" : "abandon"}`;
      return done || (besideDanger ? "with other changes" : "with changes");
    }
    case "quiet":
      return kind === "already-applied" ? "already applied" : "with no changes";
    case "excluded":
      return "excluded";
  }
}
