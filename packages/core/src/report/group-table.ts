import { awaitsReview } from "../decide/second-look.ts";
import { isOutput } from "../stored/changes.ts";
import type { UnitResult } from "../stored/results.ts";
import { count } from "../text/plural.ts";
import { describeChange, isDestructive, planTitle } from "./changes.ts";
import { moveBackSource } from "./explanation.ts";
import { type Elastic, rows } from "./fit.ts";
import { type Group, urgency } from "./grouping.ts";
import { code, tableHead, tableRow } from "./markdown.ts";
import { wordsFor } from "./operations.ts";
import type { ReportContext } from "./run-context.ts";
import { lockedState } from "./state-lock.ts";
import { operationOf } from "./status.ts";

/** The most rows, and the most folds, that a summary has in a comment. */
export const MOST_LISTED = 30;

/** The `most` urgent groups, in the order that they came in. */
export function mostUrgent(context: ReportContext, groups: readonly Group[], most: number): Group[] {
  const ranked = groups.map((group) => ({ group, rank: urgency(context, group) })).sort((a, b) => a.rank - b.rank);
  const kept = new Set(ranked.slice(0, most).map(({ group }) => group));
  return groups.filter((group) => kept.has(group));
}

/** A row for each group. The columns for environments and for danger are left out when they would be empty. */
export function groupTable(
  context: ReportContext,
  groups: readonly Group[],
  provisional: ReadonlySet<string>,
  most: number,
): Elastic {
  const shown = mostUrgent(context, groups, most);
  const columns: [title: string, cell: (group: Group) => string][] = [
    ["", ({ icon }) => icon],
    ["Unit", (group) => unitCell(context, group)],
    ["Environment", ({ environment }) => (environment ? code(environment) : context.environments ? "**none**" : "")],
    [context.mode === "apply" ? "Result" : "Plan", (group) => resultCell(context, group, provisional)],
    ["Danger", ({ first }) => dangerCell(first)],
  ];
  const filled = columns.filter(([, cell]) => shown.some((group) => cell(group) !== ""));
  const moreRow = (left: number): string =>
    tableRow(filled.map(([title]) => (title === "Unit" ? `+${left} more` : "")));
  const hidden = groups.length - shown.length;
  return rows(
    0,
    tableHead(filled.map(([title]) => title)),
    [
      ...shown.map((group) => tableRow(filled.map(([, cell]) => cell(group)))),
      ...(hidden > 0 ? [moreRow(hidden)] : []),
    ],
    moreRow,
  );
}

function unitCell(context: ReportContext, { first, members }: Group): string {
  const { tag } = wordsFor(operationOf(context, first.label));
  const others = members.length > 1 ? ` and ${members.length - 1} alike` : "";
  return `[${code(first.label)}](${first.jobUrl})${others}${tag ? ` (${tag})` : ""}`;
}

function resultCell(
  context: ReportContext,
  { first, members, title }: Group,
  provisional: ReadonlySet<string>,
): string {
  const { outcome, plan } = first;
  // Only a step's name is not our own words.
  if (outcome.kind === "blocked") return code(title.slice(0, 200));
  if (outcome.kind === "locked" && outcome.applied) return `Locked by #${outcome.owner}, which has applied it`;
  if (outcome.kind === "skipped" && members.length > 1) return "Skipped";
  if (outcome.kind === "confirmed") return "No changes";
  if (lockedState(context, first)) return `${title}: **the state is locked**`;
  if (outcome.kind !== "planned" && outcome.kind !== "applied") return title;

  const changes = plan?.summary.changes ?? [];
  const resources = changes.filter((change) => !isOutput(change) && !isDestructive(change));
  const [old, source] = [context.renamedFrom?.get(first.label), moveBackSource(context, first)];
  const notes = [
    old !== undefined && `**looks like a rename of ${code(old)}**`,
    source && `state ${outcome.kind === "applied" ? "moved" : "moves"} back ${source}`,
    awaitsReview(first) && "**new plan to review**",
    outcome.kind === "applied" && outcome.basis.kind === "forced" && "**forced**",
    members.some(({ label }) => provisional.has(label)) && "provisional",
    changes.some(({ waiting }) => waiting?.attributes?.length) && "some values wait",
    plan?.narrowedBy && "in part",
    // What tells one group of many from the next.
    members.length > 1 && resources.slice(0, 2).map(describeChange).join(", "),
  ];
  return [countsOf(outcome.kind === "planned" && plan ? planTitle(plan.summary) : title), ...notes]
    .filter(Boolean)
    .join(" · ");
}

/** A title of the tool without its zeros: "Plan: 0 to add, 1 to change, 0 to destroy" is "1 to change". */
export function countsOf(title: string): string {
  const parts = title.replace(/^(Plan|Resources): /, "").split(", ");
  return parts.filter((part) => !part.startsWith("0 ")).join(", ") || "No resource changed";
}

function dangerCell({ plan }: UnitResult): string {
  const found = plan?.summary.changes.filter(isDestructive) ?? [];
  const replaces = found.filter(({ action }) => action.includes("replace")).length;
  const parts = [
    found.length > replaces && count(found.length - replaces, "delete"),
    replaces > 0 && count(replaces, "replace"),
  ];
  return found.length > 0 ? `**${parts.filter(Boolean).join(", ")}**` : "";
}
