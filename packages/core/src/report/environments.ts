import type { EntryEdit, MapChange } from "../decide/map-change.ts";
import { count } from "../text/plural.ts";
import { environmentOf } from "../units/environments.ts";
import { describeWaits } from "./approvers.ts";
import { bullets, type Part } from "./fit.ts";
import { alert, code, codeList } from "./markdown.ts";
import type { ReportContext } from "./run-context.ts";

function named(environment: string | undefined): string {
  return environment === undefined ? "no environment" : code(environment);
}

/** Says where a unit's job was bound, and warns if the merge will put it elsewhere. */
export function environmentNotes(context: ReportContext, label: string): Part[] {
  const { environments: maps } = context;
  if (!maps) return [];
  const entry = environmentOf(label, { environments: maps.present });
  return [
    entry
      ? `Environment ${code(entry.name)}, in the GitHub environment ${code(entry[maps.jobs])}.`
      : `**In no environment**, so in the GitHub environment ${code(maps.jobs)}, with no environment's approver.`,
    movingUnitsAlert(context, [label]),
  ];
}

export function movingUnitsAlert({ environments: maps }: ReportContext, labels: readonly string[]): Part {
  if (!maps?.proposed) return undefined;
  const next = (label: string): string | undefined => environmentOf(label, { environments: maps.proposed })?.name;
  const moving = labels.filter((label) => next(label) !== environmentOf(label, { environments: maps.present })?.name);
  const destinations = [...new Set(moving.map(next))];
  return (
    moving.length > 0 &&
    alert(
      "WARNING",
      `This pull request's \`environments\` put ${codeList(moving, 5)} in ${destinations.slice(0, 5).map(named).join(" or ")}, **but only after the merge.** ` +
        "Until then the base branch's identities and approvers hold. To apply under the new ones, merge that edit first, in a pull request of its own.",
    )
  );
}

function editLine({ before, after, keys }: EntryEdit): string {
  if (!after) return `The entry ${code(before.name)} is removed.`;
  const shown = (value: string | readonly string[] = []): string => codeList([value].flat(), 5) || "none";
  const changes = keys.map((key) => `${code(key)} from ${shown(before[key])} to ${shown(after[key])}`);
  return `${code(before.name)} changes ${changes.join("; ")}.`;
}

/** For the comment on a pull request that edits `environments`. */
export function describeMapChange({ moves, edits, borrowings, empty, idleGlobs, guarded }: MapChange): Part[] {
  const lines = [
    ...moves.map(
      ({ from, to, labels }) =>
        `**${count(labels.length, "unit")} will go from ${named(from)} to ${named(to)}:** ${codeList(labels, 20)}.` +
        (to === undefined ? " A unit in none runs as `plan` and `apply`, and needs no approver." : ""),
    ),
    ...empty.map(
      (name) =>
        `**The entry ${code(name)} gets no unit.** Its \`units\` match labels, such as a unit's directory, and the first entry that matches counts.`,
    ),
    ...idleGlobs.map(({ name, glob }) => `In ${code(name)}, ${code(glob)} matches no unit.`),
    ...edits.map(editLine),
    ...borrowings.map(({ by, from, identity }) => `${code(by)} will use ${code(identity)}, which is ${code(from)}'s.`),
    ...(moves.length === 0 ? ["No unit changes its environment."] : []),
  ];
  const waits = guarded.map(({ name, approvers }) => ({ environment: name, approvers, obstacles: [] }));
  return [
    "After the merge, compared with the base branch as it is now:",
    bullets(0, lines),
    guarded.length > 0 &&
      alert(
        "IMPORTANT",
        `The merge gate is red until the approvers of what this changes agree. ${describeWaits(waits).advice} Then comment \`/plan\`.`,
      ),
  ];
}
