// What to do about each finding of a drift issue. Advice that fits one unmanaged state can ruin another.

import type { DriftFinding } from "../decide/drift.ts";
import { append } from "../text/maps.ts";
import { code, codeList, commandFor } from "./markdown.ts";
import { moveBackCommand } from "./moves.ts";
import { pointAway, reusedAddress } from "./outdated-reads.ts";
import { leftUnitAdvice, leftUnitOf } from "./red-merges.ts";
import { addAdvice } from "./requests.ts";

type Stray = Extract<DriftFinding, { kind: "stray" }>;

const MOST_NAMED = 20;
const ANYWHERE = "on any open pull request, even an empty one, and `/apply` once it is approved";
const UNLESS_COPY = "**unless its state is a copy of one that is still in use**, which holds the same resources";

/** Whether `/move` made the state, so that its resources are another's too. */
export function isCopy({ row, cause, destroyable, lastCopy, left }: Stray): boolean {
  return !left && row.copyOf !== undefined && !lastCopy && (destroyable || cause.kind === "unmerged");
}

/** A shared issue gives each piece of advice once, after the states that it is for. */
export function driftAdvice(findings: readonly DriftFinding[], { isShared }: { isShared: boolean }): string[] {
  const drifted = findings.flatMap((each) => (each.kind === "drifted" && !each.openWork ? each.label : []));
  const heldUp = new Map<string, string[]>();
  for (const finding of findings) {
    const advice = adviceBeforeApply(finding);
    if (advice !== undefined) append(heldUp, advice, finding.label);
  }
  const alike = new Map<string, Stray[]>();
  for (const finding of findings) {
    if (finding.kind === "stray") append(alike, adviceOn(finding, namesInGeneral(finding)), finding);
  }
  const ofStrays = [...alike].map(([general, strays]) => {
    const [first, second] = strays;
    const advice = first && !second ? adviceOn(first, namesOf(first)) : general;
    const labels = strays.map(({ label }) => label);
    return [advice, labels] as const;
  });
  const others = [...heldUp, ...ofStrays].map(([advice, labels]) =>
    isShared ? `**For ${labels.length > 1 ? "each of " : ""}${codeList(labels, MOST_NAMED)}:** ${advice}` : advice,
  );
  if (drifted.length === 0) return others;
  const lead = others.length > 0 ? "**For what has drifted:** " : "";
  return [
    `${lead}To put back what the code says, ${addAdvice(drifted)}. To keep what is live, change the code to match. This issue closes when a drift run finds no difference.`,
    ...others,
  ];
}

/** For a unit that `/plan --add` would not fix. */
function adviceBeforeApply(finding: DriftFinding): string | undefined {
  if (finding.kind === "outdated-read")
    return `${pointAway(finding.read)} in a pull request, and apply that.${reusedAddress(finding.read)}`;
  const pr = finding.kind === "drifted" ? finding.openWork?.pr : undefined;
  if (pr === undefined) return undefined;
  return `Finish #${pr} first: comment \`/plan\` there, and follow its gate to the merge. Or let it go, with \`/revert\` if it has applied anything and else with \`/unlock\`. The next drift run closes this issue, or says what is left to do.`;
}

interface Names {
  readonly label: string;
  readonly original: string | undefined;
  readonly pullRequest: string;
}

function namesOf({ row, left, original, cause }: Stray): Names {
  return { label: (left ?? row).label, original, pullRequest: `#${cause.pr}` };
}

function namesInGeneral({ row, original }: Stray): Names {
  const general = original && (original === row.label ? "<label>" : "<its old label>");
  return { label: "<label>", original: general, pullRequest: "the pull request in its row" };
}

function adviceOn(stray: Stray, { label, original, pullRequest }: Names): string {
  const command = (name: string): string => code(commandFor(name, label));
  const release = `comment ${command("unlock")} on ${pullRequest}`;
  if (stray.left) {
    const left = leftUnitOf(stray.left);
    const to = left.to && (left.to === left.label ? label : label === left.label ? left.to : "<its new label>");
    return leftUnitAdvice({ ...left, label, to }, pullRequest);
  }
  if (stray.cause.kind === "dropped")
    return `To keep a dropped unit, put its block back in the catalog, or merge a pull request that sets the stack's \`ref\` to a commit that has it. To destroy it, merge that same pull request and raise the \`ref\` in a second one, which offers \`/destroy\`. If you have dealt with it by hand, or it is to stay unmanaged, ${release}.`;
  if (isCopy(stray)) {
    const warning =
      "This state is a copy that `/move` made, so destroying it would destroy the resources of the original.";
    if (original !== undefined)
      return `${warning} Merge the move, or undo it: comment ${moveBackCommand({ label: original, to: label })} ${ANYWHERE}. If nothing was applied to the copy, ${command("abandon")} will do too.`;
    const other = stray.destroyable
      ? `comment ${command("abandon")} ${ANYWHERE}. If changes were applied to the copy, that is refused with the command that moves it back`
      : `make sure that the original has all that was applied to the copy, and ${release}`;
    return `${warning} Merge the rename, or ${other}.`;
  }
  const keep = "To keep an unmanaged unit, merge a pull request that adds it.";
  return stray.destroyable
    ? `${keep} Otherwise comment ${command("destroy")} ${ANYWHERE}, ${UNLESS_COPY}. ${command("abandon")} leaves it running, and it is no longer reported. If you have dealt with it by hand, ${release}.`
    : `${keep} Otherwise destroy it by hand, ${UNLESS_COPY}. Then ${release}.`;
}
