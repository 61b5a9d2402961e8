import { type StateRef, stateOfLabel, stateRef } from "../stored/state.ts";
import { append, getOrAdd } from "../text/maps.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import type { UnitState } from "../units/unit-definition.ts";

const states = new WeakMap<Unit, UnitState & { readonly ref: StateRef }>();
const usersByAddress = new WeakMap<Inventory, Map<string, Unit[]>>();

/** A unit's state, worked out when it is first asked for. */
export function stateOf(unit: Unit): UnitState & { readonly ref: StateRef } {
  return getOrAdd(states, unit, () => {
    const { address, mayLast } = unit.state();
    return { address, mayLast, ref: address === undefined ? stateOfLabel(unit.ref.label) : stateRef(address) };
  });
}

export function stateIds({ units }: Inventory): Record<string, string> {
  return Object.fromEntries(Array.from(units, ([label, unit]) => [label, stateOf(unit).ref.id]));
}

/** The units of one tree whose state has this address. */
export function usersOf(address: string | undefined, inventory: Inventory): readonly Unit[] {
  if (address === undefined) return [];
  const users = getOrAdd(usersByAddress, inventory, () => {
    const index = new Map<string, Unit[]>();
    for (const unit of inventory.units.values()) append(index, stateOf(unit).ref.address, unit);
    return index;
  });
  return users.get(address) ?? [];
}

/** The sorted labels of the units that use the same state as `unit`, which may be one of them or of another tree. */
export function labelsSharing(unit: Unit, inventory: Inventory): string[] {
  return usersOf(stateOf(unit).address, inventory)
    .map(({ ref }) => ref.label)
    .sort();
}
