import type { Refusal } from "../../stored/refusal.ts";
import { refuseDestroy, removalTarget } from "../destroy.ts";
import { type ChooseTargets, chooseLabels, labelsOf, matchingLabels } from "../targets.ts";
import { withRefusedBefore } from "./plan.ts";

/** The removed units that the command names. One that may not be destroyed refuses them all. */
export const destroyTargets: ChooseTargets = ({ patterns }, impact, records) => {
  const removed = labelsOf(impact.removed);
  for (const { unit, base } of impact.units) {
    if (!base?.leaving || !patterns.includes(base.unit.label) || base.unit.label === unit.label) continue;
    const refusal: Refusal =
      base.leaving === "moved"
        ? { kind: "moved-away", label: base.unit.label, to: unit.label }
        : { kind: "request-in-way", label: unit.label };
    return { kind: "refused", refusal };
  }
  const present = patterns.flatMap((pattern) =>
    matchingLabels(pattern, removed).length > 0 ? [] : matchingLabels(pattern, impact.allLabels),
  );
  if (present.length > 0) return { kind: "refused", refusal: { kind: "still-present", labels: present } };
  const labels = chooseLabels(patterns, removed, "removed");
  if (labels.kind === "refused") return labels;
  const chosen = impact.removed.filter(({ unit }) => labels.chosen.has(unit.label));
  const refusal = chosen.map(refuseDestroy).find(Boolean);
  return refusal
    ? { kind: "refused", refusal }
    : {
        kind: "chosen",
        chosen: withRefusedBefore(
          chosen.map((entry) => removalTarget(entry, "destroy")),
          impact,
          records,
        ),
      };
};
