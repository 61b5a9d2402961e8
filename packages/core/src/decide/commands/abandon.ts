import type { Operation } from "../../stored/operation.ts";
import { removalTarget } from "../destroy.ts";
import { chooseOldStates, withDependents } from "../moves/old-states.ts";
import type { ChooseTargets } from "../targets.ts";
import { withRefusedBefore } from "./plan.ts";

/** The removed units that the command names, and the units that are to go on without their old state. */
export const abandonTargets: ChooseTargets = ({ patterns, askedAt }, impact, records) => {
  const choice = chooseOldStates(patterns, impact, records);
  if (choice.kind === "refused") return choice;
  const { removed, staying } = choice.chosen;
  const operations = new Map<string, Operation>(
    staying.map(({ unit, base }) => [
      unit.label,
      { kind: "abandon", old: base.unit.label, ...(base.from && { oldFrom: base.from }), askedAt },
    ]),
  );
  const gone = removed.map((entry) => removalTarget(entry, "abandon"));
  return {
    kind: "chosen",
    chosen: withRefusedBefore([...withDependents(operations, impact, records), ...gone], impact, records),
  };
};
