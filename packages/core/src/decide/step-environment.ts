import type { Manifest, Target } from "../stored/manifest.ts";
import type { UnitRef } from "../stored/unit.ts";
import { rulesOf } from "./operation-rules.ts";

/**
 * What a unit's steps see of its `env`. A variable such as CHECKOV_SKIP_CHECK or BASH_ENV would let a pull request loosen
 * its own gates, so all but the module's inputs are as the base branch has them.
 */
export function projectEnvForSteps({ request, impact }: Manifest, { unit, operation }: Target): Record<string, string> {
  const envOf = (ref: UnitRef | undefined): Record<string, string> => (ref?.kind === "plain" && ref.env) || {};
  const isStray = operation.kind === "destroy" && operation.from !== undefined;
  if (request.pr === undefined || (rulesOf(operation).files === "base" && !isStray)) return envOf(unit);
  const base = impact.units.find((entry) => entry.unit.label === unit.label)?.base?.unit;
  const isInput = ([name]: [string, string]): boolean => name.startsWith("TF_VAR_");
  return Object.fromEntries([
    ...Object.entries(envOf(base)).filter((entry) => !isInput(entry)),
    ...Object.entries(envOf(unit)).filter(isInput),
  ]);
}
