import type { DispatchInputs } from "@tf-pr-ops/core/decide/parse-command";

interface PullRequestFacts {
  readonly pr: number;
  readonly head: string;
  readonly baseRef: string;
  readonly fromFork: boolean;
}

/** What started a workflow, reduced to what the steps use. */
export type WorkflowEvent = { readonly actor: string; readonly defaultBranch: string } & (
  | ({ readonly kind: "push"; readonly previous: string | undefined } & PullRequestFacts)
  | ({ readonly kind: "review" | "close" } & PullRequestFacts)
  | {
      readonly kind: "queue";
      readonly ref: string;
      readonly head: string;
      readonly base: string;
      readonly baseRef: string;
    }
  | {
      readonly kind: "comment";
      readonly pr: number;
      readonly id: number;
      readonly body: string;
      readonly at: number;
      readonly association: string;
    }
  | { readonly kind: "dispatch"; readonly inputs: DispatchInputs; readonly head: string; readonly branch: string }
  | { readonly kind: "drift"; readonly scheduled: boolean }
  | { readonly kind: "other" }
);
