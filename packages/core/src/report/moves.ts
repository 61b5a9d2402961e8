import type { Refusal } from "../stored/refusal.ts";
import { code, codeList, commandFor } from "./markdown.ts";

type MoveRefusal = Extract<
  Refusal,
  {
    kind: `move-${string}` | "no-old-state" | "request-in-way" | "moved-away" | "undecided-rename" | "shares-resources";
  }
>;

const command = (name: string, label: string): string => code(commandFor(name, label));

/** The three answers to a unit that looks renamed. */
export function renameChoices(label: string): string {
  return `${command("move", label)} to keep its resources, ${command("destroy", label)} to have them made anew and the old ones destroyed, or ${command("abandon", label)} to leave the old ones running`;
}

export function describeMoveRefusal(refusal: MoveRefusal): [reason: string, advice: string] {
  const { label } = refusal;
  switch (refusal.kind) {
    case "no-old-state":
      return [
        "the unit leaves no state behind",
        `The base branch has ${code(label)} at the same state address, or does not have it. Name a unit that this pull request removes, or whose address it changes.`,
      ];
    case "move-where": {
      const { to, candidates } = refusal;
      const wrong = to === undefined ? "" : `${code(to)} cannot take the state of ${code(label)}. `;
      const [first] = candidates;
      return [
        "it is not clear where the state is to go",
        first === undefined
          ? `${wrong}This pull request adds no unit that could. Push the new unit first.`
          : `${wrong}Name one of ${codeList(candidates)}, as in ${code(`${commandFor("move", label)} --to ${/\s/.test(first) ? `"${first}"` : first}`)}.`,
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
        `The state of ${code(refusal.to)} is a copy of that of ${code(label)}, so this would destroy the resources that it manages. The old state needs no cleaning up. If the gate still asks, comment ${command("move", label)}.`,
      ];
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
        `A move has left the same resources in the states of ${code(label)} and ${code(refusal.other)}, so each would undo the other. Remove one of them, or give the newer one a state address that has never been used, and push.`,
      ];
  }
}
