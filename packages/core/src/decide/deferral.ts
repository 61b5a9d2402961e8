import type { Impact } from "../stored/impact.ts";
import type { Outcome } from "../stored/results.ts";

/** Waiting helps only when this pull request's own apply will bring the outputs. */
export function awaitingOutputs(impact: Impact, waitsFor: readonly string[], reason: string): Outcome {
  const lacks = waitsFor.filter((label) => !impact.units.some(({ unit }) => unit.label === label));
  return lacks.length === 0 ? { kind: "deferred", waitsFor } : { kind: "failed", error: reason, lacks };
}

/** A module that reads its upstream through `terraform_remote_state` shows only in the tool's error that it must wait. */
export function failedPlan(impact: Impact, label: string, error: string): Outcome {
  const waitsFor = impact.units.find(({ unit }) => unit.label === label)?.after ?? [];
  const errors = error.match(/Error: .*/g) ?? [];
  const onlyMissingState =
    error.includes("No stored state was found") &&
    errors.every((line) => /Unable to (find|read) remote state/.test(line));
  return onlyMissingState && waitsFor.length > 0 ? { kind: "deferred", waitsFor } : { kind: "failed", error };
}
