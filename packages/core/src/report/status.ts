import type { UnitCommand } from "../stored/request.ts";
import type { UnitResult } from "../stored/results.ts";
import { applyTitle, planTitle } from "./changes.ts";

export type Conclusion = "success" | "failure" | "neutral";

export interface Status {
  readonly conclusion: Conclusion;
  /** Leads the unit's comment. Absent when the result needs no comment. */
  readonly headline: string | undefined;
  /** The check's title. */
  readonly title: string;
}

export const ICONS: Readonly<Record<Conclusion, string>> = { success: "✅", failure: "❌", neutral: "⏸️" };

export function verbOf(command: UnitCommand): "Plan" | "Apply" {
  return command === "apply" ? "Apply" : "Plan";
}

export function statusOf(command: UnitCommand, { outcome, plan, steps }: UnitResult): Status {
  const verb = verbOf(command);
  const status = (conclusion: Conclusion, headline: string | undefined, title: string): Status => ({
    conclusion,
    headline,
    title,
  });
  switch (outcome.kind) {
    case "planned":
      return status("success", "Plan succeeded", plan ? planTitle(plan.summary) : "No changes");
    case "excluded":
      return status("success", command === "apply" ? undefined : "Plan skipped", "Excluded by its configuration");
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
      return status("neutral", undefined, `Not run: ${outcome.refusal.reason}`);
    case "applied": {
      const totals = outcome.counts ?? plan?.summary.counts;
      return status("success", "Apply succeeded", totals ? applyTitle(totals) : "Applied");
    }
    case "confirmed": {
      const title = applyTitle({ import: 0, add: 0, change: 0, destroy: 0 });
      return status("success", outcome.basis.kind === "forced" ? "Apply succeeded" : undefined, title);
    }
    case "unchanged":
      return status("success", undefined, "No changes; apply skipped");
    case "already-applied":
      return status("success", undefined, "Already applied");
    case "plan-changed":
      return status("failure", "Apply failed", "Plan changed since review");
    case "refused":
      return status("failure", "Apply blocked", `Apply blocked: ${outcome.refusal.reason}`);
    case "skipped":
      return status(
        "failure",
        "Apply skipped",
        outcome.because ? `Skipped: ${outcome.because} was not applied` : "Skipped: the run was cancelled",
      );
  }
}
