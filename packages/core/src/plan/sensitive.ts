import { childOf, keysOf, scalarsIn } from "./json-tree.ts";
import { type ConfigModule, type Plan, type PlannedChange, resourcesIn, type StateValues } from "./plan-json.ts";

/** Every value that the plan marks sensitive anywhere. A sensitive collection gives each scalar in it. */
export function sensitiveValuesOf(plan: Plan): string[] {
  const values = new Set<string>();
  for (const marked of markedIn(plan)) for (const value of scalarsIn(marked)) values.add(value);
  values.delete("");
  return [...values];
}

export function underMask(value: unknown, mask: unknown, found: unknown[] = []): unknown[] {
  if (mask === true) found.push(value);
  else for (const key of keysOf(mask)) underMask(childOf(value, key), childOf(mask, key), found);
  return found;
}

function* markedIn(plan: Plan): Generator<unknown> {
  for (const resources of [plan.resource_changes, plan.resource_drift])
    for (const { change } of resources ?? []) yield inChange(change);
  yield Object.values(plan.output_changes ?? {}).map(inChange);
  yield plan.action_invocations?.map((action) => underMask(action.config_values, action.config_sensitive));
  yield* inState(plan.prior_state?.values);
  yield* inState(plan.planned_values);
  yield inVariables(plan.configuration?.root_module, (name) => plan.variables?.[name]?.value);
}

/** A mark on either side hides both, as it does in the plan's text: the value may be about to gain or lose it. */
function inChange({ before, after, before_sensitive, after_sensitive }: PlannedChange): unknown[] {
  return [before_sensitive, after_sensitive].flatMap((mask) => [...underMask(before, mask), ...underMask(after, mask)]);
}

function* inState(state: StateValues | null | undefined): Generator<unknown> {
  for (const { sensitive, value } of Object.values(state?.outputs ?? {})) if (sensitive) yield value;
  for (const { values, sensitive_values } of resourcesIn(state?.root_module)) yield underMask(values, sensitive_values);
}

/** `variables` has no mask, so only the configuration tells which of them are sensitive. */
function inVariables(module: ConfigModule | null | undefined, given: (name: string) => unknown): unknown[] {
  const own = Object.entries(module?.variables ?? {})
    .filter(([, variable]) => variable.sensitive)
    .map(([name, variable]) => [given(name), variable.default]);
  const called = Object.values(module?.module_calls ?? {}).map((call) =>
    inVariables(call.module, (name) => childOf(call.expressions?.[name], "constant_value")),
  );
  return [own, called];
}
