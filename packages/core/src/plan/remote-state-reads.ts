import { childOf, isContainer, keysOf, scalarsIn } from "./json-tree.ts";
import { type Plan, resourcesIn } from "./plan-json.ts";
import type { State } from "./state-json.ts";

/** One instance of the data source `terraform_remote_state`, which drops the marks of the outputs that it reads. */
export interface RemoteStateRead {
  readonly backend: string;
  readonly config: Readonly<Record<string, unknown>>;
  readonly workspace: string;
  /** What it got, without its `defaults`. Empty when it will be read only during the apply. */
  readonly outputs: ReadonlyMap<string, unknown>;
}

const TYPE = "terraform_remote_state";

export function remoteStateReadsInPlan(plan: Plan): RemoteStateRead[] {
  const read: unknown[] = [];
  for (const { type, values } of resourcesIn(plan.prior_state?.values?.root_module))
    if (type === TYPE) read.push(values);
  for (const { type, change } of plan.resource_changes ?? [])
    if (type === TYPE && !scalarsIn(childOf(change.after_unknown, "config")).includes("true")) read.push(change.after);
  return read.flatMap((values) => readOf(values, (value) => value));
}

/** As they were at the last apply. */
export function remoteStateReadsInState({ resources }: State): RemoteStateRead[] {
  const instances = (resources ?? []).filter(({ type }) => type === TYPE).flatMap((resource) => resource.instances);
  // A state keeps a value of no fixed type beside its type.
  return instances.flatMap(({ attributes }) => readOf(attributes, (typed) => childOf(typed, "value")));
}

function readOf(attributes: unknown, unwrap: (value: unknown) => unknown): RemoteStateRead[] {
  const [backend, workspace] = ["backend", "workspace"].map((name) => childOf(attributes, name));
  const [config, outputs, defaults] = ["config", "outputs", "defaults"].map((name) =>
    unwrap(childOf(attributes, name)),
  );
  if (typeof backend !== "string") return [];
  const isReal = (name: string): boolean =>
    JSON.stringify(childOf(outputs, name)) !== JSON.stringify(childOf(defaults, name));
  return [
    {
      backend,
      config: isContainer(config) ? config : {},
      workspace: typeof workspace === "string" && workspace !== "" ? workspace : "default",
      outputs: new Map(
        keysOf(outputs)
          .filter(isReal)
          .map((name) => [name, childOf(outputs, name)]),
      ),
    },
  ];
}

/**
 * The secrets of a read, given the outputs of its source in the form of `output -json`. An output that the source
 * does not have any more counts as one, since nothing says otherwise.
 */
export function secretsRead({ outputs }: RemoteStateRead, source: unknown): string[] {
  const isOpen = (name: string): boolean => {
    const output = childOf(source, name);
    return output !== undefined && childOf(output, "sensitive") !== true;
  };
  const names = [...new Set([...outputs.keys(), ...keysOf(source)])].filter((name) => !isOpen(name));
  return [...new Set(scalarsIn(names.map((name) => [outputs.get(name), childOf(childOf(source, name), "value")])))];
}
