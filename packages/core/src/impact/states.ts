import { type StateRef, stateOfLabel, stateRef } from "../stored/state.ts";
import { append, getOrAdd } from "../text/maps.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import type { UnitGraphs } from "./unit-graphs.ts";

export function stateOf(unit: Unit): StateRef {
  const address = unit.state();
  return address === undefined ? stateOfLabel(unit.ref.label) : stateRef(address);
}

export function stateFacts(unit: Unit, { units }: Inventory, graphs: UnitGraphs): { state: StateRef; reads: string[] } {
  const upstream = (graphs.influence.get(unit.ref.label) ?? []).flatMap((label) => units.get(label) ?? []);
  return { state: stateOf(unit), reads: [...new Set(upstream.map((other) => stateOf(other).id))].sort() };
}

export function stateIds({ units }: Inventory): Record<string, string> {
  return Object.fromEntries([...units].map(([label, unit]) => [label, stateOf(unit).id]));
}

/** Which of a tree's units use which state. */
export class States {
  readonly #byBackend = new Map<string | undefined, Unit[]>();
  readonly #overrides = new Map<Unit, string>();

  constructor({ units }: Inventory) {
    for (const unit of units.values()) append(this.#byBackend, unit.state(), unit);
    this.#byBackend.delete(undefined);
  }

  /** The labels of the units that use the same state as `unit`, which may be one of them or of another tree. */
  usersOf(unit: Unit): string[] {
    return (this.#byBackend.get(unit.state()) ?? [])
      .filter((other) => other === unit || this.#overridesOf(other) === this.#overridesOf(unit))
      .map(({ ref }) => ref.label)
      .sort();
  }

  #overridesOf(unit: Unit): string {
    return getOrAdd(this.#overrides, unit, () => unit.stateOverrides());
  }
}
