import type { Operation } from "@tf-pr-ops/core/stored/operation";

/** An operation in the tool's words. */
export interface OperationArguments {
  /** Added to `plan`. */
  readonly planFlags: readonly string[];
  /** The command that the configuration and its `exclude` block are told is carrying it out. */
  readonly applyCommand: "apply" | "destroy";
}

export function argumentsFor(operation: Operation): OperationArguments {
  switch (operation.kind) {
    case "update":
    case "revert":
    case "move":
    case "abandon":
    case "add":
      return { planFlags: [], applyCommand: "apply" };
    case "replace":
      return { planFlags: operation.addresses.map((address) => `-replace=${address}`), applyCommand: "apply" };
    case "destroy":
      return { planFlags: ["-destroy"], applyCommand: "destroy" };
  }
}
