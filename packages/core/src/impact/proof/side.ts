import type { Step } from "../../stored/settings.ts";
import type { CommandReader } from "../../terraform/scripts/commands.ts";
import type { SymbolicEvaluator } from "../../terragrunt/symbolic/evaluator.ts";
import type { Inventory, Unit } from "../../units/inventory.ts";
import type { Rendering } from "./rendering.ts";

/** The merge base or the head. */
export interface Side {
  readonly inventory: Inventory;
  readonly evaluator: SymbolicEvaluator;
  readonly commands: CommandReader;
  /** Those in effect, by whether they run before the plan. */
  readonly steps: { readonly early: readonly Step[]; readonly late: readonly Step[] };
}

/** A unit as one side has it. */
export interface Version {
  readonly side: Side;
  readonly unit: Unit;
  /** Undefined for a plain root. */
  readonly rendering: Rendering | undefined;
}

/** The merge base's, then the head's. */
export type Versions = readonly [Version, Version];
