import { append, getOrAdd } from "../text/maps.ts";
import type { Inventory, Unit } from "../units/inventory.ts";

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
