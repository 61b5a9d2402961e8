// What to do about a state that a merge past a red gate has left. The merge comment, the drift issue and a refusal agree.
import type { Departure } from "../stored/ledger.ts";
import { code, commandFor } from "./markdown.ts";

export interface LeftUnit {
  readonly label: string;
  /** The unit that was to take its place. It has the same label if only its address changed. */
  readonly to?: string | undefined;
  /** Whether a command can find its files. */
  readonly nameable: boolean;
}

const ANYWHERE = "on any open pull request that has this merge, even an empty one, and `/apply` once it is approved";

export const WITHOUT_LEDGER =
  "**If this pull request renamed a unit or changed its state address, first merge one that takes that back.** With locks off, nothing keeps an apply from creating its resources a second time.";

export function leftUnitOf({ label, to, commit }: Departure): LeftUnit {
  return { label, to: to?.label, nameable: commit !== undefined };
}

/** As in "`live/db` was renamed to `live/orders`, and its state has not followed." */
export function leftUnitSummary({ label, to }: LeftUnit): string {
  if (to === undefined) return `${code(label)} was removed, and its resources may still be live.`;
  const what = to === label ? "was given another state address" : `was renamed to ${code(to)}`;
  return `${code(label)} ${what}, and its state has not followed, so an apply could create its resources a second time.`;
}

/** `merged` names the pull request that left it. With `isHere`, the reader is on one that can go on. */
export function leftUnitAdvice({ label, to, nameable }: LeftUnit, merged: string, { isHere = false } = {}): string {
  const command = (name: string): string => code(commandFor(name, label));
  const release = `comment ${command("unlock")} on ${merged}${isHere ? ", and then `/plan` here" : ""}`;
  const where = isHere ? "" : ` Do so ${ANYWHERE}.`;
  if (to === undefined)
    return nameable
      ? `Comment ${command("destroy")} to destroy them, or ${command("abandon")} to leave them running.${where} If you have dealt with them by hand, ${release}.`
      : `Merge a pull request that puts the unit back, and destroy it in the next. If you have dealt with it by hand, or it is to stay unmanaged, ${release}.`;
  if (!nameable) {
    const undo =
      to === label ? "puts the old address back" : `renames it back, and abandons ${code(to)} if its gate asks`;
    return `Keep the old state. Merge a pull request that ${undo}. Then make the change again, with \`/move\` in the next pull request. Or, if you have moved the state by hand, ${release}.`;
  }
  const anew = to === label ? "" : `, ${command("destroy")} to have them made anew and the old ones destroyed,`;
  return `Comment ${command("move")} to keep its resources${anew} or ${command("abandon")} to leave the old ones running.${where}`;
}
