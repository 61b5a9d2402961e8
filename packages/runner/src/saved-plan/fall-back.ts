import { Redactor } from "@tf-pr-ops/core/plan/redactor";
import { isMistake } from "@tf-pr-ops/core/terraform/mistakes";
import type { PlanAttempt } from "./planner.ts";

/** Plans a unit on true unknowns. Where that cannot be done it falls back to stand-ins, and says why. */
export async function planWithFallback(attempt: (trueUnknowns: boolean) => Promise<PlanAttempt>): Promise<PlanAttempt> {
  const first = await attempt(true);
  if (first.kind !== "failed" || !first.onUnknowns) return first;
  const second = await attempt(false);
  if (second.kind === "deferred" && isMistake(first.error)) return first;
  if (second.kind !== "planned" && second.kind !== "deferred") return second;
  const redactor = new Redactor();
  redactor.learn(first.secrets);
  const error = redactor.redact(first.error);
  return { ...second, noUnknowns: /^Error: (.*)/m.exec(error)?.[1] ?? error.split("\n")[0] };
}
