import { descendants } from "../../graph/dag.ts";
import type { Operation } from "../../stored/operation.ts";
import { resourceAddress } from "../../terraform/resource-address.ts";
import type { PullRequestRecords } from "../pull-request-records.ts";
import { pendingOperation } from "../requests.ts";
import { type ChooseTargets, chooseLabels } from "../targets.ts";
import { presentTargets } from "./plan.ts";

/** The units that the command names, and their dependents, which are planned on what the replace does to its outputs. */
export const replaceTargets: ChooseTargets = ({ patterns, operands = [], askedAt = 0 }, impact, records) => {
  const word = operands.find((typed) => resourceAddress(typed) === undefined);
  if (word !== undefined) return { kind: "refused", refusal: { kind: "not-an-address", word } };
  const labels = chooseLabels(patterns, impact.allLabels, "branch");
  if (labels.kind === "refused") return labels;

  const addresses = operands.flatMap((typed) => resourceAddress(typed) ?? []);
  const dependents = descendants(new Map(impact.units.map(({ unit, after }) => [unit.label, after])), labels.chosen);
  const chosen = presentTargets(impact, records).flatMap((target) => {
    const { label } = target.unit;
    if (labels.chosen.has(label)) return { ...target, operation: replaceIn(label, addresses, askedAt, records) };
    return dependents.has(label) ? target : [];
  });
  return { kind: "chosen", chosen };
};

/** A further address joins those that wait. One that the plan did not find was a slip, which this command corrects. */
function replaceIn(label: string, typed: readonly string[], askedAt: number, records: PullRequestRecords): Operation {
  const { operation, landed, replaced = [] } = records.requested.get(label) ?? {};
  if (operation?.kind !== "replace") return { kind: "replace", addresses: [...new Set(typed)], askedAt };
  // The workflow of an old comment has been run again.
  if (landed && operation.askedAt >= askedAt) return pendingOperation(label, records);
  const status = records.statuses.get(label);
  const slips =
    status?.kind === "unplanned" && status.refusal?.kind === "unknown-address" ? status.refusal.addresses : [];
  const waiting = landed ? [] : operation.addresses.filter((each) => !slips.includes(each) && !replaced.includes(each));
  const addresses = [...new Set([...waiting, ...typed])];
  const isRepeated = waiting.length === operation.addresses.length && addresses.length === waiting.length;
  return isRepeated ? operation : { kind: "replace", addresses, askedAt };
}
