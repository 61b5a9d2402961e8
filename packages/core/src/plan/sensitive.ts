import { childOf, keysOf, scalarsIn } from "./json-tree.ts";
import { type ConfigModule, type Plan, parsePlan, type StateModule, type StateValues } from "./plan-json.ts";

/** Every value that the plan marks sensitive anywhere. A sensitive collection gives each scalar in it. */
export function sensitiveValues(planJson: string): string[] {
  return sensitiveValuesOf(parsePlan(planJson));
}

export function sensitiveValuesOf(plan: Plan): string[] {
  const root = plan.configuration?.root_module;
  const marked = [
    ...inChanges(plan),
    ...(plan.action_invocations ?? []).map((action) => underMask(action.config_values, action.config_sensitive)),
    ...inState(plan.prior_state?.values),
    ...inState(plan.planned_values),
    ...inVariables(root, (name) => plan.variables?.[name]?.value),
  ];
  return [...new Set(scalarsIn(marked))].filter((value) => value !== "");
}

export function underMask(value: unknown, mask: unknown): unknown[] {
  if (mask === true) return [value];
  return keysOf(mask).flatMap((key) => underMask(childOf(value, key), childOf(mask, key)));
}

/** A mark on either side hides both, as it does in the plan's text: the value may be about to gain or lose it. */
function inChanges(plan: Plan): unknown[] {
  const resources = [...(plan.resource_changes ?? []), ...(plan.resource_drift ?? [])];
  const changes = [...resources.map(({ change }) => change), ...Object.values(plan.output_changes ?? {})];
  return changes.flatMap(({ before, after, before_sensitive, after_sensitive }) =>
    [before_sensitive, after_sensitive].flatMap((mask) => [underMask(before, mask), underMask(after, mask)]),
  );
}

function inState(state: StateValues | null | undefined): unknown[] {
  const outputs = Object.values(state?.outputs ?? {}).filter(({ sensitive }) => sensitive);
  return [outputs.map(({ value }) => value), state?.root_module ? inStateModule(state.root_module) : []];
}

function inStateModule({ resources, child_modules }: StateModule): unknown[] {
  return [
    resources?.map(({ values, sensitive_values }) => underMask(values, sensitive_values)),
    child_modules?.map(inStateModule),
  ];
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
