// What happened to a unit, in words that its own comment and a run's summary share.
import { filterApplyLog } from "../plan/apply-log.ts";
import { planAsDiff } from "../plan/plan-text.ts";
import type { Basis, UnitResult } from "../stored/results.ts";
import { describeAwaiting } from "./approvers.ts";
import { noUnknownsText } from "./chains.ts";
import { describeObjection } from "./changes.ts";
import { type Elastic, fenced, type Part } from "./fit.ts";
import { applyObstacle } from "./instructions.ts";
import { alert, code, codeList, shortSha } from "./markdown.ts";
import { wordsFor } from "./operations.ts";
import { describeRefusal } from "./refusals.ts";
import type { ReportContext } from "./run-context.ts";
import { stateLockAlert } from "./state-lock.ts";
import { errorOf, operationOf } from "./status.ts";

const REPLAN = "Comment `/plan`, review the new plan, then `/apply` again.";

/** Why an apply planned a unit for review. */
export function whySecondLook(waitsFor: readonly string[]): string {
  return waitsFor.length > 0
    ? `It follows ${codeList(waitsFor, 5)}, whose new plan waits for a review, so it was planned again too.`
    : "Its upstream has landed, and this is its plan on the real outputs.";
}

/** A move also stops at a lock on the state that it comes from. */
function lockedLabel(context: ReportContext, label: string, error: string, via: string | undefined): string {
  const operation = operationOf(context, label);
  const old = via ?? (operation.kind === "move" ? operation.old : label);
  return error.includes(`the state of ${old}: `) ? old : label;
}

export function explanation(context: ReportContext, { outcome, label, plan, secondLook }: UnitResult): Part[] {
  const commit = shortSha(context.run.head);
  const applying = context.mode === "apply";
  const { via } = plan?.summary.changes.find((change) => change.via) ?? {};
  const { done, planNote } = wordsFor(operationOf(context, label), via);
  switch (outcome.kind) {
    case "planned":
      return [planNote];
    case "excluded":
      return ["The unit's `exclude` block or `skip` attribute leaves it out, so it is neither planned nor applied."];
    case "deferred":
      return [
        applying
          ? `It waits for ${codeList(outcome.waitsFor, 5)}. The next \`/apply\` goes on from there.`
          : `It needs outputs of ${codeList(outcome.waitsFor)} that do not exist when its plan is made. ` +
            (applyObstacle(context) ??
              "`/apply` lands the upstream, and then posts this unit's plan for a second look."),
        outcome.noUnknowns !== undefined && `${noUnknownsText(outcome.noUnknowns)}.`,
      ];
    case "locked":
      return [
        `#${outcome.owner} holds the lock on ${code(label)}, so it was not ${applying ? done : "planned"}. ` +
          (outcome.applied
            ? `**#${outcome.owner} has applied it**, so its change is live and not yet merged: unlocking it there lets this pull request undo that. `
            : "") +
          `Comment \`/plan\` once #${outcome.owner} has merged or closed, or someone has commented \`/unlock\` there.`,
      ];
    case "blocked":
      return [
        `A blocking step failed${applying ? `, so nothing was ${done}` : ""}. Fix what it reports below, and push.`,
      ];
    case "failed":
      return [
        stateLockAlert(label, outcome.error),
        fenced(0, errorOf({ outcome }) ?? ""),
        applying
          ? `Nothing was ${done}. Fix the cause, then comment \`/apply\` again.`
          : `Fix the cause, then push or comment \`/${secondLook ? "apply" : "plan"}\`.`,
      ];
    case "applied":
    case "confirmed":
      return basisNote(context, outcome.basis, done);
    case "apply-failed":
      return [
        stateLockAlert(lockedLabel(context, label, outcome.error, via?.label), outcome.error),
        fenced(0, outcome.error),
        "Some changes may be live. Fix the cause, then comment `/apply` to finish.",
        ...basisNote(context, outcome.basis, done),
      ];
    case "plan-changed":
      return [
        outcome.objection.kind === "unreviewed" && outcome.objection.why === "reported-later"
          ? `**Plan changed since review.** Nothing was ${done}. Review the plan, then comment \`/apply\` again.`
          : `**Plan changed since review.** Nothing was ${done}. ${REPLAN}`,
        describeObjection(outcome.objection, commit),
      ];
    case "awaiting-approver":
      return [describeAwaiting(outcome)];
    case "refused":
      return [
        `${applying ? `Nothing was ${done}` : `This unit cannot be ${done}`}: ${describeRefusal(outcome.refusal).reason}. ${describeRefusal(outcome.refusal).advice}`,
      ];
    case "skipped":
      return [
        outcome.because
          ? `It waits for ${code(outcome.because)}, which was not ${wordsFor(operationOf(context, outcome.because)).done}. See that unit's report.`
          : outcome.unrecorded
            ? `GitHub did not take the result of ${code(outcome.unrecorded)}, so the apply stopped there. Comment \`/apply\` to go on.`
            : "The run was cancelled before its turn.",
      ];
    default:
      return [];
  }
}

function basisNote({ hasGates, run }: ReportContext, basis: Basis, done: string): Part[] {
  const commit = shortSha(run.head);
  const reviewed = `reviewed${hasGates ? " and gated" : ""} at ${commit}`;
  const forced = `${done.charAt(0).toUpperCase()}${done.slice(1)} with \`--force\``;
  switch (basis.kind) {
    case "match":
      return [`${hasGates ? "Plan-stage gates not re-run: the" : "The"} plan matches the one ${reviewed}.`];
    case "remainder":
      return [`${hasGates ? "Plan-stage gates not re-run: this" : "This"} is what was left of the plan ${reviewed}.`];
    case "provisional":
      return [
        `The plan reviewed at ${commit} waited for upstream outputs. With those filled in it still matches${hasGates ? ", and its `post_plan` steps ran again" : ""}.`,
      ];
    case "forced":
      return basis.overrode
        ? [
            alert(
              "WARNING",
              `${forced}, which overrode the reviewed-plan guard.${hasGates ? " Plan-stage gates were not re-run." : ""}`,
            ),
            describeObjection(basis.overrode, commit),
          ]
        : [`${forced}, which overrode nothing: the plan matches the one ${reviewed}.`];
  }
}

/** What the tool printed, if anything. */
export function toolOutput(
  context: ReportContext,
  { outcome, output, label }: UnitResult,
): { title: string; text: Elastic } | undefined {
  if (output.trim() === "") return undefined;
  return outcome.kind === "applied" || outcome.kind === "apply-failed"
    ? { title: `${wordsFor(operationOf(context, label)).verb} output`, text: fenced(9, filterApplyLog(output)) }
    : { title: "Plan output", text: fenced(9, planAsDiff(output), "diff") };
}
