import { awaitsItsTurn } from "../decide/apply-order.ts";
import type { RunPolicy } from "../decide/run-policy.ts";
import { awaitsReview, modeOfResult } from "../decide/second-look.ts";
import { type Operation, UPDATE } from "../stored/operation.ts";
import type { UnitResult } from "../stored/results.ts";
import { describeWaits } from "./approvers.ts";
import { applyTitle, isDestructive, planTitle } from "./changes.ts";
import { wordsFor } from "./operations.ts";
import { describeRefusal } from "./refusals.ts";
import type { ReportContext } from "./run-context.ts";

export type Conclusion = "success" | "failure" | "neutral";

export interface Status {
  readonly conclusion: Conclusion;
  /** Stands before the headline. A tick only where nothing is deleted, or created a second time. */
  readonly icon: string;
  /** Leads the unit's comment. Absent when the result needs no comment. */
  readonly headline: string | undefined;
  /** The check's title. */
  readonly title: string;
}

export const ICONS = { success: "✅", failure: "❌", neutral: "⏸️", danger: "⚠️", blocked: "⛔" } as const;

type StatusContext = Pick<ReportContext, "mode" | "operations" | "renamedFrom">;

export function operationOf({ operations }: Pick<ReportContext, "operations">, label: string): Operation {
  return operations.get(label) ?? UPDATE;
}

/** Whether a result's plan deletes or replaces anything. */
export function isDangerous({ plan }: UnitResult): boolean {
  return plan?.summary.changes.some(isDestructive) ?? false;
}

/** Whether a rule held the unit back, so that nothing broke and nothing changed. */
export function isHeldBack({ outcome }: UnitResult): boolean {
  return outcome.kind === "plan-changed" || (outcome.kind === "refused" && !awaitsItsTurn(outcome));
}

/** Also a plan that would create a renamed unit's resources a second time. */
export function deservesWarning({ renamedFrom }: StatusContext, result: UnitResult): boolean {
  return isDangerous(result) || renamedFrom?.has(result.label) === true;
}

function iconOf(context: StatusContext, conclusion: Conclusion, result: UnitResult): string {
  if (conclusion === "failure") return isHeldBack(result) ? ICONS.blocked : ICONS.failure;
  return deservesWarning(context, result) ? ICONS.danger : ICONS[conclusion];
}

export function verbOf(mode: RunPolicy["mode"]): "Plan" | "Apply" {
  return mode === "apply" ? "Apply" : "Plan";
}

export function statusOf(context: StatusContext, result: UnitResult): Status {
  const { mode: runMode } = context;
  const { outcome, plan, steps } = result;
  const mode = modeOfResult(runMode, result);
  const words = wordsFor(operationOf(context, result.label));
  const verb = mode === "apply" ? words.verb : "Plan";
  const status = (conclusion: Conclusion, headline: string | undefined, title: string): Status => ({
    conclusion,
    icon: iconOf(context, conclusion, result),
    headline,
    title,
  });
  switch (outcome.kind) {
    case "planned": {
      const title = plan ? `${planTitle(plan.summary)}${plan.narrowedBy ? ", in part of the unit" : ""}` : "No changes";
      // Its check is named after the apply, where green would read as applied.
      return runMode === "apply" && awaitsReview(result)
        ? status("neutral", "Plan succeeded", `${title}: review it, then comment /apply`)
        : status("success", "Plan succeeded", title);
    }
    case "excluded":
      return status("success", mode === "apply" ? undefined : "Plan skipped", "Excluded by its configuration");
    case "deferred":
      return status("neutral", `${verb} deferred`, "Deferred until its upstream is applied");
    case "locked":
      return status("failure", "Unit locked by another PR", `Unit locked by another PR (#${outcome.owner})`);
    case "blocked":
      return status(
        "failure",
        `${verb} failed`,
        `${verb} failed: blocked by ${steps.find((step) => step.blocks)?.name ?? "a step"}`,
      );
    case "failed":
    case "apply-failed":
      return status("failure", `${verb} failed`, `${verb} failed`);
    case "superseded":
      return status("neutral", undefined, `Not run: ${describeRefusal(outcome.refusal).reason}`);
    case "applied": {
      const totals = outcome.counts ?? plan?.summary.counts;
      return status("success", `${verb} succeeded`, totals ? applyTitle(totals) : `${verb} succeeded`);
    }
    case "confirmed": {
      const title = applyTitle({ import: 0, add: 0, change: 0, destroy: 0 });
      return status("success", outcome.basis.kind === "forced" ? `${verb} succeeded` : undefined, title);
    }
    case "unchanged":
      return status("success", undefined, "No changes; apply skipped");
    case "already-applied":
      return status("success", undefined, "Already applied");
    case "plan-changed":
      return status("failure", `${verb} blocked`, "Plan changed since review");
    case "awaiting-approver":
      return status("neutral", `${verb} waiting`, `Waiting: ${describeWaits([outcome.wait]).reason}`);
    case "refused": {
      const { reason } = describeRefusal(outcome.refusal);
      if (awaitsItsTurn(outcome)) return status("neutral", `${verb} waiting`, `Waiting: ${reason}`);
      const headline = mode === "apply" ? `${verb} blocked` : "Plan refused";
      return status("failure", headline, `${headline}: ${reason}`);
    }
    case "skipped":
      return status(
        "failure",
        `${verb} skipped`,
        outcome.because
          ? `Skipped: ${outcome.because} was not ${wordsFor(operationOf(context, outcome.because)).done}`
          : outcome.unrecorded
            ? `Skipped: the result of ${outcome.unrecorded} could not be recorded`
            : "Skipped: the run was cancelled",
      );
  }
}

/** Plain text. */
export function errorOf({ outcome }: Pick<UnitResult, "outcome">): string | undefined {
  if (outcome.kind !== "failed" || !outcome.lacks) return "error" in outcome ? outcome.error : undefined;
  return `${outcome.error}\n\nThis pull request has nothing left to apply in ${outcome.lacks.join(", ")}, so waiting would not help.`;
}
