import type { Value } from "../../hcl/values.ts";

/** What a run would do while it evaluates a configuration, and a symbolic evaluation only notes. */
export type Effect =
  | { readonly kind: "runs"; readonly argv: readonly Value[]; readonly directory: string }
  /** Files whose contents matter, though no value shows them. `path` may have gaps, and starts at `directory`. */
  | {
      readonly kind: "opens";
      readonly path: string;
      readonly directory: string;
      /** The function's name. */
      readonly by: string;
      /** They are evaluated, and so may read any other. */
      readonly isCode: boolean;
    }
  /** A call that fails in a run which lacks something, such as a variable or a key. */
  | { readonly kind: "needs"; readonly call: string };
