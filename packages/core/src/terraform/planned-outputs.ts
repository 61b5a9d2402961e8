import { isNull } from "../hcl/values.ts";
import { scalarsIn } from "../plan/json-tree.ts";
import { parsePlan } from "../plan/plan-json.ts";
import { type Outputs, parseOutputs } from "./outputs.ts";

/** What a unit's outputs will be once its plan is applied. `values` has those that are wholly known. */
export interface PlannedOutputs extends Outputs {
  /** The names of the others. The unit will have no output that is in neither. */
  readonly unknown: ReadonlySet<string>;
}

/** From `show -json`, which gives a type only for an output that is wholly known. */
export function plannedOutputs(planJson: string): PlannedOutputs | undefined {
  const plan = parsePlan(planJson);
  const changes = Object.entries(plan.output_changes ?? {});
  const unknown = new Set(
    changes.filter(([, change]) => scalarsIn(change.after_unknown).includes("true")).map(([name]) => name),
  );
  const known = Object.entries(plan.planned_values?.outputs ?? {}).filter(([name]) => !unknown.has(name));
  const outputs = parseOutputs(JSON.stringify(Object.fromEntries(known)));
  // A state keeps no output that is null.
  return outputs && { ...outputs, values: new Map([...outputs.values].filter(([, value]) => !isNull(value))), unknown };
}
