import { basename, resolve } from "node:path/posix";
import { restrict } from "../graph/dag.ts";
import { UNKNOWN_PLACEHOLDER } from "../hcl/unknowns.ts";
import type { RemovedUnit } from "../stored/impact.ts";
import { moduleFileNames } from "../terraform/module-files.ts";
import { getOrAdd } from "../text/maps.ts";
import { type EnvironmentSettings, environmentOf } from "../units/environments.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import type { Comparison } from "./comparison.ts";
import { declarationsOf } from "./declarations.ts";
import { isVariantOf, outlineOf } from "./likeness.ts";
import { blockOf, configurationOf, type Lineage, placeOf, stageOf } from "./lineage.ts";
import { readsStateOf } from "./state-reads.ts";
import { labelsSharing, stateOf } from "./states.ts";
import { unitGraphsOf } from "./unit-graphs.ts";
import { stateAndReads } from "./upstream.ts";

/** The units that have no successor. A rename that keeps its state removes nothing. */
export function removedUnits(comparison: Comparison, lineage: Lineage, settings: EnvironmentSettings): RemovedUnit[] {
  const { before, after } = comparison;
  const removed = lineage.ended
    .filter((unit) => !after.units.has(unit.ref.label) && !hasTwin(unit, after))
    .sort((a, b) => (a.ref.label < b.ref.label ? -1 : 1));
  if (removed.length === 0) return [];

  const order = restrict(unitGraphsOf(before).order, new Set(removed.map(({ ref }) => ref.label)));
  const renames = renamesAmong(removed, comparison, lineage, settings);
  return removed.map((unit) => {
    const { label, dir } = unit.ref;
    // While other stages stay, a dependency on the directory means them.
    const names = stagesBeside(unit, after).length > 0 ? [label].filter((name) => name !== dir) : [label, dir];
    const dependents = [...after.units.values()].filter(
      (other) =>
        [...other.dependsOn, ...other.readsOutputsOf].some((name) => names.includes(name)) || readsStateOf(other, unit),
    );
    return {
      unit: unit.ref,
      ...stateAndReads(unit, before),
      excluded: isLeftOut(unit, comparison),
      renamedTo: renames.get(unit),
      preventDestroy: unit.preventDestroy,
      neededBy: [...new Set([...dependents.map(({ ref }) => ref.label), ...labelsSharing(unit, after)])].sort(),
      after: (order.get(label) ?? []).toSorted(),
    };
  });
}

/** One of two labels for the same root can go, unless their states are known to differ. */
function hasTwin(unit: Unit, inventory: Inventory): boolean {
  const { address } = stateOf(unit);
  const keyOf = address === undefined ? stageOf : placeOf;
  return stagesBeside(unit, inventory).some(
    (other) => keyOf(other) === keyOf(unit) && stateOf(other).address === address,
  );
}

function stagesBeside({ directory }: Unit, { units }: Inventory): Unit[] {
  return [...units.values()].filter((other) => other.directory === directory);
}

/** A stage's directory stays for the others. It is truly gone if its state is known not to be one of theirs. */
function isLeftOut(unit: Unit, { before, after }: Comparison): boolean {
  const { configPath, directory } = unit;
  if (JSON.stringify(before.projects.values) === JSON.stringify(after.projects.values)) return false;
  const others = stagesBeside(unit, after);
  const isTold = (each: Unit): boolean => stateOf(each).address?.includes(UNKNOWN_PLACEHOLDER) === false;
  if (others.length > 0 && [unit, ...others].every(isTold)) return false;
  return configPath ? after.tree.kind(configPath) === "file" : moduleFileNames(after.tree, directory).length > 0;
}

type Likeness = (old: Unit, unit: Unit) => boolean;

/** Guesses the renames that lost their state, on the strongest evidence first. Git's own guess confuses look-alikes. */
function renamesAmong(
  removed: readonly Unit[],
  { before, after }: Comparison,
  { predecessors }: Lineage,
  settings: EnvironmentSettings,
): Map<Unit, string> {
  const oldText = onceEach((unit) => configurationOf(unit, before));
  const newText = onceEach((unit) => configurationOf(unit, after));
  const oldParts = onceEach((unit) => [...declarationsOf(unit, before)]);
  const newParts = onceEach((unit) => declarationsOf(unit, after));
  const oldOutline = onceEach((unit) => outlineOf(unit, before));
  const newOutline = onceEach((unit) => outlineOf(unit, after));
  const keepsName: Likeness = (old, unit) => basename(old.directory) === basename(unit.directory);
  const keepsText: Likeness = (old, unit) => oldText(old) === newText(unit);
  const createsAll: Likeness = (old, unit) =>
    oldParts(old).length > 0 && oldParts(old).every((part) => newParts(unit).has(part));
  const keepsBlock: Likeness = (old, unit) => old.component !== undefined && blockOf(old) === blockOf(unit);
  // All units of one template create the same, so between two of them that says nothing.
  const isByHand: Likeness = (old, unit) => !old.component || !unit.component;
  const evidence: Likeness[][] = [
    [keepsBlock],
    [keepsName, keepsText],
    [keepsName, createsAll],
    [keepsText],
    [isByHand, createsAll],
    [keepsName, (old, unit) => Boolean(old.source) && old.source === unit.source],
  ];
  const unpaired = new Set(
    [...after.units.values()].filter(({ ref }) => !before.units.has(ref.label) && !predecessors.has(ref.label)),
  );
  const renames = new Map<Unit, string>();
  // Look-alikes in dev and prod that are renamed together have not traded environments.
  const staysIn = (old: Unit, unit: Unit): boolean =>
    environmentOf(old.ref.label, settings) === environmentOf(unit.ref.label, settings);
  const passes = evidence.flatMap((tests) => (settings.environments ? [[...tests, staysIn], tests] : [tests]));
  // A rename out of an environment is an error that no command clears, which is too much for the weakest evidence.
  passes.push([isByHand, staysIn, (old, unit) => isVariantOf(newOutline(unit), oldOutline(old))]);
  for (const tests of passes) {
    for (const old of removed.filter((unit) => !renames.has(unit))) {
      const isOtherStage = (unit: Unit): boolean =>
        unit.directory === old.directory && valuesOf(unit, after) !== valuesOf(old, before);
      const match = [...unpaired].find((unit) => tests.every((holds) => holds(old, unit)) && !isOtherStage(unit));
      if (match && unpaired.delete(match)) renames.set(old, match.ref.label);
    }
  }
  return renames;
}

function onceEach<T extends string | object>(find: (unit: Unit) => T): (unit: Unit) => T {
  const found = new Map<Unit, T>();
  return (unit) => getOrAdd(found, unit, () => find(unit));
}

/** Stages share their code, so only what their entries give them tells one from another. */
function valuesOf({ ref, directory }: Unit, { tree }: Inventory): string {
  if (ref.kind !== "plain") return "";
  const texts = ref.varFiles.map((file) => new TextDecoder().decode(tree.read(resolve(directory, file))));
  return JSON.stringify([texts, ref.env]);
}
