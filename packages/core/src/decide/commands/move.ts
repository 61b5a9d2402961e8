import type { Impact, ImpactedUnit, RemovedUnit } from "../../stored/impact.ts";
import type { Operation } from "../../stored/operation.ts";
import type { Refusal } from "../../stored/refusal.ts";
import { environmentOf } from "../../units/environments.ts";
import { isReaddressed } from "../moves/impact.ts";
import { chooseOldStates, withDependents } from "../moves/old-states.ts";
import type { PullRequestRecords } from "../pull-request-records.ts";
import { type ChooseTargets, labelsOf } from "../targets.ts";

/** The units that take over the states which the command names. One move that is refused refuses them all. */
export const moveTargets: ChooseTargets = ({ patterns, to, askedAt = 0 }, impact, records) => {
  const choice = chooseOldStates(patterns, impact, records);
  if (choice.kind === "refused") return choice;
  const { removed, staying } = choice.chosen;
  const refused = (refusal: Refusal): ReturnType<ChooseTargets> => ({ kind: "refused", refusal });
  if (to !== undefined && removed.length + staying.length > 1)
    return refused({ kind: "only-one", command: "move", name: "unit with --to" });

  const sources = new Map<string, Pick<RemovedUnit, "unit" | "from">>();
  for (const entry of staying) {
    const refusal = refuseStaying(entry, to, impact);
    if (refusal) return refused(refusal);
    sources.set(entry.unit.label, entry.base);
  }
  for (const entry of removed) {
    const { label } = entry.unit;
    const refusal = refuseRemoved(entry, records, impact);
    if (refusal) return refused(refusal);
    const takers = impact.units.filter((other) => !sources.has(other.unit.label) && canTake(other, entry));
    const candidates = labelsOf(takers);
    const isOnlyPair = candidates.length === 1 && impact.removed.length === 1;
    const destination = to ?? entry.copyOf ?? entry.renamedTo ?? (isOnlyPair ? candidates[0] : undefined);
    // The original of a copy is part of the run only once `--to` names it.
    const original = impact.allLabels.filter((other) => other === entry.copyOf && other !== to);
    const offered = candidates.length > 0 ? candidates : original;
    if (destination === undefined || !candidates.includes(destination))
      return refused({ kind: "move-where", label, to, candidates: offered.slice(0, 10) });
    sources.set(destination, entry);
  }

  const operations = new Map<string, Operation>();
  for (const [label, { unit, from }] of sources) {
    const old = unit.label;
    const [left, entered] = [old, label].map((each) => environmentOf(each, impact.settings)?.name);
    if (left !== entered) return refused({ kind: "move-across", label: old, to: label, left, entered });
    operations.set(label, { kind: "move", old, ...(from && { oldFrom: from }), askedAt });
  }
  return { kind: "chosen", chosen: withDependents(operations, impact, records) };
};

/** A removed unit's state goes to a new unit. One that was never merged can only go back to where it was copied from. */
function canTake(entry: ImpactedUnit, { from, copyOf }: RemovedUnit): boolean {
  return from ? entry.unit.label === copyOf && !isReaddressed(entry) : !entry.base;
}

function refuseStaying(
  { unit: { label }, base }: ImpactedUnit,
  to: string | undefined,
  { states }: Impact,
): Refusal | undefined {
  if (to !== undefined && to !== label)
    return base?.leaving ? { kind: "request-in-way", label } : { kind: "move-where", label, to, candidates: [label] };
  const neededBy = Object.keys(states).filter((other) => other !== label && states[other] === base?.state.id);
  return neededBy.length > 0 ? { kind: "still-needed", label, neededBy } : undefined;
}

function refuseRemoved(
  { unit: { label }, excluded, from, copyOf, neededBy }: RemovedUnit,
  { requested, statuses, twins }: PullRequestRecords,
  { allLabels }: Impact,
): Refusal | undefined {
  // A request that was refused with the advice to move gives way to the move.
  const refusals = [
    twins.get(label),
    ...[...statuses.values()].map((each) => (each.kind === "unplanned" ? each.refusal : undefined)),
  ];
  const isDeadEnd =
    (copyOf !== undefined && allLabels.includes(copyOf)) ||
    refusals.some((each) => (each?.kind === "move-shared" || each?.kind === "move-outdated") && each.to === label);
  if (requested.has(label) && !isDeadEnd) return { kind: "request-in-way", label };
  if (from && copyOf === undefined) return { kind: "no-old-state", label };
  if (excluded) return { kind: "still-present", labels: [label] };
  // A unit that reads the old state would go on reading it, and see no change ever again.
  return neededBy.length > 0 ? { kind: "still-needed", label, neededBy } : undefined;
}
