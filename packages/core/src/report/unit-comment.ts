import { awaitsReview } from "../decide/second-look.ts";
import type { Target } from "../stored/manifest.ts";
import type { PlanFacts, UnitResult } from "../stored/results.ts";
import type { Stage } from "../stored/settings.ts";
import { mockedAlert, waitingList } from "./chains.ts";
import { changeTable, dangerAlert, describeObjection } from "./changes.ts";
import { environmentNotes } from "./environments.ts";
import { explanation, toolOutput, whySecondLook } from "./explanation.ts";
import { assemble, bullets, folded, type Part } from "./fit.ts";
import { applyObstacle, instructions } from "./instructions.ts";
import { leftOutNote } from "./left-out.ts";
import { alert, code, shortSha } from "./markdown.ts";
import { wordsFor } from "./operations.ts";
import { whyPlanned } from "./reasons.ts";
import { renameAlert } from "./renames.ts";
import {
  actsOnEarlierWork,
  behindAlert,
  earlierWorkText,
  locksNote,
  narrowedText,
  type ReportContext,
} from "./run-context.ts";
import { statusOf } from "./status.ts";
import { outputPanel, validationPanel } from "./steps.ts";

/** One unit's plan or apply report. Undefined for a result that its check alone reports. */
export function unitComment(context: ReportContext, target: Target, result: UnitResult): string | undefined {
  const { icon, headline, conclusion, title } = statusOf(context, result);
  if (headline === undefined) return undefined;
  const { outcome, plan, label } = result;
  const applying = context.mode === "apply";
  const changes = plan?.summary.changes ?? [];
  const steps = (stage: Stage): UnitResult["steps"] => result.steps.filter((step) => step.stage === stage);
  const counted = ["planned", "applied", "confirmed"].includes(outcome.kind);
  const behind = context.behind.filter((unit) => unit.label === label);
  const { tag } = wordsFor(target.operation);
  const output = toolOutput(context, result);

  return assemble([
    `### ${icon} ${headline}: ${code(label)}${tag && !applying ? ` (${tag})` : ""}`,
    !applying && behindAlert(context, behind),
    renameAlert(context, result, applyObstacle(context)),
    !applying &&
      result.earlierWork &&
      changes.length > 0 &&
      alert(
        "WARNING",
        earlierWorkText(result.earlierWork, { baseRef: context.baseRef, acts: actsOnEarlierWork(context, result) }),
      ),
    plan?.narrowedBy && alert("WARNING", narrowedText(plan.narrowedBy, "the unit")),
    counted && `**${title}**`,
    ...environmentNotes(context, label),
    ...secondLookNote(context, result),
    ...explanation(context, result),
    !applying && dangerAlert(changes),
    !applying && plan && mockedAlert(plan),
    ...warnings(plan),
    outputPanel("Pre-plan checks", steps("pre_plan")),
    outputPanel("Apply checks", steps("apply")),
    output && folded(output.title, output.text),
    changes.length > 0 && changeTable(2, changes),
    !applying && waitingList(changes, plan?.awaits),
    outcome.kind === "planned" && changes.length > 0 && instructions(context, result),
    validationPanel(steps("post_plan"), conclusion === "failure"),
    footer(context, target, result),
  ]);
}

function secondLookNote(context: ReportContext, result: UnitResult): Part[] {
  if (!result.secondLook || result.outcome.kind !== "planned") return [];
  const { waitsFor, objection } = result.secondLook;
  const why = whySecondLook(waitsFor);
  if (!awaitsReview(result)) return [why];
  const approve = context.freshApproval ? "approve the pull request again, " : "";
  return [
    alert(
      "IMPORTANT",
      `**A second look.** ${why} None of it is applied yet. Review it, ${approve}then comment \`/apply\`.`,
    ),
    objection && describeObjection(objection, shortSha(context.run.head)),
  ];
}

function warnings(plan: PlanFacts | undefined): Part[] {
  if (!plan || plan.warnings.length === 0) return [];
  return ["⚠️ **Warnings**", bullets(1, plan.warnings.map(code))];
}

function footer(context: ReportContext, { reasons }: Target, { plan, jobUrl }: UnitResult): string {
  const engine =
    plan &&
    `${plan.engine.name} engine${plan.engine.reason ? ` (${code(plan.engine.reason.slice(0, 300))})` : ""} with ${code(plan.engine.tool)}`;
  const facts = [`Commit ${shortSha(context.run.head)}`, engine, `[job log](${jobUrl})`].filter(Boolean).join(" · ");
  const why = context.mode !== "apply" && whyPlanned(reasons);
  return `<sub>${[why, facts, leftOutNote(context.leftOut), locksNote(context)].filter(Boolean).join("<br>")}</sub>`;
}
