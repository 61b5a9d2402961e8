import { isOldStateRow } from "../decide/moves/plans.ts";
import { modeOfResult } from "../decide/second-look.ts";
import type { UnitResult } from "../stored/results.ts";
import { append } from "../text/maps.ts";
import { count } from "../text/plural.ts";
import { SEVERITIES, type Severity, severityOf } from "./grouping.ts";
import { wordsFor } from "./operations.ts";
import type { ReportContext } from "./run-context.ts";
import { deservesWarning, ICONS, operationOf, type Status } from "./status.ts";

/** The headline of a run's summary, and the title of its check. */
export function groupStatus(context: ReportContext, results: readonly UnitResult[]): Status {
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
  const [only = "Apply", other] = new Set(results.map(({ label }) => wordsFor(operationOf(context, label)).verb));
  const verb = !applying ? "Plan" : other === undefined ? only : "Apply";
  const failed = bySeverity.get("failed") ?? [];
  if (failed.some(({ outcome }) => outcome.kind !== "locked"))
    return { conclusion: "failure", icon: ICONS.failure, headline: `${verb} failed`, title };
  if (failed.length > 0) return { conclusion: "failure", icon: ICONS.blocked, headline: `${verb} blocked`, title };
  if (any("held"))
    return {
      conclusion: "failure",
      icon: ICONS.blocked,
      headline: `${verb} ${applying ? "blocked" : "refused"}`,
      title,
    };
  const waits = applying && (any("review") || any("waiting"));
  const conclusion = waits ? "neutral" : "success";
  const icon = results.some((result) => deservesWarning(context, result)) ? ICONS.danger : ICONS[conclusion];
  return { conclusion, icon, headline: `${verb} ${waits ? "waiting" : "succeeded"}`, title };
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
      return kind === "awaiting-approver" ? "waiting for an approver" : kind === "deferred" ? "deferred" : "not run";
    case "changes":
      if (!done && result.plan?.summary.changes.every(isOldStateRow)) return "with only a state to move or abandon";
      return done || (besideDanger ? "with other changes" : "with changes");
    case "quiet":
      return kind === "already-applied" ? "already applied" : "with no changes";
    case "excluded":
      return "excluded";
  }
}
