import type { DriftState, IssueAction } from "../decide/drift.ts";
import { planAsDiff } from "../plan/plan-text.ts";
import { driftMarker } from "../stored/comment-markers.ts";
import type { UnitResult } from "../stored/results.ts";
import type { RunLink } from "../stored/run-marker.ts";
import { count } from "../text/plural.ts";
import { changeTable, dangerAlert, planTitle } from "./changes.ts";
import { assemble, clip, fenced, folded, type Part, rows, SUMMARY_LIMIT } from "./fit.ts";
import { code, codeList, shortSha, tableHead, tableRow } from "./markdown.ts";
import { errorOf } from "./status.ts";

const HEAD = tableHead(["Unit", "State", "Detail"]);
const more = (left: number): string => tableRow([`+${left} more`, "", ""]);

function driftedRow({ label, plan, jobUrl }: UnitResult): string {
  return tableRow([`[${code(label)}](${jobUrl})`, "drifted", plan ? planTitle(plan.summary) : ""]);
}

function planParts({ plan, output }: UnitResult): Part[] {
  if (!plan) return [];
  const { changes } = plan.summary;
  return [
    `**${planTitle(plan.summary)}**`,
    dangerAlert(changes),
    changeTable(0, changes),
    folded("Plan output", fenced(1, planAsDiff(output), "diff"), true),
  ];
}

export function driftIssue(
  { all, drifted, undecided }: Extract<IssueAction, { kind: "write" }>,
  run: RunLink,
): { title: string; body: string } {
  const labels = [...drifted.map(({ label }) => label), ...undecided];
  const subject = all ? count(labels.length, "unit") : labels.join("");
  return {
    title: clip(`Drift detected: ${subject}`),
    body: assemble([
      `What is live differs from the default branch at ${shortSha(run.head)} in ${all ? subject : code(subject)}.`,
      ...(all ? [rows(0, HEAD, drifted.map(driftedRow), more)] : drifted.flatMap(planParts)),
      undecided.length > 0 && `Drifted before, and not judged by this run: ${codeList(undecided)}.`,
      "To fix it, open a pull request that touches the unit: change the code to match, or `/apply` the code as it is. This issue closes when a drift run finds no difference.",
      `<sub>Found by [drift run ${run.number}](${run.url}).</sub>`,
      driftMarker.write({ all, labels }),
    ]),
  };
}

export function closedDriftIssue(
  body: string,
  why: Extract<IssueAction, { kind: "close" }>["why"],
  run: RunLink,
): string {
  const reason = {
    clean: "found no drift",
    unwatched: "no longer covers this",
    moved: "reports this drift in another issue",
  }[why];
  return `**Closed:** [drift run ${run.number}](${run.url}) ${reason}.\n\n${body}`;
}

function stateRow(state: DriftState): string {
  const label = code(state.label);
  switch (state.kind) {
    case "drifted":
      return driftedRow(state.result);
    case "ahead":
      return tableRow([label, `ahead in #${state.pr}`, "applied by an open pull request"]);
    case "clean":
      return tableRow([label, "clean", ""]);
    case "failed": {
      const detail = state.result ? (errorOf(state.result) ?? state.result.outcome.kind) : "its job gave no result";
      return tableRow([label, "plan failed", code(clip(detail))]);
    }
  }
}

export function driftSummary(states: readonly DriftState[], releasedLocks: number): string {
  const order = ["failed", "drifted", "ahead", "clean"] as const;
  const byKind = order.map((kind) => states.filter((state) => state.kind === kind));
  return assemble(
    [
      `### Drift: ${order.map((kind, index) => `${byKind[index]?.length} ${kind}`).join(", ")}`,
      rows(0, HEAD, byKind.flat().map(stateRow), more),
      `Released ${count(releasedLocks, "lock")} of closed pull requests.`,
    ],
    SUMMARY_LIMIT,
  );
}
