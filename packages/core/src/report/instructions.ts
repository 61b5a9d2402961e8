// The commands that a plan's report offers: only those that would be accepted.

import { isRevert } from "../stored/operation.ts";
import type { UnitResult } from "../stored/results.ts";
import { code, codeList, commandFor, fold } from "./markdown.ts";
import { wordsFor } from "./operations.ts";
import { describeRefusal } from "./refusals.ts";
import { renameObstacle } from "./renames.ts";
import type { ReportContext } from "./run-context.ts";
import { operationOf } from "./status.ts";

/** What must happen before any `/apply` is accepted. */
export function applyObstacle({ baseRefusal, behind, misconfigured, baseRef }: ReportContext): string | undefined {
  if (baseRefusal) {
    const { reason, advice } = describeRefusal(baseRefusal);
    return `Nothing can be applied while ${reason}. ${advice}`;
  }
  if (behind.length > 0)
    return `Nothing can be applied while the branch is behind its base. Update it from ${code(baseRef)}, and review the new plan.`;
  return misconfigured
    ? "Nothing can be applied while another unit's configuration is broken. Fix it, and push."
    : undefined;
}

export function instructions(context: ReportContext, result: UnitResult): string {
  const obstacle = applyObstacle(context);
  const lines = [
    ...(obstacle ? [obstacle] : waysToApply(context, result)),
    `To withdraw the plans${context.locksOff ? "" : " and release the locks"}, comment \`/unlock\`.`,
  ];
  return fold("Instructions", lines.map((line) => `- ${line}`).join("\n"), true);
}

function waysToApply(context: ReportContext, { label, secondLook }: UnitResult): string[] {
  if (context.renamedFrom?.has(label)) return ["This plan cannot be applied until you give one of the commands above."];
  const operation = operationOf(context, label);
  const { verb } = wordsFor(operation);
  const again = operation.kind === "update" ? "" : " anew";
  const whole = isRevert(operation) ? "land the whole revert" : "apply everything in this pull request";
  const all = renameObstacle(context) ?? `To ${whole} once it is approved${again}, comment \`/apply\`.`;
  const dependents = operation.kind === "destroy" ? context.sequence.liveDependents(label) : [];
  if (dependents.length > 0) {
    const commands = dependents.map((dependent) => commandFor("destroy", dependent));
    return [
      `The removed units that depend on it must go first. If nobody has yet, comment ${codeList(commands, 5)}.`,
      all,
    ];
  }
  const earlier = secondLook?.waitsFor ?? context.sequence.follows(label);
  return earlier.length > 0
    ? [`${all} This unit waits for ${codeList(earlier, 3)}.`]
    : [all, `To ${verb.toLowerCase()} only this unit, comment ${code(commandFor("apply", label))}.`];
}
