import type { Change } from "../stored/changes.ts";
import type { AppliedAt, Operation } from "../stored/operation.ts";
import { code, codeList } from "./markdown.ts";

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

/** Completes "the state that UNIT …". */
export function stateSource({ oldFrom }: { readonly oldFrom?: AppliedAt | undefined }): string {
  return oldFrom ? `was left with by #${oldFrom.pr}` : "has on the base branch";
}

/** `via` is the unmerged copy that a move takes. */
export function wordsFor(operation: Operation, via?: Change["via"]): OperationWords {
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
    case "move":
      return {
        verb: "Move",
        done: "moved",
        tag: "move",
        planNote: `This plan was made on a copy of the state that ${via ? `#${via.pr} moved from ${code(operation.old)} to ${via.label === operation.old ? "another address" : code(via.label)}, which is newer than the base branch's` : `${code(operation.old)} ${stateSource(operation)}`}. \`/apply\` copies that state to the new address, unless it is there already, and leaves the old one in place.`,
      };
    case "abandon":
      return operation.old === undefined
        ? {
            verb: "Abandon",
            done: "abandoned",
            tag: "abandon",
            planNote:
              "Its resources stay running, and its state stays where it is. Nothing will manage them, or report their drift.",
          }
        : {
            verb: "Apply",
            done: "applied",
            tag: "without its old state",
            planNote: `**This plan ignores the state that ${code(operation.old)} ${stateSource(operation)}.** Whatever only that state holds stays running, and nothing will manage it.`,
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
          ? `This is a destroy plan from the files that #${operation.from.pr} applied. Nothing is destroyed yet. **If its state was copied by hand from one that is still in use, this destroys the resources of both.**`
          : "This is a destroy plan from the base branch's files. Nothing is destroyed yet.",
      };
  }
}
