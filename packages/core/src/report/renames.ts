// What a plan's report says while a rename is undecided.
import type { UnitResult } from "../stored/results.ts";
import { alert, code, commandFor } from "./markdown.ts";
import { renameChoices } from "./moves.ts";
import type { ReportContext } from "./run-context.ts";

/** What must happen before `/apply` can land a whole pull request that has a rename. */
export function renameObstacle({ renamedFrom }: ReportContext): string | undefined {
  const [rename] = renamedFrom ?? [];
  if (!rename) return undefined;
  const [label, old] = rename;
  return `${code(label)} looks like a rename of ${code(old)}, and cannot be applied yet. To keep its resources, first comment ${code(commandFor("move", old))}. The merge gate names the other choices.`;
}

/** Leads the plan of a unit that looks renamed. An `obstacle` to every apply takes the place of its advice. */
export function renameAlert(
  context: ReportContext,
  { label, plan, outcome }: UnitResult,
  obstacle: string | undefined,
): string | undefined {
  const old = context.renamedFrom?.get(label);
  if (old === undefined || outcome.kind !== "planned") return undefined;
  const [finding, advice] =
    plan?.summary.counts.add === 0
      ? [
          "and its address has a state already",
          `If that is a copy, first comment ${code(commandFor("move", old))}, which checks it. If not, comment ${code(commandFor("abandon", old))} or ${code(commandFor("destroy", old))}.`,
        ]
      : ["and would create its resources a second time", `First comment ${renameChoices(old)}.`];
  return alert("WARNING", `**This looks like a rename of ${code(old)}, ${finding}.** ${obstacle ?? advice}`);
}
