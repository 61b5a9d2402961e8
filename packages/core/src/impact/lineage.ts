import { moduleFileNames } from "../terraform/module-files.ts";
import { VALUES_FILE } from "../terragrunt/parse/config-files.ts";
import { append } from "../text/maps.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import { type Comparison, isIdle, isIdleParent } from "./comparison.ts";
import { stateOf, usersOf } from "./states.ts";
import { templateMadeOf, wasAlwaysTemplate } from "./template-doubts.ts";

/** Which unit of the earlier tree each unit of the later one is. */
export interface Lineage {
  /** By the later label. A new unit has none, and no earlier unit has two successors. */
  readonly predecessors: ReadonlyMap<string, Unit>;
  /** The earlier units that have no successor. */
  readonly ended: readonly Unit[];
  /** Those that would be among them, but whose files remain as a template. Nobody has asked for their removal. */
  readonly turned: readonly Unit[];
}

type Key = (unit: Unit) => string | undefined;

/** Pairs units by label, then by directory and workspace, then by state. `changed` holds the labels that may differ. */
export function lineageOf(comparison: Comparison, changed: ReadonlySet<string>): Lineage {
  const { before, after } = comparison;
  const earlier = new Set(
    [...before.units.values()].filter(
      (unit) => !isIdleParent(unit, before, after) && !wasAlwaysTemplate(unit, comparison),
    ),
  );
  const later = new Set([...after.units.values()].filter((unit) => !isIdle(unit, after, before)));
  const predecessors = new Map<string, Unit>();
  const pair = (unit: Unit, old: Unit | undefined): void => {
    if (!old || !earlier.delete(old)) return;
    later.delete(unit);
    predecessors.set(unit.ref.label, old);
  };

  for (const unit of later) if (changed.has(unit.ref.label)) pair(unit, movedFrom(unit, comparison));
  const address: Key = (unit) => stateOf(unit).address;
  // Where stages share a directory, one that goes and another that comes are not one unit.
  const places = new Map<string, Unit[]>();
  for (const old of before.units.values()) append(places, placeOf(old), old);
  const stage: Key = (unit) => ((places.get(placeOf(unit))?.length ?? 0) > 1 ? stageOf(unit) : placeOf(unit));
  const keys: Key[] = [({ ref }) => ref.label, (unit) => `${placeOf(unit)}\0${address(unit)}`, stage, address];
  for (const keyOf of keys) {
    const candidates = new Map<string | undefined, Unit[]>();
    for (const old of earlier) append(candidates, keyOf(old), old);
    candidates.delete(undefined);
    if (candidates.size > 0) for (const unit of later) pair(unit, candidates.get(keyOf(unit))?.shift());
  }
  // A broken stack has not lost its units.
  const broken = after.stacks.faults().map(({ stack }) => stack.file.directory);
  const isLost = ({ component }: Unit): boolean => broken.includes(component?.chain()[0]?.stack.file.directory ?? "");
  const left = [...earlier].filter((unit) => !isLost(unit));
  const isTurned = (unit: Unit): boolean => templateMadeOf(unit, after) !== undefined;
  return { predecessors, ended: left.filter((unit) => !isTurned(unit)), turned: left.filter(isTurned) };
}

/**
 * The unit that moved here whole, with its state and its files. That outranks a label, so that two units can trade
 * names. Two that trade only their keys have not moved, and nor has one whose arrival leaves a state without a unit.
 */
function movedFrom(unit: Unit, { before, after }: Comparison): Unit | undefined {
  const { address } = stateOf(unit);
  const namesake = before.units.get(unit.ref.label);
  if (namesake && stateOf(namesake).address === address) return undefined;
  if (namesake && usersOf(stateOf(namesake).address, after).length === 0) return undefined;
  return usersOf(address, before).find((old) => {
    const stayed = after.units.get(old.ref.label);
    if (stayed ? stateOf(stayed).address === address : !namesake) return false;
    return configurationOf(old, before) === configurationOf(unit, after);
  });
}

export function placeOf({ ref }: Unit): string {
  return `${ref.dir}\0${(ref.kind === "plain" && ref.workspace) || "default"}`;
}

/** A unit's place, with all else in its entry that may locate its state. */
export function stageOf(unit: Unit): string {
  const { ref } = unit;
  return JSON.stringify([placeOf(unit), ref.kind === "plain" && [ref.backendConfig, ref.env]]);
}

/** The block that generates a unit, whatever its path. */
export function blockOf({ component, directory }: Unit): string | undefined {
  const chain = component?.chain() ?? [];
  const names = chain.map(({ kind, name }) => `${kind} ${name}`);
  return component && JSON.stringify([chain[0]?.stack.file.path, names, directory.slice(component.directory.length)]);
}

/** The text of a unit's own code, and its values. */
export function configurationOf({ configPath, directory }: Unit, { tree }: Inventory): string {
  const paths = [
    configPath ?? [],
    `${directory}/${VALUES_FILE}`,
    moduleFileNames(tree, directory).map((name) => `${directory}/${name}`),
  ].flat();
  return paths.map((path) => new TextDecoder().decode(tree.read(path))).join("\0");
}
