import type { EngineChoice } from "./unit.ts";

export type Stage = "pre_plan" | "post_plan" | "apply";
export const GATES = ["conftest", "checkov", "infracost"] as const;
export type GateName = (typeof GATES)[number];

export type Step = { readonly name: string; readonly timeoutSeconds: number; readonly advisory: boolean } & (
  | { readonly kind: "shell"; readonly run: string }
  | { readonly kind: "gate"; readonly gate: GateName }
);

/** The parts of `projects.yml` that govern a run, with defaults filled in. */
export interface RunSettings {
  readonly engine: EngineChoice;
  readonly steps: Readonly<Record<Stage, readonly Step[]>>;
  readonly plan: { readonly maxJobs: number };
  readonly apply: {
    readonly parallelism: number;
    readonly guard: "values" | "actions";
    readonly force: "write" | "admin" | "never";
    readonly freshApproval: boolean;
    /** Globs for the base branches whose pull requests may be applied, besides the default branch. */
    readonly branches: readonly string[];
  };
  readonly drift: { readonly enabled: boolean; readonly exclude: readonly string[] };
}
