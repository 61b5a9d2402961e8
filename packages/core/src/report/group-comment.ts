import { hasChanges } from "../decide/drift.ts";
import { awaitsReview, modeOfResult } from "../decide/second-look.ts";
import type { UnitResult } from "../stored/results.ts";
import { append } from "../text/maps.ts";
import { agree, count } from "../text/plural.ts";
import { mockedAlert, SECOND_LOOK, waitingList } from "./chains.ts";
import { dangerAlert, describeObjection } from "./changes.ts";
import { movingUnitsAlert } from "./environments.ts";
import { explanation, toolOutput, whySecondLook } from "./explanation.ts";
import { assemble, BODY_LIMIT, bullets, type Elastic, folded, nested, orElse, type Part } from "./fit.ts";
import { groupStatus } from "./group-status.ts";
import { countsOf, groupTable, MOST_LISTED, mostUrgent } from "./group-table.ts";
import { type Group, groupResults, severityOf, urgency } from "./grouping.ts";
import { leftOutNote } from "./left-out.ts";
import { alert, code, codeList, htmlCode, shortSha } from "./markdown.ts";
import { nextStep, type Outlook } from "./next-step.ts";
import { wordsFor } from "./operations.ts";
import {
  actsOnEarlierWork,
  behindAlert,
  earlierWorkText,
  locksNote,
  narrowedText,
  type ReportContext,
} from "./run-context.ts";
import { operationOf, statusOf } from "./status.ts";
import { outputPanel, stepLine } from "./steps.ts";

const MOST_CAUTIONS = 12;

export interface GroupReport {
  readonly results: readonly UnitResult[];
  /** The units whose plan was made on outputs that are mocked or about to change. */
  readonly provisional: readonly string[];
  /** Absent for a run on a branch, and for one that a push or a close has overtaken. */
  readonly outlook?: Outlook | undefined;
  /** Set when the units would have had a comment each, had GitHub's hourly limits allowed it. */
  readonly shortOfWrites?: boolean | undefined;
}

/** One report for a whole run: what is dangerous, a table in the order of an apply, the next step, and each plan. */
export function groupComment(context: ReportContext, report: GroupReport, limit = BODY_LIMIT): string {
  const { results, provisional, outlook } = report;
  const { icon, headline, subject, title } = groupStatus(context, results);
  const plans = results.filter((result) => modeOfResult(context.mode, result) !== "apply");
  const few = results.length <= MOST_LISTED;
  const listed = groupResults(context, results, () => few);
  // Among a few, only units with nothing of their own to show share a fold.
  const groups = few ? groupResults(context, results, hasOwnDetails) : listed;
  // With many units, the folds are also where each one is named.
  const told = groups.filter(({ first }) => !few || hasFold(context, first));
  const detailed = mostUrgent(context, told, MOST_LISTED);
  const others = told.filter((group) => !detailed.includes(group)).flatMap(({ members }) => members);
  const [tag, otherTag] = new Set(results.map(({ label }) => wordsFor(operationOf(context, label)).tag ?? ""));
  const tagged = tag && otherTag === undefined && context.mode !== "apply" ? ` (${tag})` : "";
  return assemble(
    [
      `### ${icon} ${headline}: ${subject}${tagged}`,
      context.mode !== "apply" && behindAlert(context, context.behind),
      results.length > 1 && `**${title.replace(/^[^:]*: /, "")}**`,
      dangerAlert(plans.flatMap(qualifiedChanges)),
      ...cautions(context, plans),
      movingUnitsAlert(
        context,
        results.map(({ label }) => label),
      ),
      groupTable(context, listed, new Set(provisional), MOST_LISTED),
      outlook &&
        alert("IMPORTANT", `**Next:** ${secondLookLead(context, results)}${nextStep(context, outlook, results)}`),
      provisional.length > 0 &&
        `**Provisional ${agree(provisional.length, "plan", "plans")}:** ${codeList(provisional, 5)}. ${agree(provisional.length, "It was", "They were")} made on outputs that are mocked or about to change. ${SECOND_LOOK}`,
      ...findings(results),
      ...detailed.map((group) => details(context, group)),
      others.length > 0 && folded("The other units", links(20, others)),
      footer(context, report, few),
    ],
    limit,
  );
}

function secondLookLead({ freshApproval }: ReportContext, results: readonly UnitResult[]): string {
  const labels = results.filter(awaitsReview).map(({ label }) => label);
  if (labels.length === 0) return "";
  return `A second look at ${codeList(labels, 5)}, of which nothing is applied yet${freshApproval ? " and which needs a new approval" : ""}. `;
}

function footer(context: ReportContext, { shortOfWrites }: GroupReport, few: boolean): string {
  const lines = [
    `Commit ${shortSha(context.run.head)} · [run summary](${context.run.url})${few ? "" : " with every unit"} · Each unit links to the job log with its full output.`,
    shortOfWrites && "The units share this comment because the repository is near GitHub's hourly limit on requests.",
    leftOutNote(context.leftOut),
    locksNote(context),
  ];
  return `<sub>${lines.filter(Boolean).join("<br>")}</sub>`;
}

/** Other pull requests' work and partial plans, each said once with the units that it concerns. */
function cautions(context: ReportContext, results: readonly UnitResult[]): string[] {
  const byWork = new Map<string, UnitResult[]>();
  for (const result of results.filter((each) => each.earlierWork && hasChanges(each)))
    append(byWork, JSON.stringify([result.earlierWork, actsOnEarlierWork(context, result)]), result);
  const labels = (members: readonly UnitResult[]): string =>
    codeList(
      members.map(({ label }) => label),
      5,
    );
  const narrowed = results.filter(({ plan }) => plan?.narrowedBy);
  const flags = [...new Set(narrowed.flatMap(({ plan }) => plan?.narrowedBy ?? []))];
  return [
    ...[...byWork.values()].slice(0, MOST_CAUTIONS).flatMap((members) => {
      const [first] = members;
      if (!first?.earlierWork) return [];
      const acts = actsOnEarlierWork(context, first);
      return earlierWorkText(first.earlierWork, { baseRef: context.baseRef, acts, labels: labels(members) });
    }),
    ...(narrowed.length > 0 ? [narrowedText(flags, labels(narrowed))] : []),
  ].map((text) => alert("WARNING", text));
}

function qualifiedChanges({ label, plan }: UnitResult): NonNullable<UnitResult["plan"]>["summary"]["changes"] {
  const changes = plan?.summary.changes ?? [];
  return changes.map((change) =>
    change.address.startsWith("output.") ? change : { ...change, address: `${label}: ${change.address}` },
  );
}

function links(rank: number, members: readonly UnitResult[]): Elastic {
  return bullets(
    rank,
    members.map(({ label, jobUrl }) => `[${code(label)}](${jobUrl})`),
  );
}

function hasOwnDetails({ plan, outcome, steps }: UnitResult): boolean {
  return plan !== undefined || steps.length > 0 || outcome.kind === "deferred" || outcome.kind === "locked";
}

/** Whether there is more to say than the unit's row does. */
function hasFold(context: ReportContext, result: UnitResult): boolean {
  return !["quiet", "excluded"].includes(severityOf(context, result)) && result.outcome.kind !== "skipped";
}

function details(context: ReportContext, group: Group): Elastic {
  const { first, members, icon } = group;
  const own = { ...context, mode: modeOfResult(context.mode, first) };
  const { headline, title } = statusOf(own, first);
  const shared = members.length > 1;
  const who = shared ? count(members.length, "unit") : htmlCode(first.label.slice(0, 200));
  const counted = first.outcome.kind === "planned" || first.outcome.kind === "applied";
  const what = counted
    ? countsOf(title)
    : (headline ?? (first.outcome.kind === "excluded" ? "Excluded" : "Nothing to apply"));
  const body = hasFold(context, first) ? unitParts(own, first, shared) : [];
  const rank = 2 + urgency(context, group);
  const inner = nested(rank, [...body, shared || body.length === 0 ? links(8, members) : undefined]);
  const isOpen = group.conclusion === "failure" && body.length > 0;
  return orElse(
    folded(`${icon} ${who}: ${what}`, inner, isOpen),
    `${icon} ${who}: see [the job log](${first.jobUrl}).`,
  );
}

function unitParts(context: ReportContext, result: UnitResult, shared: boolean): Part[] {
  const { plan, secondLook, outcome, steps, label } = result;
  const planning = context.mode !== "apply";
  const output = toolOutput(context, result);
  const parts: Part[] = [
    shared && plan && `This is ${code(label)}. The others change the same attributes, and may have other values.`,
    secondLook && outcome.kind === "planned" && whySecondLook(secondLook.waitsFor),
    secondLook?.objection && describeObjection(secondLook.objection, shortSha(context.run.head)),
    ...explanation(context, result),
    planning && plan && mockedAlert(plan),
    planning && waitingList(plan?.summary.changes ?? [], plan?.awaits),
    outputPanel(
      "Steps",
      steps.filter(({ status }) => status !== "clean"),
    ),
    output &&
      (outcome.kind === "planned" || outcome.kind === "applied" ? output.text : folded(output.title, output.text)),
  ];
  // GitHub draws no alert inside a fold.
  return parts.map((part) => (typeof part === "string" ? part.replace(/^> \[!\w+\]\n/, "") : part));
}

/** Gate findings and warnings, each said once with the units that it concerns. */
function findings(results: readonly UnitResult[]): Part[] {
  const units = new Map<string, string[]>();
  for (const { label, steps, plan } of results) {
    const lines = [
      ...steps
        .filter((step) => step.status !== "clean")
        .flatMap((step) =>
          step.findings.length > 0
            ? step.findings.map((finding) => stepLine({ ...step, headline: finding.message }))
            : [stepLine(step)],
        ),
      ...(plan?.warnings ?? []).map((warning) => `⚠️ ${code(warning.slice(0, 300))}`),
    ];
    for (const line of new Set(lines)) append(units, line, label);
  }
  if (units.size === 0) return [];
  const items = [...units].map(([line, labels]) => `${line} in ${codeList(labels, 3)}`);
  const gated = results.some(({ steps }) => steps.some(({ status }) => status !== "clean"));
  return [folded(`⚠️ ${gated ? "Validation checks" : "Warnings"}`, bullets(1, items), true)];
}
