import type { GateName, Stage } from "../units/settings.ts";

export interface Finding {
  readonly resource?: string | undefined;
  readonly rule?: string | undefined;
  readonly message: string;
  readonly severity: "failure" | "warning";
}

export interface StepResult {
  readonly stage: Stage;
  readonly name: string;
  readonly gate?: GateName | undefined;
  /** `error` means that the step could not run or timed out, which never counts as clean. */
  readonly status: "clean" | "findings" | "failed" | "error";
  /** Whether this result fails the plan or the apply. */
  readonly blocks: boolean;
  /** One line with no attribute values, such as `12 passed, 2 failed`. */
  readonly headline: string;
  readonly findings: readonly Finding[];
  readonly output: string;
}
