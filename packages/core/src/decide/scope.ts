import type { Impact } from "../stored/impact.ts";
import type { Target } from "../stored/manifest.ts";
import type { Request } from "../stored/request.ts";
import { policyFor } from "./run-policy.ts";
import { type Choice, labelsOf } from "./targets.ts";
import type { UnitStatuses } from "./unit-status.ts";

/** Whether a fault in the configuration stops every unit, and not only the one that has it. */
export function stopsRun(request: Request, { problems, units }: Impact): boolean {
  const { tolerates } = policyFor(request);
  const planned = new Set<string | undefined>(labelsOf(units));
  return problems.some(
    ({ label, inModule }) =>
      !planned.has(label) || !(tolerates === "broken-unit" || (tolerates === "broken-module" && inModule)),
  );
}

export function chooseTargets(request: Request, impact: Impact, units: UnitStatuses): Choice<Target[]> {
  if (stopsRun(request, impact)) return { kind: "chosen", chosen: [] };
  return policyFor(request).chooseTargets(request, impact, units);
}
