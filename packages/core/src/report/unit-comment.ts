import { awaitsReview } from "../decide/second-look.ts";
import { filterApplyLog } from "../plan/apply-log.ts";
import { planAsDiff } from "../plan/plan-text.ts";
import type { Target } from "../stored/manifest.ts";
import type { Basis, PlanFacts, UnitResult } from "../stored/results.ts";
import type { Stage } from "../stored/settings.ts";
import { describeAwaiting } from "./approvers.ts";
import { mockedAlert, noUnknownsText, waitingList } from "./chains.ts";
import { changeTable, dangerAlert, describeObjection } from "./changes.ts";
import { environmentNotes } from "./environments.ts";
import { assemble, bullets, fenced, folded, type Part } from "./fit.ts";
import { alert, code, codeList, commandFor, fold, shortSha } from "./markdown.ts";
import { describeRefusal } from "./refusals.ts";
import { behindAlert, earlierWorkText, locksNote, narrowedText, type ReportContext } from "./run-context.ts";
import { errorOf, ICONS, statusOf } from "./status.ts";
import { outputPanel, validationPanel } from "./steps.ts";

const REPLAN = "Comment `/plan`, review the new plan, then `/apply` again.";

/** One unit's plan or apply report. Undefined for a result that its check alone reports. */
export function unitComment(context: ReportContext, target: Target, result: UnitResult): string | undefined {
  const { headline, conclusion, title } = statusOf(context.mode, result);
  if (headline === undefined) return undefined;
  const { outcome, plan, label } = result;
  const applying = context.mode === "apply";
  const changes = plan?.summary.changes ?? [];
  const steps = (stage: Stage): UnitResult["steps"] => result.steps.filter((step) => step.stage === stage);
  const counted = ["planned", "applied", "confirmed"].includes(outcome.kind);
  const behind = context.behind.filter((unit) => unit.label === label);

  return assemble([
    `### ${ICONS[conclusion]} ${headline}: ${code(label)}`,
    !applying && behindAlert(context, behind),
    !applying &&
      result.earlierWork &&
      changes.length > 0 &&
      alert("WARNING", earlierWorkText(result.earlierWork, "this unit", context.baseRef)),
    plan?.narrowedBy && alert("WARNING", narrowedText(plan.narrowedBy, "the unit")),
    counted && `**${title}**`,
    ...environmentNotes(context, [label]),
    ...secondLookNote(context, result),
    ...explanation(context, target, result),
    !applying && dangerAlert(changes),
    !applying && plan && mockedAlert(plan),
    ...warnings(plan),
    outputPanel("Pre-plan checks", steps("pre_plan")),
    outputPanel("Apply checks", steps("apply")),
    output(result),
    changes.length > 0 && changeTable(2, changes),
    !applying && waitingList(changes, plan?.awaits),
    outcome.kind === "planned" && changes.length > 0 && context.behind.length === 0 && instructions(label),
    validationPanel(steps("post_plan"), conclusion === "failure"),
    footer(context, target, result),
  ]);
}

function secondLookNote(context: ReportContext, result: UnitResult): Part[] {
  if (!result.secondLook || result.outcome.kind !== "planned") return [];
  const { waitsFor, objection } = result.secondLook;
  const why =
    waitsFor.length > 0
      ? `It follows ${codeList(waitsFor, 5)}, whose new plan waits for a review, so it was planned again too.`
      : "Its upstream has landed, and this is its plan on the real outputs.";
  if (!awaitsReview(result)) return [why];
  return [
    alert("IMPORTANT", `**A second look.** ${why} ${secondLookAdvice(context)}`),
    objection && describeObjection(objection, shortSha(context.run.head)),
  ];
}

export function secondLookAdvice({ freshApproval }: ReportContext): string {
  return `None of it is applied yet. Review it, ${freshApproval ? "approve the pull request again, " : ""}then comment \`/apply\`.`;
}

function explanation(context: ReportContext, target: Target, { outcome, label, secondLook }: UnitResult): Part[] {
  const commit = shortSha(context.run.head);
  const applying = context.mode === "apply";
  switch (outcome.kind) {
    case "planned":
      return [
        target.operation.kind === "destroy" &&
          "This is a destroy plan from the base branch's files. Nothing is destroyed until `/apply`. `/unlock` withdraws it.",
      ];
    case "excluded":
      return ["The unit's `exclude` block or `skip` attribute leaves it out, so it is neither planned nor applied."];
    case "deferred":
      return [
        applying
          ? `It waits for ${codeList(outcome.waitsFor, 5)}. The next \`/apply\` goes on from there.`
          : `It needs outputs of ${codeList(outcome.waitsFor)} that do not exist when its plan is made. ` +
            "`/apply` lands the upstream, and then posts this unit's plan for a second look.",
        outcome.noUnknowns !== undefined && `${noUnknownsText(outcome.noUnknowns)}.`,
      ];
    case "locked":
      return [
        `#${outcome.owner} holds the lock on ${code(label)}, so it was not ${applying ? "applied" : "planned"}. ` +
          (outcome.applied
            ? `**#${outcome.owner} has applied it**, so its change is live and not yet merged: unlocking it there lets this pull request undo that. `
            : "") +
          `Comment \`/plan\` once #${outcome.owner} has merged or closed, or someone has commented \`/unlock\` there.`,
      ];
    case "blocked":
      return [
        `A blocking step failed${applying ? ", so nothing was applied" : ""}. Fix what it reports below, and push.`,
      ];
    case "failed":
      return [
        fenced(0, errorOf({ outcome }) ?? ""),
        applying
          ? "Nothing was applied. Fix the cause, then comment `/apply` again."
          : `Fix the cause, then push or comment \`/${secondLook ? "apply" : "plan"}\`.`,
      ];
    case "applied":
    case "confirmed":
      return basisNote(outcome.basis, commit);
    case "apply-failed":
      return [
        fenced(0, outcome.error),
        "Some changes may be live. Fix the cause, then comment `/apply` to finish.",
        ...basisNote(outcome.basis, commit),
      ];
    case "plan-changed":
      return [
        outcome.objection.kind === "unreviewed" && outcome.objection.why === "reported-later"
          ? "**Plan changed since review.** Nothing was applied. Review the plan, then comment `/apply` again."
          : `**Plan changed since review.** Nothing was applied. ${REPLAN}`,
        describeObjection(outcome.objection, commit),
      ];
    case "awaiting-approver":
      return [describeAwaiting(outcome)];
    case "refused":
      return [
        `${applying ? "Nothing was applied" : "This unit cannot be applied"}: ${describeRefusal(outcome.refusal).reason}. ${describeRefusal(outcome.refusal).advice}`,
      ];
    case "skipped":
      return [
        outcome.because
          ? `It waits for ${code(outcome.because)}, which was not applied. See that unit's report.`
          : outcome.unrecorded
            ? `GitHub did not take the result of ${code(outcome.unrecorded)}, so the apply stopped there. Comment \`/apply\` to go on.`
            : "The run was cancelled before its turn.",
      ];
    default:
      return [];
  }
}

export function basisNote(basis: Basis, commit: string): Part[] {
  switch (basis.kind) {
    case "match":
      return [`Plan-stage gates not re-run: the plan matches the one reviewed and gated at ${commit}.`];
    case "remainder":
      return [`Plan-stage gates not re-run: this is what was left of the plan reviewed and gated at ${commit}.`];
    case "provisional":
      return [
        `The plan reviewed at ${commit} waited for upstream outputs. With those filled in it still matches, and its \`post_plan\` steps ran again.`,
      ];
    case "forced":
      return basis.overrode
        ? [
            alert(
              "WARNING",
              "Applied with `--force`, which overrode the reviewed-plan guard. Plan-stage gates were not re-run.",
            ),
            describeObjection(basis.overrode, commit),
          ]
        : [
            `Applied with \`--force\`, which overrode nothing: the plan matches the one reviewed and gated at ${commit}.`,
          ];
  }
}

function warnings(plan: PlanFacts | undefined): Part[] {
  if (!plan || plan.warnings.length === 0) return [];
  return ["⚠️ **Warnings**", bullets(1, plan.warnings.map(code))];
}

function output({ outcome, output: text }: UnitResult): Part {
  if (text.trim() === "") return undefined;
  return outcome.kind === "applied" || outcome.kind === "apply-failed"
    ? folded("Apply output", fenced(9, filterApplyLog(text)))
    : folded("Plan output", fenced(9, planAsDiff(text), "diff"));
}

export function instructions(label?: string): string {
  const lines = [
    "- To apply everything in this pull request once it is approved, comment `/apply`.",
    label !== undefined && `- To apply only this unit, comment ${code(commandFor("apply", label))}.`,
    "- To abandon the changes and release the locks, comment `/unlock`.",
  ];
  return fold("Instructions", lines.filter(Boolean).join("\n"), true);
}

function footer(context: ReportContext, { reasons }: Target, { plan, jobUrl }: UnitResult): string {
  const engine =
    plan &&
    `${plan.engine.name} engine${plan.engine.reason ? ` (${code(plan.engine.reason.slice(0, 300))})` : ""} with ${code(plan.engine.tool)}`;
  const facts = [`Commit ${shortSha(context.run.head)}`, engine, `[job log](${jobUrl})`].filter(Boolean).join(" · ");
  const why = context.mode !== "apply" && reasons.length > 0 && `Impacted by ${codeList(reasons, 3)}.`;
  return `<sub>${[why, facts, locksNote(context)].filter(Boolean).join("<br>")}</sub>`;
}
