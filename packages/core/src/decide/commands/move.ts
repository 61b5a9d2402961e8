import type { Impact, ImpactedUnit, RemovedUnit } from "../../stored/impact.ts";
import type { Operation } from "../../stored/operation.ts";
import type { Refusal } from "../../stored/refusal.ts";
import { environmentOf } from "../../units/environments.ts";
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

  const sources = new Map<string, string>();
  for (const entry of staying) {
    const refusal = refuseStaying(entry, to, impact);
    if (refusal) return refused(refusal);
    sources.set(entry.unit.label, entry.base.unit.label);
  }
  for (const entry of removed) {
    const { label } = entry.unit;
    const refusal = refuseRemoved(entry, records);
    if (refusal) return refused(refusal);
    const candidates = labelsOf(impact.units.filter(({ unit, base }) => !base && !sources.has(unit.label)));
    const isOnlyPair = candidates.length === 1 && impact.removed.length === 1;
    const destination = to ?? entry.renamedTo ?? (isOnlyPair ? candidates[0] : undefined);
    if (destination === undefined || !candidates.includes(destination))
      return refused({ kind: "move-where", label, to, candidates: candidates.slice(0, 10) });
    sources.set(destination, label);
  }

  const operations = new Map<string, Operation>();
  for (const [label, old] of sources) {
    const [left, entered] = [old, label].map((each) => environmentOf(each, impact.settings)?.name);
    if (left !== entered) return refused({ kind: "move-across", label: old, to: label, left, entered });
    operations.set(label, { kind: "move", old, askedAt });
  }
  return { kind: "chosen", chosen: withDependents(operations, impact, records) };
};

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
  { unit: { label }, excluded, from, neededBy }: RemovedUnit,
  { requested }: PullRequestRecords,
): Refusal | undefined {
  if (requested.has(label) || from) return { kind: "request-in-way", label };
  if (excluded) return { kind: "still-present", labels: [label] };
  // A unit that reads the old state would go on reading it, and see no change ever again.
  return neededBy.length > 0 ? { kind: "still-needed", label, neededBy } : undefined;
}
