import { isOldStateRow } from "../decide/moves/plans.ts";
import type { Change, PlanSummary, Totals } from "../stored/changes.ts";
import { isOutput } from "../stored/changes.ts";
import type { Objection } from "../stored/results.ts";
import { count } from "../text/plural.ts";
import { bullets, type Elastic, nested, rows } from "./fit.ts";
import { alert, code, codeList, tableHead, tableRow } from "./markdown.ts";

/** As the tools print it, with what their own line leaves out added, so that no plan reads as all zeros. */
export function planTitle({ changes, counts }: PlanSummary): string {
  // What becomes of an old state is no change to a resource, and the report says it in words.
  if (changes.every(isOldStateRow)) return "No changes";
  const onlyOutputs = counts.outputs === changes.length;
  const invoked = changes.filter(({ action }) => action === "invoke").length;
  const parts = [
    counts.import > 0 && `${counts.import} to import`,
    `${counts.add} to add, ${counts.change} to change, ${counts.destroy} to destroy`,
    counts.forget > 0 && `${counts.forget} to forget`,
    counts.move > 0 && `${counts.move} to move`,
    invoked > 0 && `${count(invoked, "action")} to invoke`,
    changes.some(({ action }) => action === "re-encrypt") && "the state to re-encrypt",
    onlyOutputs && `${count(counts.outputs, "output")} to change`,
  ];
  return `Plan: ${parts.filter(Boolean).join(", ")}`;
}

export function applyTitle(totals: Totals): string {
  const imported = totals.import > 0 ? `${totals.import} imported, ` : "";
  return `Resources: ${imported}${totals.add} added, ${totals.change} changed, ${totals.destroy} destroyed`;
}

export function isDestructive(change: Change): boolean {
  return !isOutput(change) && /\b(delete|replace)\b/.test(change.action);
}

/** Deletes and replaces come first, so that a list that is cut still shows them. */
export function dangerFirst(changes: readonly Change[]): Change[] {
  return changes.toSorted((a, b) => Number(isDestructive(b)) - Number(isDestructive(a)));
}

function shortCode(address: string): string {
  return code(address.length > 300 ? `${address.slice(0, 300)}…` : address);
}

export function describeChange({ action, address, attributes = [] }: Change): string {
  const names = attributes.map((name) => name.slice(0, 100));
  return `${action} ${shortCode(address)}${names.length > 0 ? ` (${codeList(names, 4)})` : ""}`;
}

export function changeRow(change: Change): string {
  const action = isDestructive(change) ? `**${change.action}** ⚠️` : change.action;
  const from = change.movedFrom === undefined ? "" : ` from ${shortCode(change.movedFrom)}`;
  return tableRow([action, `${shortCode(change.address)}${from}`]);
}

export const CHANGE_TABLE_HEAD = tableHead(["Action", "Address"]);

export function moreRow(left: number): string {
  return tableRow([`+${left} more`, ""]);
}

export function changeTable(rank: number, changes: readonly Change[]): Elastic {
  return rows(rank, CHANGE_TABLE_HEAD, dangerFirst(changes).map(changeRow), moreRow);
}

export function dangerAlert(changes: readonly Change[]): string | undefined {
  const sentence = (action: string, verb: string): string | false => {
    const found = changes.filter((change) => isDestructive(change) && change.action.includes(action));
    const addresses = found.map(({ address }) => address.slice(0, 300));
    return found.length > 0 && `**${verb} ${count(found.length, "resource")}:** ${codeList(addresses, 5)}.`;
  };
  const sentences = [sentence("delete", "Deletes"), sentence("replace", "Replaces")].filter(Boolean);
  return sentences.length > 0 ? alert("CAUTION", sentences.join(" ")) : undefined;
}

/** What the reviewed-plan guard found, for a refusal and for what `--force` overrode. */
export function describeObjection(objection: Objection, commit: string): Elastic {
  if (objection.kind === "unreviewed") {
    const text = {
      "no-plan": `There is no plan report for this unit at ${commit}, so there is nothing reviewed to compare with.`,
      withdrawn: `The plan at ${commit} was withdrawn, by an unlock, a close, a revert or a later request.`,
      "reported-later": `The plan at ${commit} was reported after this command was typed, so nobody had read it.`,
      overtaken: `Since the plan at ${commit}, another pull request has applied this unit or changed an output of its upstream.`,
    };
    return nested(1, [text[objection.why]]);
  }
  if (objection.kind === "other-code") {
    const shown = (value: string | undefined): string => (value === undefined ? "none" : shortCode(value));
    const lines = objection.differences.map(
      ({ name, reviewed, fresh }) => `${shortCode(name)}: reviewed with ${shown(reviewed)}, now ${shown(fresh)}`,
    );
    return nested(1, [`The plan at ${commit} was made with other code or on another state:`, bullets(1, lines)]);
  }
  const sections = [
    ["Reviewed, but no longer planned:", objection.dropped],
    ["Planned, but never reviewed:", objection.added],
    ["The same action, with other values than were reviewed:", objection.altered],
  ] as const;
  const parts = sections.flatMap(([title, changes]) =>
    changes.length > 0 ? [title, bullets(1, dangerFirst(changes).map(describeChange))] : [],
  );
  return nested(
    1,
    parts.length > 0 ? parts : [`The plan differs from the one reviewed at ${commit}, which was too large to list.`],
  );
}
