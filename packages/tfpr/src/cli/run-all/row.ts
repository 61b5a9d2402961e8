import type { UnitRunResult } from "@tf-pr-ops/runner/execution/run-unit";

export const RESULTS = ["succeeded", "changes", "excluded", "skipped", "failed"] as const;
export type Result = (typeof RESULTS)[number];

/** In the words of Terragrunt's report. */
export const REASONS = ["retry succeeded", "error ignored", "run error", "exclude block", "ancestor error"] as const;

/** What became of one unit. */
export interface Row {
  readonly unit: string;
  readonly result: Result;
  /** In milliseconds since 1970. */
  readonly started?: number | undefined;
  readonly milliseconds?: number | undefined;
  /** For the table. The rest is for the report's file. */
  readonly note?: string | undefined;
  readonly reason?: (typeof REASONS)[number] | undefined;
  readonly cause?: string | undefined;
  /** The git revision that chose it. */
  readonly ref?: string | undefined;
  readonly addedArgs?: readonly string[] | undefined;
}

export function excludedRow(unit: string): Row {
  return { unit, result: "excluded", reason: "exclude block" };
}

export function failedRow(unit: string, message: string): Row {
  return { unit, result: "failed", note: message.replace(/\n.*/s, ""), reason: "run error", cause: message };
}

export function rowOf(unit: string, args: readonly string[], outcome: UnitRunResult): Row {
  if (outcome.kind === "excluded") return excludedRow(unit);
  const { exitCode, ignoredBy, retried, failure } = outcome;
  // -detailed-exitcode may also come from the unit's extra_arguments.
  if (exitCode !== 0 && !(exitCode === 2 && args[0] === "plan" && failure === undefined))
    return { ...failedRow(unit, `exit code ${exitCode}`), ...(failure && { cause: failure }) };
  const result = exitCode === 0 ? "succeeded" : "changes";
  if (ignoredBy !== undefined) return { unit, result, reason: "error ignored", cause: ignoredBy };
  return { unit, result, reason: retried ? "retry succeeded" : undefined };
}

/** Notes when `run` started and how long it took. */
export async function timed(run: () => Promise<Row>): Promise<Row> {
  const [started, began] = [Date.now(), performance.now()];
  const row = await run();
  return { ...row, started, milliseconds: performance.now() - began };
}
