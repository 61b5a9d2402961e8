import type { PullRequest } from "../decide/admission.ts";
import type { Unlock } from "../decide/commands/unlock.ts";
import type { RequestedUnit } from "../stored/comment-markers.ts";
import { isRevert } from "../stored/operation.ts";
import { append } from "../text/maps.ts";
import { agree, count } from "../text/plural.ts";
import { assemble, bullets, type Part } from "./fit.ts";
import { alert, code, codeList } from "./markdown.ts";
import { moveBackCommand } from "./moves.ts";

export interface Unlocked extends Pick<Unlock, "live" | "copies" | "withdrawn"> {
  readonly pr: Pick<PullRequest, "state" | "baseRef">;
  /** The labels whose locks have gone. */
  readonly released: readonly string[];
  /** The requests that it has withdrawn before they landed. */
  readonly ended: readonly RequestedUnit[];
  /** Whether a ledger keeps what the pull request has applied. */
  readonly hasLedger: boolean;
}

export function unlockComment(unlocked: Unlocked): string {
  const { released, withdrawn, pr } = unlocked;
  return assemble([
    `### 🔓 ${released.length > 0 ? `Unlocked: ${count(released.length, "lock")} released` : "Unlocked: this pull request held no locks"}`,
    released.length > 0 && bullets(1, released.map(code)),
    ...leftLive(unlocked),
    withdrawn.length > 0 &&
      `The ${agree(withdrawn.length, "plan is", "plans are")} withdrawn, and the merge gate stays red until ${pr.state === "open" ? "the next `/plan`" : "this pull request is reopened"}.`,
    endedRequests(unlocked.ended),
  ]);
}

function endedRequests(ended: readonly RequestedUnit[]): Part {
  if (ended.length === 0) return undefined;
  const byVerb = new Map<string, string[]>();
  for (const { label, operation } of ended) append(byVerb, isRevert(operation) ? "revert" : operation.kind, label);
  const named = [...byVerb].map(([verb, labels]) => `to ${verb} ${codeList(labels, 5)}`).join(", and ");
  const say = (one: string, many: string): string => agree(ended.length, one, many);
  return `**The ${say("request", "requests")} ${named} ${say("is", "are")} withdrawn too.** To have ${say("it", "them")} carried out, ask again.`;
}

export function closedComment(unlocked: Unlocked): string {
  return assemble(["### ⚠️ Closed with applied changes", ...leftLive(unlocked)]);
}

/** Each way starts with what makes the rest of it possible. */
function leftLive({ live, copies, pr, hasLedger }: Unlocked): Part[] {
  if (live.length === 0) return [];
  const base = code(pr.baseRef);
  const isOpen = pr.state === "open";
  const memory = hasLedger
    ? `${agree(live.length, "Its next plan", "The next plan of each")} says so, and so does the drift run${isOpen ? " once this pull request is closed" : ""}.`
    : "Locks are off, so no later plan will say so.";
  const ways = [
    `**To keep the change,** ${isOpen ? "comment `/plan`" : "reopen this pull request"}, and merge it once its gate is green.`,
    `**To take it back,** ${isOpen ? "comment" : "reopen this pull request, then comment"} \`/revert\`.`,
    live.length > copies.length &&
      `**To take it back from another open pull request,** even an empty one, comment \`/plan --add <label>\` there for each unit that ${base} has, and \`/destroy -p <label>\` for each that it lacks${copies.length > 0 ? ", except those that were moved" : ""}.`,
  ];
  return [
    alert(
      "WARNING",
      `This pull request has applied the ${agree(live.length, "unit", "units")} below, so what is live may not be what ${base} says. ${memory}`,
    ),
    bullets(0, live.map(code)),
    ...ways,
    copies.length > 0 &&
      alert(
        "CAUTION",
        `A state was moved, so the one that ${base} uses is outdated. ${hasLedger ? "" : "**Nothing will stop an apply on it.** "}Merge the move or undo it before anyone changes that unit.`,
      ),
    copies.length > 0 && bullets(0, copies.map(undoing)),
  ];
}

function undoing({ label: to, old = "<label>" }: Unlock["copies"][number]): string {
  return `${code(to)}: \`/revert\` undoes its move, and so does ${moveBackCommand({ label: old, to })} on another open pull request`;
}
