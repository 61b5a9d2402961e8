import { appliedOutputs, differingOutputs, joinOutputs } from "@tf-pr-ops/core/decide/changed-outputs";
import type { State } from "@tf-pr-ops/core/plan/state-json";
import type { Target } from "@tf-pr-ops/core/stored/manifest";
import { messageOf } from "@tf-pr-ops/core/text/message";
import type { UnitOutcome } from "../../publish/unit-reporter.ts";
import type { UnitContext } from "../shared/unit-context.ts";

/**
 * Applies a unit whose readers are left out on the word of its plan. A provider or a hook can change an output that the
 * plan did not name, so the state is compared before and after.
 */
export async function watchingOutputs(
  { job, executor }: UnitContext,
  { unit }: Target,
  apply: () => Promise<UnitOutcome>,
): Promise<UnitOutcome> {
  const pull = (): Promise<State | undefined> =>
    executor.pullState("head", unit).then(
      ({ state }) => state,
      (error: unknown) => {
        job.log.warn(job.redactor.redact(`Could not read the outputs of ${unit.label}: ${messageOf(error)}`));
        return undefined;
      },
    );
  const before = await pull();
  const finished = await apply();
  const { outcome } = finished;
  if (outcome.kind !== "applied" && outcome.kind !== "apply-failed") return finished;
  const planned = appliedOutputs(finished);
  const differing = differingOutputs(before, await pull()).map((name) => job.redactor.redact(name));
  const otherOutputs = joinOutputs(differing).filter((name) => !planned.includes(name));
  return otherOutputs.length > 0 ? { ...finished, outcome: { ...outcome, otherOutputs } } : finished;
}
