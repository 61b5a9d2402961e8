import type { RunSettings } from "../units/settings.ts";
import type { UnitRef } from "../units/unit.ts";

export interface ImpactedUnit {
  readonly unit: UnitRef;
  /** Chains such as `modules/tags/main.tf → modules/app → live/prod/app`. */
  readonly reasons: readonly string[];
  /** The impacted units that must be applied first, also those reached through units that are not impacted. */
  readonly after: readonly string[];
}

export interface RemovedUnit {
  /** As the merge base has it. */
  readonly unit: UnitRef;
  /** Set when the directory is still there and only `projects.yml` dropped it. */
  readonly excluded: boolean;
  readonly renamedTo?: string | undefined;
  readonly preventDestroy: boolean;
  /** Units of the head that still depend on it, or that use its state. */
  readonly neededBy: readonly string[];
  /** Other removed units that it depends on. */
  readonly after: readonly string[];
}

/** A fault that stops the run. `message` is complete: place, source line and fix. */
export interface Problem {
  readonly summary: string;
  readonly message: string;
  readonly label?: string | undefined;
  /** Set for a fault in a module's file, which cannot hide another unit or an edge. */
  readonly inModule?: boolean | undefined;
}

/** Files that the base branch has changed since the merge base, and that matter to a unit. */
export interface Behind {
  readonly label: string;
  readonly paths: readonly string[];
}

export interface Impact {
  /** Dependencies first, then by label. */
  readonly units: readonly ImpactedUnit[];
  readonly removed: readonly RemovedUnit[];
  /** Labels that the pull request has applied and that name no unit of the head. */
  readonly orphaned: readonly string[];
  readonly unattributed: readonly string[];
  readonly problems: readonly Problem[];
  readonly behind: readonly Behind[];
  /** Every unit of the head, for telling a typo from a unit that is not impacted. */
  readonly allLabels: readonly string[];
  readonly settings: RunSettings;
  /** Top-level keys of `projects.yml` that the change edits, and whether the edit counts before the merge. */
  readonly settingsChanges: readonly { readonly key: string; readonly inEffect: boolean }[];
}
