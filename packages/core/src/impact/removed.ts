import { basename } from "node:path/posix";
import { restrict } from "../graph/dag.ts";
import type { RemovedUnit } from "../stored/impact.ts";
import { moduleFileNames } from "../terraform/module-files.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import { type Comparison, isIdleParent } from "./comparison.ts";
import { type States, stateFacts } from "./states.ts";
import { unitGraphsOf } from "./unit-graphs.ts";

/** The units whose state nothing manages any more under their name. A new label alone removes nothing. */
export function removedUnits(comparison: Comparison, states: States): RemovedUnit[] {
  const { before, after } = comparison;
  const remaining = new Set([...after.units.values()].map(directoryAndWorkspaceOf));
  const removed = [...before.units.values()]
    .filter((unit) => !after.units.has(unit.ref.label) && !remaining.has(directoryAndWorkspaceOf(unit)))
    .filter((unit) => !isIdleParent(unit, before, after))
    .sort((a, b) => (a.ref.label < b.ref.label ? -1 : 1));
  if (removed.length === 0) return [];

  const graphs = unitGraphsOf(before);
  const order = restrict(graphs.order, new Set(removed.map(({ ref }) => ref.label)));
  const renames = renamesAmong(removed, comparison);
  return removed.map((unit) => {
    const { label, dir } = unit.ref;
    const dependents = [...after.units.values()].filter(({ dependsOn }) =>
      dependsOn.some((name) => name === label || name === dir),
    );
    return {
      unit: unit.ref,
      ...stateFacts(unit, before, graphs),
      excluded: isLeftOut(unit, comparison),
      renamedTo: renames.get(unit),
      preventDestroy: unit.preventDestroy,
      neededBy: [...new Set([...dependents.map(({ ref }) => ref.label), ...states.usersOf(unit)])].sort(),
      after: (order.get(label) ?? []).toSorted(),
    };
  });
}

function directoryAndWorkspaceOf({ ref }: Unit): string {
  return `${ref.dir}\0${(ref.kind === "plain" && ref.workspace) || "default"}`;
}

function isLeftOut({ configPath, directory }: Unit, { before, after }: Comparison): boolean {
  if (JSON.stringify(before.projects.values) === JSON.stringify(after.projects.values)) return false;
  return configPath ? after.tree.kind(configPath) === "file" : moduleFileNames(after.tree, directory).length > 0;
}

/** Pairs removed units with new ones, on the strongest evidence first. Git's own guess confuses look-alike units. */
function renamesAmong(removed: readonly Unit[], { before, after }: Comparison): Map<Unit, string> {
  const matchKeys: ((unit: Unit, inventory: Inventory) => string | undefined)[] = [
    (unit) => unit.state()?.concat(unit.stateOverrides()),
    (unit, inventory) => `${basename(unit.directory)}\0${configurationOf(unit, inventory)}`,
    configurationOf,
    ({ source, directory }) => source && `${basename(directory)}\0${source}`,
  ];
  const unpaired = new Set([...after.units.values()].filter(({ ref }) => !before.units.has(ref.label)));
  const renames = new Map<Unit, string>();
  for (const keyOf of matchKeys) {
    const candidates = [...unpaired].map((unit) => ({ unit, key: keyOf(unit, after) }));
    for (const old of removed.filter((unit) => !renames.has(unit))) {
      const wanted = keyOf(old, before);
      const match = candidates.find(({ unit, key }) => key !== undefined && key === wanted && unpaired.has(unit));
      if (match && unpaired.delete(match.unit)) renames.set(old, match.unit.ref.label);
    }
  }
  return renames;
}

function configurationOf({ configPath, directory }: Unit, { tree }: Inventory): string {
  const paths = [configPath ?? [], moduleFileNames(tree, directory).map((name) => `${directory}/${name}`)].flat();
  return paths.map((path) => new TextDecoder().decode(tree.read(path))).join("\0");
}
