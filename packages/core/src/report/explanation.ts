// What happened to a unit, in words that its own comment and a run's summary share.
import { filterApplyLog, stoppedInMove } from "../plan/apply-log.ts";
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
import { renameObstacle } from "./renames.ts";
import type { ReportContext } from "./run-context.ts";
import { lockedState, stateLockAlert } from "./state-lock.ts";
import { errorOf, operationOf } from "./status.ts";

const REPLAN = "Comment `/plan`, review the new plan, then `/apply` again.";

/** Why an apply planned a unit for review. */
export function whySecondLook(waitsFor: readonly string[]): string {
  return waitsFor.length > 0
    ? `It follows ${codeList(waitsFor, 5)}, whose new plan waits for a review, so it was planned again too.`
    : "Its upstream has landed, and this is its plan on the real outputs.";
}

/** Such as "from `live/orders`". Undefined unless the plan of a revert also takes a move back. */
export function moveBackSource(context: ReportContext, { label, plan }: UnitResult): string | undefined {
  const copies = plan?.summary.changes.some(({ action }) => action === "copy");
  if (!copies || operationOf(context, label).kind !== "revert") return undefined;
  const old = context.movesFrom?.get(label) ?? label;
  return `from ${old === label ? "the address that it was moved to" : code(old)}`;
}

export function explanation(context: ReportContext, result: UnitResult): Part[] {
  const { outcome, label, plan, secondLook } = result;
  const locked = lockedState(context, result);
  const commit = shortSha(context.run.head);
  const applying = context.mode === "apply";
  const { via } = plan?.summary.changes.find((change) => change.via) ?? {};
  const { done, planNote } = wordsFor(operationOf(context, label), via);
  switch (outcome.kind) {
    case "planned": {
      const source = moveBackSource(context, result);
      return [planNote, source && `Its apply also **moves the state back** ${source}, over the outdated one.`];
    }
    case "excluded":
      return ["The unit's `exclude` block or `skip` attribute leaves it out, so it is neither planned nor applied."];
    case "deferred":
      return [
        applying
          ? `It waits for ${codeList(outcome.waitsFor, 5)}. The next \`/apply\` goes on from there.`
          : `It needs outputs of ${codeList(outcome.waitsFor)} that do not exist when its plan is made. ` +
            (applyObstacle(context) ??
              renameObstacle(context) ??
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
        locked && stateLockAlert(locked),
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
        locked && stateLockAlert(locked),
        fenced(0, outcome.error),
        `${stoppedInMove(result.output) ? "No resource was changed" : "Some changes may be live"}. Fix the cause, then comment \`/apply\` to finish.`,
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

/** What the tool printed, if that is more than the error which the report shows already. */
export function toolOutput(
  context: ReportContext,
  { outcome, output, label }: UnitResult,
): { title: string; text: Elastic } | undefined {
  if (output.trim() === "") return undefined;
  if (outcome.kind !== "applied" && outcome.kind !== "apply-failed")
    return { title: "Plan output", text: fenced(9, planAsDiff(output), "diff") };
  const log = filterApplyLog(output);
  if (log.trim() === errorOf({ outcome })?.trim()) return undefined;
  return { title: `${wordsFor(operationOf(context, label)).verb} output`, text: fenced(9, log) };
}
