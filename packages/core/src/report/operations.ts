import type { Operation } from "../stored/operation.ts";
import { codeList } from "./markdown.ts";

/** What every report calls an operation. */
export interface OperationWords {
  /** Leads the report of its apply, as in "Destroy succeeded". */
  readonly verb: string;
  /** As in "2 units destroyed" and "Nothing was destroyed". */
  readonly done: string;
  /** Stands beside the unit's label where a plan would otherwise pass for an ordinary one. */
  readonly tag?: string;
  /** Markdown that says what its plan is. */
  readonly planNote?: string;
}

export function wordsFor(operation: Operation): OperationWords {
  switch (operation.kind) {
    case "update":
    case "add":
      return { verb: "Apply", done: "applied" };
    case "replace":
      return {
        verb: "Apply",
        done: "applied",
        tag: "replace",
        planNote: `This plan replaces ${codeList(operation.addresses, 5)}, as was asked for by comment.`,
      };
    case "revert":
      return {
        verb: "Revert",
        done: "reverted",
        tag: "revert",
        planNote: "This plan is of the base branch's version, and takes back what this pull request applied.",
      };
    case "destroy":
      if (operation.created) {
        const planNote = "This pull request created the unit, so its revert destroys it. Nothing is destroyed yet.";
        return { verb: "Destroy", done: "destroyed", tag: "revert", planNote };
      }
      return {
        verb: "Destroy",
        done: "destroyed",
        tag: "destroy",
        planNote: operation.from
          ? `This is a destroy plan from the files that #${operation.from.pr} applied. Nothing is destroyed yet. **If its state is a copy of one that is still in use, this destroys the resources of both.**`
          : "This is a destroy plan from the base branch's files. Nothing is destroyed yet.",
      };
  }
}
