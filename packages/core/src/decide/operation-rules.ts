import type { AppliedAt, Operation } from "../stored/operation.ts";

/** Whose files a unit is read from. */
export type UnitVersion = "head" | "base" | AppliedAt;

export interface OperationRules {
  /**
   * A request for a `present` unit makes it part of the impact, with its dependents. One for a `removed` unit counts
   * only while the head lacks that unit.
   */
  readonly unit: "present" | "removed";
  /** Whose version of the unit is planned. */
  readonly files: "head" | "base";
}

export function rulesOf(operation: Operation): OperationRules {
  switch (operation.kind) {
    case "update":
    case "add":
    case "replace":
    case "move":
      return { unit: "present", files: "head" };
    case "revert":
      return { unit: "present", files: "base" };
    case "abandon":
      return operation.old === undefined ? { unit: "removed", files: "base" } : { unit: "present", files: "head" };
    case "destroy":
      return { unit: "removed", files: "base" };
  }
}

/** A unit that neither side has is read from the commit that applied it. */
export function versionOf(operation: Operation): UnitVersion {
  return ("from" in operation && operation.from) || rulesOf(operation).files;
}
