import type { Inventory, Unit } from "../units/inventory.ts";
import { append } from "./difference.ts";

export interface States {
  /** The labels of the tree's units that use the same state as `unit`, which may be of another tree. */
  usersOf(unit: Unit): readonly string[];
}

export function statesOf({ units }: Inventory): States {
  let users: Map<string | undefined, string[]> | undefined;
  return {
    usersOf(unit: Unit): readonly string[] {
      const state = unit.state();
      if (state === undefined) return [];
      if (!users) {
        users = new Map();
        for (const [label, other] of units) append(users, other.state(), label);
      }
      return users.get(state) ?? [];
    },
  };
}
