import type { StoredFacts } from "@tf-pr-ops/core/decide/pull-request-records";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { ASKED_FOR, requestPins } from "@tf-pr-ops/core/decide/standing-requests";
import { matchingLabels } from "@tf-pr-ops/core/decide/targets";
import type { AppliedUnit } from "@tf-pr-ops/core/stored/comment-markers";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { Request } from "@tf-pr-ops/core/stored/request";
import type { Repository } from "../../ports/job.ts";

/** What the diff reaches, what the pull request has applied, and what comments ask for, this one included. */
export async function assessRequest(
  repository: Repository,
  request: Request,
  { base, facts, applied }: { base: string; facts: StoredFacts; applied: readonly AppliedUnit[] },
): Promise<Impact> {
  const assessWith = (labels: readonly string[]): Promise<Impact> =>
    repository.assess(base, request.head, [
      ...applied,
      ...requestPins(facts),
      ...labels.map((label) => ({ label, states: [], reason: ASKED_FOR })),
    ]);
  const patterns = policyFor(request).reaches(request);
  const impact = await assessWith(patterns);
  // What a glob stands for is known only once the units are.
  const labels = patterns.flatMap((pattern) => matchingLabels(pattern, impact.allLabels));
  return labels.every((label) => patterns.includes(label)) ? impact : assessWith(labels);
}
