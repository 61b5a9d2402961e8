import type { DriftFinding, DriftState, Dropped, IssueAction } from "../decide/drift.ts";
import { planAsDiff } from "../plan/plan-text.ts";
import type { EarlierWork } from "../stored/claim.ts";
import { driftMarker } from "../stored/comment-markers.ts";
import type { UnitResult } from "../stored/results.ts";
import type { RunLink } from "../stored/run-marker.ts";
import { count } from "../text/plural.ts";
import { changeTable, dangerAlert, planTitle } from "./changes.ts";
import { assemble, clip, fenced, folded, type Part, rows, SUMMARY_LIMIT } from "./fit.ts";
import { code, codeList, commandFor, shortSha, tableHead, tableRow } from "./markdown.ts";
import { addAdvice } from "./requests.ts";
import { errorOf } from "./status.ts";

const HEAD = tableHead(["Unit", "State", "Detail"]);
const more = (left: number): string => tableRow([`+${left} more`, "", ""]);

function causeOf({ pr, kind }: EarlierWork | Dropped): string {
  if (kind === "dropped") return `#${pr} applied it, and its remote stack no longer generates it`;
  return kind === "unmerged"
    ? `#${pr} applied it, and that change is not on the default branch`
    : `#${pr} was merged without applying it`;
}

function findingRow(finding: DriftFinding): string {
  if (finding.kind === "stray") return tableRow([code(finding.label), "unmanaged", causeOf(finding.cause)]);
  const {
    label,
    result: { plan, jobUrl },
    cause,
  } = finding;
  const detail = [plan && planTitle(plan.summary), cause && causeOf(cause)].filter(Boolean).join("; ");
  return tableRow([`[${code(label)}](${jobUrl})`, "drifted", detail]);
}

function findingParts(finding: DriftFinding): Part[] {
  if (finding.kind === "drifted")
    return [finding.cause && `**${causeOf(finding.cause)}.**`, ...planParts(finding.result)];
  const { cause, row } = finding;
  if (cause.kind === "dropped")
    return [
      `**#${cause.pr} applied it, and the remote stack in ${code(cause.stack)} no longer generates a unit with its state**, ${code(row.address)}. Its resources may be live, with nothing to manage them.`,
    ];
  const commit = row.apply?.commit ? ` at ${shortSha(row.apply.commit)}` : "";
  const what = cause.kind === "unmerged" ? `applied it${commit}` : "was merged without its apply or destroy";
  return [
    `**#${cause.pr} ${what}, and the default branch has no unit with its state**, ${code(row.address)}. Its resources may be live, with nothing to manage them.`,
  ];
}

function adviceOn(finding: DriftFinding, all: readonly DriftFinding[]): string {
  const labels = all.filter(({ kind }) => kind === finding.kind).map(({ label }) => label);
  if (finding.kind === "drifted")
    return `To put back what the code says, ${addAdvice(labels)}. To keep what is live, change the code to match. This issue closes when a drift run finds no difference.`;
  if (finding.cause.kind === "dropped")
    return `To keep a dropped unit, put its block back in the catalog, or merge a pull request that sets the stack's \`ref\` to a commit that has it. To destroy it, merge that same pull request and raise the \`ref\` in a second one, which offers \`/destroy\`. If you have dealt with it by hand, or it is to stay unmanaged, comment ${code(commandFor("unlock", finding.row.label))} on #${finding.cause.pr}.`;
  if (finding.destroyable && finding.row.copyOf !== undefined)
    return `This state is a copy that \`/move\` made, so destroying it would destroy the resources of the original. Merge the rename, or comment ${code(commandFor("abandon", finding.row.label))} on any open pull request, even an empty one, and \`/apply\` once it is approved. If changes were applied to the copy, that is refused with the command that moves it back.`;
  if (finding.destroyable)
    return `To keep an unmanaged unit, merge a pull request that adds it. Otherwise comment ${code(commandFor("destroy", finding.row.label))} on any open pull request, even an empty one, and \`/apply\` once it is approved, **unless its state is a copy of one that is still in use**, which holds the same resources. ${code(commandFor("abandon", finding.row.label))} leaves it running and closes this issue. If you have dealt with it by hand, comment ${code(commandFor("unlock", finding.row.label))} on #${finding.cause.pr}.`;
  return `To keep an unmanaged unit, merge a pull request that adds it. Otherwise destroy it by hand, **unless its state is a copy of one that is still in use**, which holds the same resources. Then comment ${code(commandFor("unlock", finding.row.label))} on #${finding.cause.pr}.`;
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
      ...(all ? [rows(0, HEAD, drifted.map(findingRow), more)] : drifted.flatMap(findingParts)),
      undecided.length > 0 && `Drifted before, and not judged by this run: ${codeList(undecided)}.`,
      ...[
        ...new Map(
          drifted.map((finding) => [finding.cause?.kind === "dropped" ? "dropped" : finding.kind, finding]),
        ).values(),
      ].map((finding) => adviceOn(finding, drifted)),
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
    case "stray":
      return findingRow(state);
    case "unchecked":
      return tableRow([label, "not checked", "excluded, or planned only in part"]);
    case "outdated":
      return tableRow([label, "not checked", `#${state.pr} moved its state to ${code(state.to)}, and is not merged`]);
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

export function driftSummary(
  states: readonly DriftState[],
  releasedLocks: number,
  remoteStacks: readonly string[] = [],
): string {
  const order = ["failed", "drifted", "stray", "ahead", "unchecked", "clean"] as const;
  const groupOf = ({ kind }: DriftState): string => (kind === "outdated" ? "unchecked" : kind);
  const byKind = order.map((kind) => states.filter((state) => groupOf(state) === kind));
  const counts = order.flatMap((kind, index) => {
    const total = byKind[index]?.length;
    if (kind === "stray" || kind === "unchecked")
      return total ? [`${total} ${kind === "stray" ? "unmanaged" : "not checked"}`] : [];
    return [`${total} ${kind}`];
  });
  return assemble(
    [
      `### Drift: ${counts.join(", ")}`,
      rows(0, HEAD, byKind.flat().map(stateRow), more),
      remoteStacks.length > 0 &&
        `Stacks from a remote catalog: ${codeList(remoteStacks)}. If one follows a branch, it can lose a unit with no pull request, and this run finds that only for a unit that a pull request has applied. Name a tag or commit in its \`ref\` to review each removal.`,
      `Released ${count(releasedLocks, "lock")} of closed pull requests.`,
    ],
    SUMMARY_LIMIT,
  );
}
