import type { Verdict } from "../decide/verdict.ts";
import { isGreen } from "../decide/verdict.ts";
import type { ApproverWait } from "../stored/approvers.ts";
import type { Refusal } from "../stored/refusal.ts";
import type { Trigger } from "../stored/request.ts";
import type { UnitResult } from "../stored/results.ts";
import { type RunFacts, type RunLink, runMarker } from "../stored/run-marker.ts";
import { describeWaits } from "./approvers.ts";
import { CHANGE_TABLE_HEAD, changeRow, dangerFirst, moreRow } from "./changes.ts";
import { assemble, BODY_LIMIT, bullets, clip } from "./fit.ts";
import { bytes, code, shortSha } from "./markdown.ts";
import { describeRefusal } from "./refusals.ts";
import type { ReportContext } from "./run-context.ts";
import { type Conclusion, statusOf } from "./status.ts";
import { stepLine } from "./steps.ts";
import { describeVerdict } from "./verdicts.ts";

export const GATE_NAME = "tf-pr-ops / merge-gate";
export const APPROVAL_NAME = "tf-pr-ops / approval";

/** A check with no conclusion is still running. */
export interface CheckContent {
  readonly conclusion?: Conclusion | undefined;
  readonly title: string;
  readonly summary: string;
  readonly url: string;
}

export function checkName(run: RunLink, subject: string): string {
  const shortened = subject.length > 200 ? `…${subject.slice(-199)}` : subject;
  return `tf-pr-ops / ${run.command} (${shortened}) #${run.number}`;
}

function triggerLine({ kind, actor }: Trigger, run: RunLink, url: string): string {
  const cause = {
    push: "a push",
    comment: `the comment ${code(`/${run.command}`)}`,
    dispatch: "a manual dispatch",
    schedule: "the schedule",
    close: "the closing of the pull request",
    queue: "the merge queue",
  }[kind];
  return `Triggered by ${cause} from ${code(actor)}, at ${shortSha(run.head)}. [Open the log](${url}).`;
}

export function pendingCheck(facts: RunFacts, url: string): CheckContent {
  const { waitsFor } = facts;
  return {
    title: waitsFor
      ? `Waiting for ${waitsFor.command} #${waitsFor.number} on ${shortSha(waitsFor.head)}`
      : "In progress",
    summary: assemble([
      runMarker.write(facts),
      triggerLine(facts.trigger, facts.run, url),
      waitsFor && `It starts when [the ${waitsFor.command} job](${waitsFor.url}) ahead of it has finished.`,
    ]),
    url,
  };
}

/** The run summary holds actions and addresses, and never plan output or attribute values. */
export function unitCheck(context: ReportContext, result: UnitResult, journal: string): CheckContent {
  const { conclusion, title } = statusOf(context, result);
  const changes = dangerFirst(result.plan?.summary.changes ?? []);
  const gates = result.steps.filter((step) => step.gate !== undefined);

  const summaryWith = (shown: number): string => {
    const listed = changes.slice(0, shown);
    const left = changes.length - listed.length;
    const facts: RunFacts = {
      run: { ...context.run, url: result.jobUrl },
      trigger: context.trigger,
      label: result.label,
      result: result.outcome.kind,
      changes: listed.map(({ action, address }) => ({ action, address })),
      moreChanges: left,
      gates: gates.map(({ name, status, headline }) => ({ name, status, headline })),
    };
    return assemble([
      `${runMarker.write(facts)}\n${journal}`,
      triggerLine(context.trigger, context.run, result.jobUrl),
      result.report && `[Read the report](${result.report.url}).`,
      changes.length > 0 &&
        [CHANGE_TABLE_HEAD, ...listed.map(changeRow), ...(left > 0 ? [moreRow(left)] : [])].join("\n"),
      gates.map((gate) => `- ${stepLine(gate)}`).join("\n"),
    ]);
  };
  let shown = changes.length;
  while (shown > 0 && bytes(summaryWith(shown)) > BODY_LIMIT) shown = Math.floor(shown * 0.75);
  return { conclusion, title: clip(title), summary: summaryWith(shown), url: result.jobUrl };
}

/** A check for many units at once, with one page of their records. */
export function groupCheck(
  facts: RunFacts,
  { conclusion, title, text }: { conclusion: Conclusion; title: string; text: string },
  journal: string,
): CheckContent {
  const { url } = facts.run;
  return {
    conclusion,
    title: clip(title),
    summary: assemble([`${runMarker.write(facts)}\n${journal}`, triggerLine(facts.trigger, facts.run, url), text]),
    url,
  };
}

export function mergeGateCheck(verdict: Verdict, url: string): CheckContent {
  const { title, advice, subjects } = describeVerdict(verdict);
  return {
    conclusion: isGreen(verdict) ? "success" : "failure",
    title: clip(title),
    summary: assemble([advice, subjects.length > 0 && bullets(0, subjects.map(code)), `[Open the log](${url}).`]),
    url,
  };
}

export interface ApprovalFacts {
  /** Why the base branch's own rules keep every unit from being applied. */
  readonly refusal: Refusal | undefined;
  readonly waits: readonly ApproverWait[];
  readonly marker?: string | undefined;
}

/** Never a failure: the row informs, and must not be required. It knows only reviews, so it promises no apply. */
export function approvalCheck({ refusal, waits, marker }: ApprovalFacts, url: string): CheckContent {
  const missing = [refusal && describeRefusal(refusal), waits.length > 0 && describeWaits(waits)].flatMap(
    (text) => text || [],
  );
  if (missing.length === 0) {
    const summary = assemble([marker, "No required review is missing."]);
    return { conclusion: "success", title: "The required reviews are in", summary, url };
  }
  const title = clip(`Waiting: ${missing.map(({ reason }) => reason).join("; ")}`);
  const rest = !refusal && "Until then, `/apply` lands only the units that do not wait for it.";
  return {
    conclusion: "neutral",
    title,
    summary: assemble([marker, ...missing.map(({ advice }) => advice), rest]),
    url,
  };
}
