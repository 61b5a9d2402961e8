import type { RunSettings } from "../../stored/settings.ts";
import { isAtOrBelow } from "../../tree/repository-paths.ts";
import { environmentOf } from "../../units/environments.ts";
import type { Inventory, Unit } from "../../units/inventory.ts";
import type { Comparison } from "../comparison.ts";
import { partsRead } from "../parts-read.ts";
import { stateOf } from "../states.ts";
import { upstreamOf } from "../upstream.ts";
import type { Obstacle, Part } from "./proof.ts";

const GATE_FILES = ["policy", "conftest.toml", ".checkov.yaml", ".checkov.yml"];

function differs(part: Part, name: string, before: unknown, after: unknown): Obstacle[] {
  return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ kind: "differs", part, names: [name] }];
}

/** What holds for every unit. An edit of `projects.yml` counts even where it takes effect only after the merge. */
export function sharedObstacles({ before, after, difference }: Comparison, { steps }: RunSettings): Obstacle[] {
  const [old, current] = [before.projects.values, after.projects.values];
  const hasSteps = Object.values(steps).some(({ length }) => length > 0);
  const rules = difference.paths
    .map(({ path }) => path)
    .filter((path) => GATE_FILES.some((top) => isAtOrBelow(path, top)));
  return [
    ...differs("steps", "steps", old.steps, current.steps),
    ...differs("tool", "engine", old.engine, current.engine),
    ...differs("env", "extra_env", old.extra_env, current.extra_env),
    ...(hasSteps && rules.length > 0 ? [{ kind: "differs", part: "steps", names: rules } satisfies Obstacle] : []),
  ];
}

/** Why a version of a unit cannot be compared at all. */
export function whyIncomparable(
  unit: Unit,
  { discovered, tree }: Inventory,
  { engine }: RunSettings,
): string | undefined {
  if (unit.errors.length + unit.moduleErrors.length > 0) return "its configuration or a module has a fault";
  if (partsRead(unit, tree, tree.missing).length > 0) return "it reads a submodule or an LFS file that is missing";
  if (unit.configPath === undefined) return undefined;
  if (engine === "terragrunt") return "it is handed to Terragrunt, as engine says";
  const [reason] = discovered.get(unit.configPath)?.fallbackReasons ?? [];
  return reason && `it is handed to Terragrunt, for ${reason.feature}`;
}

/** Compares what places a unit among the others: its entry, environment, state, upstream and template. */
export function placeObstacles(old: Unit, unit: Unit, { before, after }: Comparison): Obstacle[] {
  const compare = (part: Part, name: string, of: (unit: Unit, inventory: Inventory) => unknown): Obstacle[] =>
    differs(part, name, of(old, before), of(unit, after));
  return [
    ...(unit.ref.kind === "plain"
      ? compare("entry", after.projects.name, ({ ref, watch }) => [ref, watch?.toSorted()])
      : compare("source", "the catalog", ({ ref, component }) => [
          ref,
          component?.chain().map(({ address }) => address),
        ])),
    ...compare("environment", "environments", ({ ref }, { projects }) => environmentOf(ref.label, projects.values)),
    ...compare("backend", "the state's address", (each) => stateOf(each).ref.id),
    // An upstream that takes up another state has other outputs, though its plan may show no change.
    ...compare("dependencies", "the states that it reads", (each, inventory) =>
      [...new Set(upstreamOf(each, inventory).map((other) => stateOf(other).ref.id))].sort(),
    ),
  ];
}
