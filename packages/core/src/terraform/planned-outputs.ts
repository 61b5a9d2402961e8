import { decodeJson } from "../hcl/json.ts";
import { isMapping, isNull, isSequence, object, tuple, unknown, type Value } from "../hcl/values.ts";
import { byFirstKey } from "../plan/json-tree.ts";
import { type PlanJson, parsePlan } from "../plan/plan-json.ts";
import { unknownPaths } from "../plan/waiting.ts";
import type { AttributePath, Change } from "../stored/changes.ts";
import { type Outputs, parseOutputs, stringsIn } from "./outputs.ts";

/** The reason of the unknowns that may stand in a unit's inputs, in a plan for review. */
export const AFTER_APPLY = "an output that a dependency has only once it is applied";

/** What a unit's outputs will be once its plan is applied. `values` has those that are wholly known. */
export interface PlannedOutputs extends Outputs {
  /** The others, each with as much as is known of it. The unit will have no output that is in neither. */
  readonly unknown: ReadonlyMap<string, Value>;
  /** Those that its module declares, and that it will lack all the same. */
  readonly nulls: ReadonlySet<string>;
}

/**
 * From `show -json`, which gives a type only for an output that is wholly known. `rows` are the plan's own: what waits
 * for a unit further up is unknown too, though a mock may stand there.
 */
export function plannedOutputs(planJson: PlanJson, rows: readonly Change[] = []): PlannedOutputs | undefined {
  const plan = parsePlan(planJson);
  const waiting = new Map(rows.map(({ address, waiting }) => [address, waiting?.open ?? []]));
  const partial = new Map<string, Value>();
  const secrets: string[] = [];
  for (const [name, change] of Object.entries(plan.output_changes ?? {})) {
    const paths = [...unknownPaths(change.after_unknown), ...(waiting.get(`output.${name}`) ?? [])];
    if (paths.length === 0) continue;
    const value = withUnknowns(decodeJson(JSON.stringify(change.after ?? null)), paths);
    partial.set(name, value);
    if (change.after_sensitive) for (const text of stringsIn(value)) secrets.push(text);
  }
  const known = Object.entries(plan.planned_values?.outputs ?? {}).filter(([name]) => !partial.has(name));
  const outputs = parseOutputs(JSON.stringify(Object.fromEntries(known)));
  if (!outputs) return undefined;
  // A state keeps no output that is null.
  const values = new Map([...outputs.values].filter(([, value]) => !isNull(value)));
  const declared = Object.keys(plan.configuration?.root_module?.outputs ?? {});
  const nulls = new Set(declared.filter((name) => !values.has(name) && !partial.has(name)));
  return { values, secrets: [...outputs.secrets, ...secrets], unknown: partial, nulls };
}

function withUnknowns(value: Value, paths: readonly AttributePath[]): Value {
  if (paths.length === 0) return value;
  if (paths.some((path) => path.length === 0)) return unknown(AFTER_APPLY);
  const groups = byFirstKey(paths);
  if (isSequence(value)) return tuple(value.items.map((item, at) => withUnknowns(item, groups.get(String(at)) ?? [])));
  if (!isMapping(value)) return unknown(AFTER_APPLY);
  const entries = new Map(value.entries);
  for (const [key, inner] of groups) entries.set(key, withUnknowns(entries.get(key) ?? object([]), inner));
  return object(entries);
}

/** The same outputs, for a dependent that is planned on true unknowns: nothing else has to stand in for one. */
export function withTrueUnknowns(planned: PlannedOutputs): PlannedOutputs {
  return { ...planned, values: new Map([...planned.values, ...planned.unknown]), unknown: new Map() };
}
