import type { CommandName } from "../stored/request.ts";
import { assemble } from "./fit.ts";
import { code, tableHead, tableRow } from "./markdown.ts";

/** Each way to type a command, with what it does. */
const USAGE: Readonly<Record<CommandName, Readonly<Record<string, string>>>> = {
  plan: {
    "/plan": "Plans every unit that this pull request impacts. A push does the same.",
    "/plan --add <label>": "Makes a unit that the diff does not reach part of this pull request, such as to fix drift.",
  },
  apply: {
    "/apply": "Applies the reviewed plans in dependency order, once the pull request is approved.",
    "/apply -e <name>": "Applies one environment's units, and updates the merge gate.",
    "/apply --force": "Applies the present plans even if they differ from the reviewed ones.",
  },
  destroy: {
    "/destroy -p <label>":
      "Posts a destroy plan for a unit that this pull request removes, or that an unmerged one left behind. `/apply` lands it.",
  },
  replace: { "/replace -p <label> <address>": "Posts a plan that replaces a resource. `/apply` lands it." },
  revert: { "/revert": "Posts plans that take back what this pull request has applied. `/apply` lands them." },
  "force-unlock": { "/force-unlock -p <label> <id>": "Releases the tool's own lock on a unit's state, at once." },
  move: {
    "/move -p <old> [--to <new>]":
      "Posts the plan of a renamed unit, or one with a new state address, on its old state. `/apply` copies that state.",
  },
  abandon: {
    "/abandon -p <label>":
      "Asks for the resources of a removed unit, or of an old state, to be left running. `/apply` records it.",
  },
  unlock: { "/unlock": "Releases this pull request's locks and withdraws its plans." },
  help: { "/help": "Shows this table." },
  drift: {},
  queue: {},
};

export const HELP = assemble([
  "### tf-pr-ops commands",
  [
    tableHead(["Comment", "What it does"]),
    ...Object.values(USAGE)
      .flatMap((usage) => Object.entries(usage))
      .map(([typed, meaning]) => tableRow([code(typed), meaning])),
  ].join("\n"),
  "`-p <label>` limits a command to some units. It takes a glob, and can be repeated.",
]);
