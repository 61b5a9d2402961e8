import type { Refusal } from "../stored/refusal.ts";
import { code, codeList, commandFor } from "./markdown.ts";
import { leftUnitAdvice, leftUnitSummary } from "./red-merges.ts";

type MoveRefusal = Extract<
  Refusal,
  {
    kind: `move-${string}` | "no-old-state" | "request-in-way" | "moved-away" | "undecided-rename" | "shares-resources";
  }
>;

const command = (name: string, label: string): string => code(commandFor(name, label));

/** A plan's warning. Nothing tells whether that state is the only record of its resources, so it must stay. */
export const TAKES_OVER_STATE =
  "This unit is new, and takes over the state at its address, with the resources in it. That is right for a restored unit. Only if another unit's state holds the same resources, as after a move, give this one another address.";

/** The three answers to a unit that looks renamed. */
export function renameChoices(label: string): string {
  return `${command("move", label)} to keep its resources, ${command("destroy", label)} to have them made anew and the old ones destroyed, or ${command("abandon", label)} to leave the old ones running`;
}

/** `to` has the copy of the state that `label` is back on. A unit that kept its label has both names. */
export function moveBackCommand({ label, to }: { readonly label: string; readonly to: string }): string {
  return code(moveTo(to, label));
}

export function moveTo(old: string, label: string): string {
  if (old === label) return commandFor("move", old);
  return `${commandFor("move", old)} --to ${/\s/.test(label) ? `"${label}"` : label}`;
}

export function placeOf({ label, copy }: { readonly label: string; readonly copy: string }): string {
  return label === copy ? "another address" : code(copy);
}

export function describeMoveRefusal(refusal: MoveRefusal): [reason: string, advice: string] {
  const { label } = refusal;
  switch (refusal.kind) {
    case "no-old-state":
      return [
        "the unit leaves no state behind",
        `The base branch has ${code(label)} at the same state address, or does not have it. Name a unit that this pull request removes, or whose address it changes. Two units that swap folders must each keep their state key, or go by way of spare names in two pull requests.`,
      ];
    case "move-where": {
      const { to, candidates } = refusal;
      const wrong = to === undefined ? "" : `${code(to)} cannot take the state of ${code(label)}. `;
      const [first] = candidates;
      return [
        "it is not clear where the state is to go",
        first === undefined
          ? `${wrong}This pull request adds no unit that could. Push the new unit first.`
          : `${wrong}Name one of ${codeList(candidates)}, as in ${code(moveTo(label, first))}.`,
      ];
    }
    case "move-across":
      return [
        "a state cannot move to another environment",
        `${code(label)} is in ${code(refusal.left ?? "none")} and ${code(refusal.to)} in ${code(refusal.entered ?? "none")}, and no job has the rights of two. First merge a pull request that only changes \`environments\`, so that both labels are in the same one.`,
      ];
    case "request-in-way":
      return [
        "something else has been asked for that state",
        `Comment ${command("unlock", label)} to withdraw that, then ask again.`,
      ];
    case "moved-away":
      return [
        "its resources have moved to another unit",
        `The states of ${code(refusal.to)} and ${code(label)} list the same resources, so this would destroy what the first one manages. The old state needs no cleaning up. If a request to destroy it stands, comment ${command("abandon", label)} to take its place.`,
      ];
    case "move-shared":
      return [
        "another unit's state lists the same resources",
        `The state of ${code(refusal.to)} is a copy of that of ${code(label)}, so a destroy would take the resources of both. To undo that move, comment ${moveBackCommand(refusal)}.`,
      ];
    case "move-unmerged": {
      const { to, pr, nameable } = refusal;
      const undo = nameable
        ? `First undo that move: on another pull request, land ${moveBackCommand(refusal)} and merge. If it is undone already, or what only the copy holds may stay running, comment ${command("abandon", to)} here.`
        : `First undo that move: on another pull request, land ${command("move", label)} and merge. If it is undone already, delete the comment on #${pr} that lists its pinned units.`;
      return [
        "an unmerged pull request has moved its state",
        `#${pr} copied the state of ${code(label)}${label === to ? " to another address" : ` to ${code(to)}`}, so a destroy would take the resources of both, and miss whatever was created through the copy. ${undo} Then ask again. Or comment ${command("abandon", label)} to destroy nothing.`,
      ];
    }
    case "move-begun": {
      const goOn = `#${refusal.pr} moved the state of ${code(label)} to ${placeOf(refusal)} and is not merged, so only that copy has what was applied there. Comment ${code(moveTo(label, refusal.to))} to go on from it.`;
      const keep = ` That brings it to the address that this branch gives the unit. Or push the address that #${refusal.pr} moved it to, and comment ${command("move", label)} to keep it there.`;
      const hasOneLabel = label === refusal.copy && label === refusal.to;
      if (!refusal.unlike) return ["its state was moved before, so comment /move", hasOneLabel ? goOn + keep : goOn];
      return [
        "it may replace a unit that was moved, so comment /move or /abandon",
        `${goOn} Or, if ${code(refusal.to)} is to have resources of its own, comment ${command("abandon", label)} and then \`/plan\`.`,
      ];
    }
    case "move-leftover":
      return [
        "its address holds an outdated state",
        `The state at ${code(refusal.address)} was moved to ${code(refusal.to)}, so what it lists is another unit's, or is gone. Give the unit a state address that is still empty, and push. Or keep a backup of that state, delete its file without destroying anything, and comment \`/plan\`.`,
      ];
    case "move-skipped":
      return [
        "a merge has left its state behind",
        `#${refusal.pr} was merged past a red gate. ${leftUnitSummary(refusal)} ${leftUnitAdvice(refusal, `#${refusal.pr}`, { isHere: true })}`,
      ];
    case "move-forked":
      return [
        "a state and its copy have both changed",
        `#${refusal.pr} moved the state of ${code(label)} to ${placeOf(refusal)} and is not merged. Neither has all that the other has, so a move would leave something behind. ${
          refusal.copy === label
            ? `To leave what only the copy holds running, comment ${command("unlock", label)} on #${refusal.pr}, then \`/plan\` here. Or comment ${command("abandon", label)} to go on without both.`
            : `Comment ${command("abandon", refusal.copy)} and \`/plan\` to go on from the original, and leave what only the copy holds running.`
        }`,
      ];
    case "move-copy-unreadable": {
      const { copy, pr } = refusal;
      const release =
        pr === undefined
          ? `comment ${command("unlock", copy)}`
          : `close it, comment ${command("unlock", copy)} on #${pr}`;
      return [
        "an earlier copy of its state cannot be read",
        `${pr === undefined ? "This pull request" : `#${pr}`} began to move the state of ${code(label)} to ${placeOf(refusal)}, and this run found no record of how that apply ended. To keep what it did, plan and apply that commit again first. If you have checked that the copy holds nothing more, ${release} and then \`/plan\` here.`,
      ];
    }
    case "move-outdated": {
      const moved = `The state at the address of ${code(label)} was moved ${label === refusal.to ? "away" : `to ${code(refusal.to)}`}, and lacks whatever was applied there.`;
      return [
        "a move has left an outdated state",
        refusal.diverged
          ? `${moved} It has changed since too, so the copy cannot replace it. Comment ${command("abandon", refusal.to)} to go on with it.`
          : `${moved} Comment ${moveBackCommand(refusal)} to bring the current state back.`,
      ];
    }
    case "move-blocked": {
      const goOn = `comment ${command("abandon", label)} to go on with what ${code(refusal.to)} has now`;
      const texts: Record<typeof refusal.why, [string, string]> = {
        "source-empty": ["there is no state to move", `The old state holds nothing. If that is right, ${goOn}.`],
        "source-changed": [
          "the old state has changed since it was copied",
          `The copy lacks whatever was applied at the old address since. Give the unit a state address that is still empty, push, and comment ${command("move", label)}. Or ${goOn}.`,
        ],
        occupied: [
          "the new address holds other resources",
          `A state is never copied over them. Give the unit a state address that is still empty, and push. Or ${goOn}.`,
        ],
      };
      return texts[refusal.why];
    }
    case "undecided-rename":
      return [
        "it looks renamed, and needs /move, /destroy or /abandon",
        `${code(refusal.to)} would create the resources of ${code(label)} a second time. Comment ${renameChoices(label)}.`,
      ];
    case "shares-resources":
      return [
        "another unit manages the same resources",
        `A move leaves the same resources in the states of ${code(label)} and ${code(refusal.other)}, so each would undo the other. Remove the one that is not meant to have them, or give it a state address that has never been used, and push.`,
      ];
  }
}
