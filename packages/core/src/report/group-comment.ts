import { hasChanges } from "../decide/drift.ts";
import { awaitsReview } from "../decide/second-look.ts";
import type { UnitResult } from "../stored/results.ts";
import { append } from "../text/maps.ts";
import { count } from "../text/plural.ts";
import { describeAwaiting } from "./approvers.ts";
import { SECOND_LOOK, waitingList } from "./chains.ts";
import { dangerAlert, describeObjection } from "./changes.ts";
import { environmentNotes } from "./environments.ts";
import { assemble, BODY_LIMIT, bullets, type Elastic, fenced, folded, nested, type Part, rows } from "./fit.ts";
import { examplePlan, type Group, groupResults, urgency } from "./grouping.ts";
import { alert, code, codeList, shortSha, tableHead, tableRow } from "./markdown.ts";
import { describeRefusal } from "./refusals.ts";
import { behindAlert, earlierWorkText, locksNote, narrowedText, type ReportContext } from "./run-context.ts";
import { type Conclusion, errorOf, ICONS, statusOf, verbOf } from "./status.ts";
import { stepLine } from "./steps.ts";
import { basisNote, instructions, secondLookAdvice } from "./unit-comment.ts";

const MOST_DETAILED = 12;
const ENDINGS = { success: "succeeded", failure: "failed", neutral: "waiting" };

export interface GroupReport {
  readonly results: readonly UnitResult[];
  /** The units whose plan was made on outputs that are mocked or about to change. */
  readonly provisional: readonly string[];
}

export function groupStatus(
  context: ReportContext,
  results: readonly UnitResult[],
): { conclusion: Conclusion; title: string } {
  const others = results.filter(({ outcome }) => outcome.kind !== "awaiting-approver");
  const waiting = results.length - others.length;
  const groups = groupResults(context.mode, others);
  const total = (level: number): number =>
    groups.filter((group) => urgency(group) === level).reduce((sum, group) => sum + group.members.length, 0);
  const changes = total(1) > 0 ? "with other changes" : "with changes";
  const words = ["failed or blocked", "with deletes or replaces", changes, "with no changes", "excluded"];
  const parts = words.flatMap((word, level) => (total(level) > 0 ? [`${total(level)} ${word}`] : []));
  if (waiting > 0) parts.push(`${waiting} waiting for an approver`);
  const conclusion = total(0) > 0 ? "failure" : waiting > 0 ? "neutral" : "success";
  return { conclusion, title: `${count(results.length, "unit")}: ${parts.join(", ")}` };
}

/** One report for a run with more units than jobs. It leads with failures, deletes and replaces. */
export function groupComment(
  context: ReportContext,
  { results, provisional }: GroupReport,
  limit = BODY_LIMIT,
): string {
  const groups = groupResults(context.mode, results);
  const { conclusion, title } = groupStatus(context, results);
  const applying = context.mode === "apply";
  const anyChanges = groups.some((group) => urgency(group) === 1 || urgency(group) === 2);
  const facts = `Commit ${shortSha(context.run.head)} · [run summary](${context.run.url}) with every unit. Each name links to the job log with its full ${applying ? "output" : "plan"}.`;
  return assemble(
    [
      `### ${ICONS[conclusion]} ${verbOf(context.mode)} ${ENDINGS[conclusion]}: ${count(results.length, "unit")}`,
      !applying && behindAlert(context, context.behind),
      `**${title}**`,
      results.some(awaitsReview) &&
        alert(
          "IMPORTANT",
          `**A second look.** An upstream has landed, and this is what is left to do. ${secondLookAdvice(context)}`,
        ),
      !applying && dangerAlert(results.flatMap(qualifiedChanges)),
      ...(applying ? [] : cautions(context, results)),
      provisional.length > 0 &&
        alert(
          "NOTE",
          `**Provisional plans:** ${codeList(provisional, 5)}. They were made on outputs that are mocked or about to change. ${SECOND_LOOK}`,
        ),
      !applying && waitingList(results.flatMap(qualifiedChanges)),
      rows(0, tableHead(["", "Units", "Outcome"]), groups.map(overviewRow), (left) =>
        tableRow(["", "", `+${left} more`]),
      ),
      ...environmentNotes(
        context,
        results.map(({ label }) => label),
      ),
      ...findings(results),
      ...groups.slice(0, MOST_DETAILED).map((group) => details(context, group)),
      groups.length > MOST_DETAILED &&
        folded(
          "The other units",
          links(
            6,
            groups.slice(MOST_DETAILED).flatMap(({ members }) => members),
          ),
        ),
      !applying && anyChanges && context.pr !== undefined && context.behind.length === 0 && instructions(),
      `<sub>${[facts, locksNote(context)].filter(Boolean).join("<br>")}</sub>`,
    ],
    limit,
  );
}

/** Other pull requests' work and partial plans, each said once with the units that it concerns. */
function cautions({ baseRef }: ReportContext, results: readonly UnitResult[]): string[] {
  const byWork = new Map<string, UnitResult[]>();
  for (const result of results.filter((each) => each.earlierWork && hasChanges(each)))
    append(byWork, JSON.stringify(result.earlierWork), result);
  const labels = (members: readonly UnitResult[]): string =>
    codeList(
      members.map(({ label }) => label),
      5,
    );
  const narrowed = results.filter(({ plan }) => plan?.narrowedBy);
  const flags = [...new Set(narrowed.flatMap(({ plan }) => plan?.narrowedBy ?? []))];
  return [
    ...[...byWork.values()]
      .slice(0, MOST_DETAILED)
      .flatMap((members) =>
        members[0]?.earlierWork ? earlierWorkText(members[0].earlierWork, labels(members), baseRef) : [],
      ),
    ...(narrowed.length > 0 ? [narrowedText(flags, labels(narrowed))] : []),
  ].map((text) => alert("WARNING", text));
}

function qualifiedChanges({ label, plan }: UnitResult): NonNullable<UnitResult["plan"]>["summary"]["changes"] {
  const changes = plan?.summary.changes ?? [];
  return changes.map((change) =>
    change.address.startsWith("output.") ? change : { ...change, address: `${label}: ${change.address}` },
  );
}

function iconOf(group: Group): string {
  return urgency(group) === 1 ? "⚠️" : ICONS[group.conclusion];
}

function overviewRow(group: Group): string {
  const { members, first, description } = group;
  return tableRow([iconOf(group), members.length === 1 ? code(first.label) : String(members.length), description]);
}

function links(rank: number, members: readonly UnitResult[]): Elastic {
  return bullets(
    rank,
    members.map(({ label, jobUrl }) => `[${code(label)}](${jobUrl})`),
  );
}

function details(context: ReportContext, group: Group): Elastic {
  const { first, members } = group;
  const { outcome } = first;
  const commit = shortSha(context.run.head);
  const error = errorOf(first);
  const example = examplePlan(group);
  const parts: Part[] = [
    urgency(group) < 3 && error === undefined && group.description,
    error !== undefined && fenced(0, error),
    "refusal" in outcome && describeRefusal(outcome.refusal).advice,
    outcome.kind === "awaiting-approver" && describeAwaiting(outcome),
    "objection" in outcome && describeObjection(outcome.objection, commit),
    ...("basis" in outcome ? basisNote(outcome.basis, commit) : []),
    example !== undefined &&
      `The plan of ${code(first.label)}${members.length > 1 ? ". The others change the same attributes, and may have other values" : ""}:`,
    example !== undefined && fenced(1, example, "diff"),
    links(2, members),
  ];
  const { headline = "No changes" } = statusOf(context.mode, first);
  const summary = `${iconOf(group)} ${count(members.length, "unit")}: ${urgency(group) === 3 ? "No changes" : urgency(group) === 4 ? "Excluded" : headline}`;
  return folded(summary, nested(2 + urgency(group), parts), urgency(group) <= 1);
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
    for (const line of new Set(lines)) {
      const labels = units.get(line) ?? [];
      labels.push(label);
      units.set(line, labels);
    }
  }
  if (units.size === 0) return [];
  const items = [...units].map(([line, labels]) => `${line} in ${codeList(labels, 3)}`);
  return [folded("⚠️ Validation checks", bullets(1, items), true)];
}
