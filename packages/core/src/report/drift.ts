import type { DriftFinding, DriftState, Dropped, IssueAction } from "../decide/drift.ts";
import type { OpenWork } from "../decide/open-work.ts";
import { planAsDiff } from "../plan/plan-text.ts";
import type { EarlierWork } from "../stored/claim.ts";
import { driftMarker } from "../stored/comment-markers.ts";
import type { UnitResult } from "../stored/results.ts";
import type { RunLink } from "../stored/run-marker.ts";
import { count } from "../text/plural.ts";
import { changeTable, dangerAlert, planTitle } from "./changes.ts";
import { driftAdvice, isCopy } from "./drift-advice.ts";
import { assemble, clip, fenced, folded, type Part, rows, SUMMARY_LIMIT } from "./fit.ts";
import { code, codeList, shortSha, tableHead, tableRow } from "./markdown.ts";
import { moveBackCommand, placeOf } from "./moves.ts";
import { leftAddress } from "./outdated-reads.ts";
import { leftUnitOf, leftUnitSummary } from "./red-merges.ts";
import { errorOf, statusOf } from "./status.ts";

const HEAD = tableHead(["Unit", "State", "Detail"]);
const more = (left: number): string => tableRow([`+${left} more`, "", ""]);

function causeOf(cause: EarlierWork | Dropped): string {
  const { pr, kind } = cause;
  if (kind === "dropped") return `#${pr} applied it, and its remote stack no longer generates it`;
  if (cause.outdated) return `#${pr} applied it, and that was out of date by its merge`;
  return kind === "unmerged"
    ? `#${pr} applied it, and that change is not on the default branch`
    : `#${pr} was merged without applying it`;
}

function openWorkOf({ pr, upstream }: OpenWork): string {
  return upstream === undefined
    ? `#${pr} holds its lock`
    : `#${pr} has applied ${code(upstream)}, which it reads, and is still open`;
}

function findingRow(finding: DriftFinding): string {
  if (finding.kind === "outdated-read")
    return tableRow([code(finding.label), "drifted", `it reads a state that was moved to ${code(finding.read.to)}`]);
  if (finding.kind === "stray")
    return tableRow([code(finding.label), isCopy(finding) ? "unmanaged copy" : "unmanaged", causeOf(finding.cause)]);
  const {
    label,
    result: { plan, jobUrl },
    cause,
    openWork,
  } = finding;
  const detail = [plan && planTitle(plan.summary), cause && causeOf(cause), openWork && openWorkOf(openWork)]
    .filter(Boolean)
    .join("; ");
  return tableRow([`[${code(label)}](${jobUrl})`, "drifted", detail]);
}

function findingParts(finding: DriftFinding): Part[] {
  if (finding.kind === "outdated-read") return [leftAddress(finding.read)];
  if (finding.kind === "drifted") {
    const { cause, openWork, result } = finding;
    return [cause && `**${causeOf(cause)}.**`, openWork && `**${openWorkOf(openWork)}.**`, ...planParts(result)];
  }
  const { cause, row, left } = finding;
  if (left?.to)
    return [
      `**#${cause.pr} was merged past a red gate.** ${leftUnitSummary(leftUnitOf(left))} They are recorded in ${code(row.address)}: keep that state.`,
    ];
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
      ...driftAdvice(drifted, { isShared: all }),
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
    case "outdated-read":
      return findingRow(state);
    case "unchecked":
      return tableRow([label, "not checked", "excluded, or planned only in part"]);
    case "outdated": {
      const moved = `#${state.pr} moved its state to ${placeOf({ label: state.label, copy: state.to })}, and is not merged`;
      const undo = `once it is closed or unlocked, comment ${moveBackCommand(state)} on another pull request`;
      return tableRow([label, "not checked", `${moved}. Merge it, or ${undo}`]);
    }
    case "waiting":
      return tableRow([
        label,
        "not checked",
        `#${state.pr} was merged without moving the old state of ${code(state.old)}`,
      ]);
    case "outdated-upstream":
      return tableRow([
        label,
        "not checked",
        `it reads ${code(state.upstream.label)}, whose state a move has outdated. Merge or undo that move first`,
      ]);
    case "deferred":
      return tableRow([
        label,
        "not checked",
        `it waits for outputs of ${codeList(state.waitsFor)}: fix that drift first`,
      ]);
    case "ahead":
      return tableRow([label, `ahead in #${state.pr}`, "applied by an open pull request"]);
    case "clean":
      return tableRow([label, "clean", ""]);
    case "failed":
      return tableRow([label, "plan failed", failureOf(state.result)]);
  }
}

function failureOf(result: UnitResult | undefined): string {
  if (!result) return "its job gave no result";
  if (result.outcome.kind === "deferred")
    return `it needs outputs that are missing in ${codeList(result.outcome.waitsFor)}`;
  return code(clip(errorOf(result) ?? statusOf({ mode: "plan", operations: new Map() }, result).title));
}

/** The states that a summary counts with another. */
const COUNTED_AS: Partial<Record<DriftState["kind"], DriftState["kind"]>> = {
  "outdated-read": "drifted",
  outdated: "unchecked",
  waiting: "unchecked",
  "outdated-upstream": "unchecked",
  deferred: "unchecked",
};

export function driftSummary(
  states: readonly DriftState[],
  releasedLocks: number,
  remoteStacks: readonly string[] = [],
): string {
  const order = ["failed", "drifted", "stray", "ahead", "unchecked", "clean"] as const;
  const groupOf = ({ kind }: DriftState): string => COUNTED_AS[kind] ?? kind;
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
