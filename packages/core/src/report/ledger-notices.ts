import { type RequestedUnit, requestMarker } from "../stored/comment-markers.ts";
import type { LapsedRequest } from "../stored/manifest.ts";
import { agree, count } from "../text/plural.ts";
import { NOT_IF_SHARED } from "./destroy-by-hand.ts";
import { assemble, bullets } from "./fit.ts";
import { alert, code, codeList, commandFor, shortSha } from "./markdown.ts";
import { stateSource } from "./operations.ts";
import { type LeftUnit, leftUnitAdvice, leftUnitSummary, WITHOUT_LEDGER } from "./red-merges.ts";
import { addAdvice, destroyAdvice } from "./requests.ts";

/** What a request is called, and what follows its unit's label. */
function describeRequest({ label, operation }: Pick<RequestedUnit, "label" | "operation">): {
  readonly name: string;
  readonly detail?: string | undefined;
} {
  switch (operation.kind) {
    case "update":
    case "add":
      return { name: "Plan" };
    case "replace":
      return { name: "Replace", detail: codeList(operation.addresses) };
    case "revert":
      return { name: "Revert", detail: "back to the base branch's version" };
    case "move": {
      if (operation.old === label && !operation.oldFrom)
        return { name: "Move", detail: "takes its state to its new address" };
      // Only its plan can tell whether a copy is newer than the base branch's state.
      const old = code(operation.old);
      const source = operation.oldFrom ? `that ${old} ${stateSource(operation)}` : `of ${old}`;
      return { name: "Move", detail: `takes over the state ${source}` };
    }
    case "abandon":
      return {
        name: "Abandon",
        ...(operation.old && { detail: `its old state, which ${code(operation.old)} ${stateSource(operation)}` }),
      };
    case "destroy": {
      if (operation.created) return { name: "Revert", detail: "to be destroyed" };
      const { from } = operation;
      return { name: "Destroy", detail: from && `as #${from.pr} applied it at ${code(shortSha(from.commit))}` };
    }
  }
}

export function requestComment(units: readonly RequestedUnit[]): string {
  const requests = units.map((unit) => ({ label: unit.label, ...describeRequest(unit) }));
  const names = [...new Set(requests.map(({ name }) => name))];
  return assemble([
    `### 📝 ${names.join(", ")} requested: ${count(units.length, "unit")}`,
    bullets(
      0,
      requests.map(({ label, detail }) => (detail ? `${code(label)}: ${detail}` : code(label))),
    ),
    "The request outlives pushes. `/apply` lands it under an approval that is newer than this comment, and `/unlock` withdraws it.",
    requestMarker.write({ units: [...units] }),
  ]);
}

function whyLapsed({ operation, why }: LapsedRequest): string {
  const old = code(("old" in operation && operation.old) || "");
  switch (why) {
    case "unit-gone":
      return "the branch no longer has that unit. It counts again if a push brings the unit back";
    case "no-old-state":
      return `${old} no longer leaves its state to that unit. It counts again if a push makes that so`;
    case "unit-back":
      return "the branch has that unit, or another on its state. It counts again if a push removes it";
    case "not-removed":
      return "this pull request no longer removes that unit, as when the base branch has done so first. Its resources stay. It counts again only if this pull request comes to remove it";
  }
}

export function lapsedComment(requests: readonly LapsedRequest[]): string {
  const [first, second] = requests;
  const them = agree(requests.length, "it", "them");
  const withdraw = commandFor("unlock", first && !second ? first.label : "<label>");
  return assemble([
    `### 💤 ${count(requests.length, "request")} set aside`,
    bullets(
      0,
      requests.map((each) => `${describeRequest(each).name} ${code(each.label)}: ${whyLapsed(each)}.`),
    ),
    `Until then \`/apply\` does not carry ${them} out, and the merge gate does not wait for ${them}. To withdraw ${agree(requests.length, "it", "one")} for good, comment ${code(withdraw)}, then \`/plan\`.`,
  ]);
}

/**
 * `gone` are those that were to be destroyed, and `lacked` those that it applied and the base branch does not have.
 * `left` are the old units that it has not settled, which only a ledger can tell.
 */
export function mergedOnRedComment(
  labels: readonly string[],
  baseRef: string,
  gone: readonly string[] = [],
  lacked: readonly string[] = [],
  left?: readonly LeftUnit[],
): string {
  const base = code(baseRef);
  const covered = new Set([...gone, ...lacked, ...(left ?? []).flatMap(({ label, to }) => [label, to])]);
  const remaining = labels.filter((label) => !covered.has(label));
  const ofLeft = (left ?? []).map((unit) => `${leftUnitSummary(unit)} ${leftUnitAdvice(unit, "this pull request")}`);
  const finish = ofLeft.length > 0 ? "To finish the rest" : "To finish";
  const strays = labels.filter((label) => lacked.includes(label));
  return assemble([
    "### ⚠️ Merged while the merge gate was not green",
    alert(
      "WARNING",
      labels.length > 0
        ? `What is live may differ from ${base} in the ${agree(labels.length, "unit", "units")} below.`
        : `No unit was planned, so what is live may differ from ${base}.`,
    ),
    labels.length > 0 && bullets(0, labels.map(code)),
    ...(ofLeft.length > 0 ? ["It has left resources in a state that no unit has:", bullets(0, ofLeft)] : []),
    (remaining.length > 0 || labels.length === 0) &&
      `${finish}, ${addAdvice(remaining)}.${left ? "" : ` ${WITHOUT_LEDGER}`}`,
    strays.length > 0 &&
      `${base} does not have ${codeList(strays)}. To remove what was applied there, ${destroyAdvice(strays)}. That needs the git ledger: with the Azure table or with locks off, destroy ${agree(strays.length, "it", "each")} by hand from the commit that applied it. ${NOT_IF_SHARED}`,
    "The drift run reports any difference that is left, and says how to destroy a unit that is gone.",
  ]);
}

export function lockFreeComment(labels: readonly string[]): string {
  return assemble([
    `### 🔓 ${count(labels.length, "unit")} no longer locked`,
    bullets(0, labels.map(code)),
    "Comment `/plan` to go on. If the other pull request was merged, update this branch first.",
  ]);
}

export function deadlockComment(circle: readonly number[]): string {
  const waits = circle.map((pr, index) => `#${pr} waits for #${circle[index + 1] ?? circle[0]}`);
  return assemble([
    "### 🔁 Pull requests are waiting for each other",
    `${waits.join(", and ")}, so none can go on. Comment \`/unlock\` on the one that should go last, then \`/plan\` on the next.`,
  ]);
}
