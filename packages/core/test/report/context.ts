import { applySequence } from "@tf-pr-ops/core/decide/apply-sequence";
import { impactOf, unitRef } from "../decide/facts.ts";

export const run = { id: 1, number: 1, command: "plan", head: "f".repeat(40), url: "https://github.example/run" };

/** The context of a plan of every unit of `impact`, which destroys the removed units among `destroys`. */
export function contextOf({ impact = impactOf({}), destroys = [], ...rest } = {}) {
  const targets = [
    ...impact.units.map(({ unit }) => ({ unit, operation: { kind: "update" } })),
    ...destroys.map((label) => ({ unit: unitRef(label), operation: { kind: "destroy" } })),
  ];
  const { environments } = impact.settings;
  return {
    mode: "plan",
    pr: 1,
    run,
    trigger: { kind: "push", actor: "writer" },
    baseRef: "main",
    behind: [],
    sequence: applySequence({ impact, targets }),
    operations: new Map(targets.map(({ unit, operation }) => [unit.label, operation])),
    environments: environments && { present: environments, jobs: "plan" },
    ...rest,
  };
}
