import type { Blocker, Verdict } from "../decide/verdict.ts";
import { append } from "../text/maps.ts";
import { agree, count } from "../text/plural.ts";
import { describeWaits } from "./approvers.ts";
import { leftOutAdvice } from "./left-out.ts";
import { code, codeList, commandFor } from "./markdown.ts";
import { renameChoices } from "./moves.ts";
import { wordsFor } from "./operations.ts";
import { describeRefusal, errorCode, otherWaysForOrphan } from "./refusals.ts";

export interface VerdictText {
  readonly title: string;
  /** Markdown that says what to do next. */
  readonly advice: string;
  /** The units or paths concerned. */
  readonly subjects: readonly string[];
}

const REPLAN = "Comment `/plan`, review the new plan, then `/apply`.";
const REQUEUE = "Update the branch, review the new plan, `/apply` it, then queue the pull request again.";
/** The title says only "destroy by hand", in words that users may match on. */
const REMOVED =
  "A removed unit's resources stay. Before the merge, `/destroy` can remove them after a review; the comment on the removal gives the command, and the way by hand.";
const COPIED =
  "A removed unit's resources stay. Do not destroy one whose state an unmerged pull request has moved; the comment on the removal names it.";
const NOTHING = "No Terraform changes";
const REFUSED = {
  run: "Refused",
  plan: "Plan skipped",
  unit: "Plan refused",
  apply: "Apply blocked",
  verdict: "Superseded",
};
const PENDING = { "request-pending": "move or abandon", "move-pending": "move", "abandon-pending": "abandon" };
const AWAITING = {
  unapplied: "with unapplied changes",
  "second-look": "with a new plan to review",
  deferred: "deferred",
};

function text(title: string, advice: string, subjects: readonly string[] = []): VerdictText {
  return { title, advice, subjects };
}

export function describeVerdict(verdict: Verdict): VerdictText {
  const described = describeFinding(verdict);
  const { leftOut, kind } = verdict;
  if (!leftOut) return described;
  const advice = kind === "settled" ? `${described.advice} ${leftOutAdvice(leftOut)}` : described.advice;
  return { ...described, title: `${described.title}; ${count(leftOut, "unit")} left out`, advice };
}

function describeFinding(verdict: Verdict): VerdictText {
  switch (verdict.kind) {
    case "settled":
      return describeSettled(verdict);
    case "queued": {
      const { labels, same } = verdict;
      const rest = same ? `; ${count(same, "unit")} with the same configuration` : "";
      const title = labels.length > 0 ? `${count(labels.length, "unit")} queued as applied` : NOTHING;
      return text(title + rest, "Nothing is left to apply.", labels);
    }
    case "blocked":
      return { ...describeBlocker(verdict.by, verdict.labels), subjects: verdict.labels };
    case "refused": {
      const { reason, advice } = describeRefusal(verdict.refusal);
      return text(`${REFUSED[verdict.of]}: ${reason}`, advice, verdict.labels);
    }
    case "behind": {
      const { baseRef, labels } = verdict;
      return text(
        "Merge blocked: branch is behind its base",
        `Nothing is left to apply, but ${code(baseRef)} has changed since, and the two changes have not been checked together. Update the branch from ${code(baseRef)}. The gate turns green by itself unless the new plans have changes.`,
        labels,
      );
    }
    case "other-apply": {
      const { labels, pr } = verdict;
      return text(
        describeBlocker("overtaken", labels).title,
        `#${pr} has begun an apply that changes ${agree(labels.length, "it", "them")}, directly or upstream. Wait for that run to end. If it has died, comment \`/unlock\` on #${pr}. Then comment \`/plan\` here.`,
        labels,
      );
    }
    case "orphaned": {
      const { labels, offers } = verdict;
      return text(
        `${count(labels.length, "unit")} applied by this PR but no longer in it`,
        `${agree(labels.length, "Its", "Their")} resources may still be live. Restore ${agree(labels.length, "the unit", "them")}. ${otherWaysForOrphan(labels[0] ?? "", offers)}`,
        labels,
      );
    }
    case "awaiting-approvers": {
      const { by, waits, labels } = verdict;
      const { reason, advice } = describeWaits(waits);
      return text(
        `${count(labels.length, "unit")} ${AWAITING[by]}: /apply ${reason}`,
        `${by === "second-look" ? `Review the new ${agree(labels.length, "plan", "plans")}. ` : ""}${advice} Then comment \`/apply\`. Only units that do not wait for this approval can be applied sooner.`,
        labels,
      );
    }
    case "map-unapproved": {
      const { reason, advice } = describeWaits(verdict.waits);
      return text(
        `The change to environments ${reason}, then /plan`,
        `The comment on \`projects.yml\` says what changes. ${advice} Then comment \`/plan\`. If none of them can approve any more, someone who may bypass the branch's rules must merge it.`,
      );
    }
    case "misconfigured":
      return text(
        `Configuration error: ${verdict.summaries[0]}`,
        verdict.inQueue ? REQUEUE : "The comment on the pull request gives the place and the fix.",
        verdict.summaries,
      );
    case "unattributed": {
      const { paths } = verdict;
      const title = `${paths.length} Terraform path(s) changed outside the planned units`;
      const them = agree(paths.length, "it", "them");
      const named = `${title}: ${paths.join(", ")}`;
      return text(
        named.length <= 140 ? named : title,
        `No unit reads ${them}, so nothing planned ${them}. Add the unit that should, or list ${them} under \`gate_ignore\` in \`projects.yml\`.`,
        paths,
      );
    }
    case "closed":
      return text(
        `#${verdict.pr} is closed: reopen it to go on`,
        "Its plans no longer count, and reopening it makes new ones. If another pull request is open at this commit, comment `/plan` there.",
      );
    case "red-before-queue":
      return text("The pull request's own gate is not green", REQUEUE);
    case "unfinished":
      return text("The run did not finish", `It was cancelled or it crashed. ${REPLAN}`);
    case "unjudged":
      return text("The run could not be judged", `${errorCode(verdict.error)} Comment \`/plan\` once that is fixed.`);
  }
}

function describeSettled({
  applied,
  unchanged,
  excluded,
  removed,
  copied,
}: Extract<Verdict, { kind: "settled" }>): VerdictText {
  const byWord = new Map<string, string[]>();
  for (const { label, operation } of applied) append(byWord, wordsFor(operation).done, label);
  const totals = [...byWord].map(
    ([done, { length }], index) => `${index === 0 ? count(length, "unit") : length} ${done}`,
  );
  const rest = unchanged.length > 0 ? `, ${unchanged.length} with no changes` : "";
  const parts = [
    applied.length > 0
      ? `${totals.join(", ")}${rest}`
      : unchanged.length > 0 && `No changes in ${count(unchanged.length, "unit")}`,
    excluded.length > 0 &&
      `${count(excluded.length, "unit")} excluded and not checked: ${excluded.slice(0, 3).join(", ")}${excluded.length > 3 ? ", …" : ""}`,
    removed.length > 0 &&
      `${count(removed.length, "unit")} removed; ${copied ? "" : "destroy by hand, "}see the PR comment`,
  ];
  return text(
    parts.filter(Boolean).join("; ") || NOTHING,
    `Nothing is left to apply. The pull request can be merged.${removed.length > 0 ? ` ${copied ? COPIED : REMOVED}` : ""}`,
    [...applied.map(({ label }) => label), ...unchanged, ...excluded, ...removed],
  );
}

function describeBlocker(blocker: Blocker, labels: readonly string[]): VerdictText {
  const units = count(labels.length, "unit");
  const several = labels.length > 1 ? ` (${units})` : "";
  const say = (one: string, many: string): string => agree(labels.length, one, many);
  const [their, them] = [say("Its", "Their"), say("it", "them")];
  switch (blocker) {
    case "locked":
      return text(
        `Unit locked by another PR${several}`,
        "Comment `/plan` once that pull request has merged, closed or been unlocked. **If it has applied a unit, unlocking it there lets this pull request undo that change.**",
      );
    case "apply-failed":
      return text(`Apply failed for ${units}`, "Read the report, fix the cause, then comment `/apply` to finish.");
    case "plan-failed":
      return text(`Plan failed for ${units}`, "Read the report, fix the cause, then push or comment `/plan`.");
    case "lost":
      return text(
        `No result for ${units}: the run did not finish`,
        `A job was cancelled or crashed, or its result was lost. ${REPLAN}`,
      );
    case "plan-changed":
      return text(`Apply blocked: the plan changed since review${several}`, REPLAN);
    case "postponed":
      return text(
        `${units} left for another apply: comment /apply`,
        "The order needs more waves than one run has. Another `/apply` goes on from here.",
      );
    case "unapplied":
      return text(
        `${units} with unapplied changes: comment /apply`,
        `Review the ${say("plan", "plans")}, get the required approval, then comment \`/apply\`.`,
      );
    case "request-pending":
    case "move-pending":
    case "abandon-pending":
      return text(
        `${count(labels.length, "state")} still to ${PENDING[blocker]}: comment /apply`,
        "No resource changes. Get an approval that is newer than the request, then comment `/apply`.",
      );
    case "renamed":
      return text(
        `${units} removed and added again: comment /move, /destroy or /abandon`,
        `Unless its state has them already, a new unit would create the same resources a second time. Comment ${renameChoices(labels[0] ?? "")}.${labels.length > 1 ? ` Then do the same for ${codeList(labels.slice(1), 5)}.` : ""}`,
      );
    case "second-look":
      return text(
        `${units} with a new plan to review: comment /apply`,
        `${say("Its plan was made anew now that its", "Their plans were made anew now that their")} upstream has landed. Review ${them}, get any approval that ${say("it needs", "they need")}, then comment \`/apply\`.`,
      );
    case "overtaken":
      return text(
        `${units} changed by another PR's apply: comment /plan`,
        `Another pull request has applied ${them}, or changed an output of ${say("its upstream, since it was", "their upstream, since they were")} planned here. ${REPLAN}`,
      );
    case "destroy-overtaken":
    case "abandon-overtaken": {
      const name = blocker === "destroy-overtaken" ? "destroy" : "abandon";
      return text(
        `${units} changed by another PR's apply: comment /${name}`,
        `Another pull request has applied ${them}, or changed an output of ${say("its", "their")} upstream, since that request landed here. Comment ${code(commandFor(name, labels[0] ?? ""))} again${labels.length > 1 ? ", and the same for the others" : ""}.`,
      );
    }
    case "hook-pending":
      return text(
        `${units} with an unfinished apply: comment /apply`,
        `${their} resources match, but the hook that follows the apply has not succeeded. \`/apply\` runs it.`,
      );
    case "narrowed":
      return text(
        `${units} planned only in part, by -target or the like`,
        "What the plan left out may differ from what is live. Take the flag out of the unit's arguments or `TF_CLI_ARGS`, then push or comment `/plan`.",
      );
    case "deferred":
      return text(
        `${units} deferred: comment /apply`,
        `\`/apply\` lands what is left of ${say("its upstream, and then posts its plan", "their upstream, and then posts their plans")} for review.`,
      );
    case "unplanned":
      return text(`${units} without a current plan: comment /plan`, REPLAN);
    case "unlocked":
      return text(`${units} unlocked: comment /plan`, `Another pull request may now change ${them}. ${REPLAN}`);
    case "left-out":
      return text(`${count(labels.length, "applied unit")} left out of this run: comment /plan`, REPLAN);
    case "unseen-read":
      return text(
        `${units} not planned, though TF_CLI_ARGS names a changed file`,
        "Units are selected before any environment's variables can be seen. Set it as a variable of the repository, or name the file in the unit's `watch` or `mark_as_read`. Then comment `/plan`.",
      );
    case "reverted-in-part":
      return text(
        `${units} reverted, and others still applied: comment /plan`,
        "Other units are still live as this pull request applied them, so a close would leave those behind. Comment `/plan` to return to its own code. The comment on the revert says how to take them back too.",
      );
    case "reverted":
      return text(
        `${units} reverted: close this pull request, or comment /plan`,
        "The revert has landed, so this pull request's code is not what is live. Close it, or comment `/plan` to return to its own code.",
      );
    case "applied-but-excluded":
      return text(
        `${units} applied by this PR but now excluded`,
        `What is live may differ from this commit. Take the exclusion off, or check ${them} by hand and then comment ${code(commandFor("unlock", labels[0] ?? ""))} and \`/plan\`.`,
      );
    case "differs-in-queue":
      return text(`${units} in the queue would differ from what was applied`, REQUEUE);
  }
}
