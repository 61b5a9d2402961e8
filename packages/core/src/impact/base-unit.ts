import { Buffer } from "node:buffer";
import type { BaseUnit } from "../stored/impact.ts";
import { absolute } from "../tree/repository-paths.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import type { Comparison } from "./comparison.ts";
import { stateOf } from "./states.ts";

/** What a job must know of `old`, which is `unit` at the merge base. */
export function baseUnit(unit: Unit, old: Unit | undefined, change: Comparison): BaseUnit | undefined {
  if (!old || old.errors.length > 0 || !stateOf(old).mayLast) return undefined;
  const lostReads = losesOutputs(unit, old, change) || losesSecrets(unit, old, change);
  return { unit: old.ref, state: stateOf(old).ref, lostReads };
}

function losesOutputs(unit: Unit, old: Unit, { before, after }: Comparison): boolean {
  const earlier = outputsReadBy(old, before);
  const later = new Set(earlier.length > 0 ? outputsReadBy(unit, after) : []);
  return earlier.some((read) => !later.has(read));
}

/** The two ways to read a state are kept apart, since a job learns other secrets from each. */
function outputsReadBy(unit: Unit, { units }: Inventory): string[] {
  const dependencies = unit.outputSources().map((label) => {
    const source = units.get(label);
    return `dependency ${source ? stateOf(source).ref.id : label}`;
  });
  return [...dependencies, ...unit.remoteStates().map(({ identity }) => identity)];
}

/** A file is known by its content, so that one which moves with its unit is still read. */
function losesSecrets(unit: Unit, old: Unit, { before, after, difference }: Comparison): boolean {
  return [...old.decrypted].some((path) => {
    if (path.endsWith("/")) {
      const isEdited = difference.paths.some((changed) => absolute(after.tree, changed.path).startsWith(path));
      return isEdited || !unit.decrypted.has(path);
    }
    const content = before.tree.read(path);
    if (content === undefined) return !before.tree.covers(path) && !unit.decrypted.has(path);
    return ![...unit.decrypted].some((kept) => Buffer.from(content).equals(after.tree.read(kept) ?? Buffer.of()));
  });
}
