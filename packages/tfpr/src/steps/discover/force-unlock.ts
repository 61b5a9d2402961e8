import type { RunFacts } from "@tf-pr-ops/core/decide/jobs";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import type { Choice } from "@tf-pr-ops/core/decide/targets";
import type { Target } from "@tf-pr-ops/core/stored/manifest";
import type { Job } from "../../ports/job.ts";
import { refuseWhileApplying } from "../shared/running-apply.ts";

/**
 * The unit whose state lock is to be released. An apply of this very pull request must be caught here, since the job
 * would wait in the queue until it has ended.
 */
export async function chooseLockedUnit(
  job: Job,
  pr: number,
  { request, impact, records }: RunFacts,
): Promise<Choice<Target[]>> {
  const choice = policyFor(request).chooseTargets(request, impact, records);
  const unit = choice.kind === "chosen" && records.units.get(choice.chosen[0]?.unit.label ?? "");
  const refusal = unit && (await refuseWhileApplying(job, unit, [pr]));
  return refusal ? { kind: "refused", refusal } : choice;
}
