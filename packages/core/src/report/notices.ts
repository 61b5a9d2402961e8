import { refuseDestroy } from "../decide/destroy.ts";
import type { IdleApply } from "../decide/idle-apply.ts";
import { mapChange } from "../decide/map-change.ts";
import { WAVES } from "../decide/waves.ts";
import { type AppliedUnit, appliedMarker, outdatedMarker } from "../stored/comment-markers.ts";
import type { Impact, Problem, RemovedUnit } from "../stored/impact.ts";
import type { Manifest } from "../stored/manifest.ts";
import type { Refusal } from "../stored/refusal.ts";
import { agree, count } from "../text/plural.ts";
import { destroyByHand } from "./destroy-by-hand.ts";
import { describeMapChange } from "./environments.ts";
import { assemble, bullets, fenced, folded, type Part } from "./fit.ts";
import { alert, code, codeList, commandFor } from "./markdown.ts";
import { moveBackCommand, renameChoices } from "./moves.ts";
import { describeRefusal, planFirst } from "./refusals.ts";

/** For a command that was not accepted at all. */
export function refusalComment(command: string, refusal: Refusal): string {
  const { reason, advice } = describeRefusal(refusal);
  return assemble([`### 😕 Command refused: ${code(`/${command}`)}`, `Nothing ran, because ${reason}. ${advice}`]);
}

/** For an accepted `/apply` that a rule holds back. With `scope`, only for those units: other jobs may have applied. */
export function blockedComment(refusal: Refusal, scope?: readonly string[]): string {
  const { reason, advice } = describeRefusal(refusal);
  return assemble([
    `### ⛔ Apply blocked: ${reason}`,
    `Nothing was applied${scope ? ` to ${codeList(scope, 5)}` : ""}. ${advice}`,
  ]);
}

export function postponedComment(labels: readonly string[]): string {
  return assemble([
    `### ⏸️ ${count(labels.length, "unit")} left for another \`/apply\``,
    `The order of environments and dependencies needs more than the ${WAVES} waves that one run has. Comment \`/apply\` again when this run has ended, and it goes on with:`,
    bullets(0, labels.map(code)),
  ]);
}

export function idleApplyComment({ covered, left, upstream, unplanned, leavesOut }: IdleApply): string {
  const none = leavesOut
    ? "The command covers only units that `plan.scope: changed` leaves out. `/plan -p` with a label plans one."
    : "This pull request impacts no unit, and has no destroy pending.";
  return assemble([
    "### 💤 Nothing to apply",
    covered.length === 0
      ? none
      : `No unit ran. Applied already, excluded, or planned with no changes: ${codeList(covered, 5)}.`,
    upstream.length > 0 &&
      `That may change once the upstream has landed, which this command leaves out: ${codeList(upstream, 5)}.`,
    left.length > 0
      ? `Still to apply: ${codeList(left, 5)}. ${planFirst(unplanned)}Comment \`/apply\` to apply everything in order.`
      : "The merge gate says whether anything else stands before the merge. `/plan` checks it again.",
  ]);
}

export function problemsComment(verb: "Plan" | "Apply", problems: readonly Problem[]): string {
  const messages = [...new Set(problems.map(({ message }) => message))];
  return assemble([
    `### ❌ ${verb} failed: ${count(messages.length, "configuration error")}`,
    fenced(0, messages.join("\n\n")),
    "Nothing ran. Fix the configuration and push.",
  ]);
}

export function settingsComment(impact: Impact): string {
  const change = mapChange(impact);
  const lines = impact.settingsChanges.map(
    ({ key, inEffect }) =>
      `${code(key)}: ${inEffect ? "in effect for this pull request already" : "in effect after the merge; this pull request runs under the base branch's rule"}`,
  );
  return assemble([
    "### ⚙️ This pull request changes `projects.yml`",
    bullets(0, lines),
    ...(change ? describeMapChange(change) : []),
  ]);
}

function removedLine(removed: RemovedUnit): string {
  const { unit, excluded } = removed;
  if (excluded) return `${code(unit.label)} is still there, but \`projects.yml\` now leaves it out`;
  const refusal = refuseDestroy(removed);
  return `${code(unit.label)}: ${refusal ? describeRefusal(refusal).reason : `comment ${code(commandFor("destroy", unit.label))} for a reviewed destroy`}`;
}

/** `renames` are those of the removed units for which the merge gate waits. */
export function removedComment(
  removed: readonly RemovedUnit[],
  baseRef: string,
  renames: NonNullable<Manifest["renames"]> = [],
  twins: ReadonlyMap<string, Refusal> = new Map(),
): string {
  // One piece of advice for each removed unit, however many new ones may take its place.
  const begun = new Map(
    [...twins.values()].flatMap((each) =>
      each.kind === "move-begun" && removed.some(({ unit }) => unit.label === each.label)
        ? [[each.label, describeRefusal(each).advice]]
        : [],
    ),
  );
  const renamed = new Set([...renames.map(({ label }) => label), ...begun.keys()]);
  const plain = removed.filter(({ unit, copyOf }) => !renamed.has(unit.label) && copyOf === undefined);
  const copies = removed.flatMap(({ unit: { label: to }, copyOf: label }) =>
    label === undefined
      ? []
      : `${code(to)} has the current state of ${code(label)}, so do not destroy it. ${moveBackCommand({ label, to })} brings that state back`,
  );
  const open = renames.filter(({ label }) => !begun.has(label));
  const [first] = open;
  const ofRenames: Part[] = first
    ? [
        bullets(
          0,
          open.map(({ label, to }) => `${code(label)} looks like a rename to ${code(to)}`),
        ),
        alert(
          "WARNING",
          `The new unit has another state address. Unless that holds the resources already, it would create them a second time. **The merge gate waits** until you comment ${renameChoices(first.label)}.${open.length > 1 ? " `-p` takes a glob, and can be repeated." : ""}`,
        ),
      ]
    : [];
  const ofPlain: Part[] = [
    "Removing a unit destroys nothing: its resources and its state stay, and this repository stops managing them. This does not block the merge.",
    bullets(0, plain.map(removedLine)),
    destroyByHand(plain, baseRef),
    "If the resources are meant to stay, `/abandon -p <label>` puts that on record. If another unit is to take them over, comment `/move -p <label> --to <new label>`.",
  ];
  return assemble([
    `### ⚠️ ${count(removed.length, "unit")} removed`,
    copies.length > 0 && bullets(0, copies),
    begun.size > 0 && bullets(0, [...begun.values()]),
    ...ofRenames,
    ...(plain.length > 0 ? ofPlain : []),
  ]);
}

export function appliedComment(units: readonly AppliedUnit[]): string {
  const marker = appliedMarker.write({ units: [...units] });
  // A unit that has moved has an entry for each of its states.
  const labels = [...new Set(units.map(({ label }) => label))];
  const list = folded(`📌 ${count(labels.length, "unit")} pinned to this pull request`, bullets(0, labels.map(code)));
  return assemble([
    list,
    `<sub>An apply has started for ${agree(labels.length, "it, so it stays", "them, so they stay")} planned and locked here even if a later push drops ${agree(labels.length, "its", "their")} change.</sub>`,
    marker,
  ]);
}

export function outdatedComment(body: string, replacementUrl: string): string {
  const banner = alert("NOTE", `**Outdated.** See [what replaced it](${replacementUrl}).`);
  return `${outdatedMarker.write({ by: replacementUrl })}\n${banner}\n\n${body}`;
}
