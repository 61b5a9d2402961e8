import type { Plan } from "./plan-json.ts";
import { Redactor } from "./redactor.ts";
import { replacedSecretsOf } from "./replaced.ts";
import { sensitiveValuesOf } from "./sensitive.ts";

export interface PlanSecrets {
  /** The values that the plan marks sensitive. */
  readonly marked: readonly string[];
  /** The old values that secrets replace. */
  readonly replaced: readonly string[];
  /** It knows these and the given ones, and no others: a digest must not depend on what else a job has seen. */
  readonly redactor: Redactor;
}

/** `given` are sensitive although the plan does not mark them. The plan may be one that failed part-way. */
export function secretsOf(plan: Plan, given: readonly string[]): PlanSecrets {
  const marked = sensitiveValuesOf(plan);
  const redactor = new Redactor();
  redactor.learn([...given, ...marked]);
  return { marked, replaced: replacedSecretsOf(plan, redactor), redactor };
}
