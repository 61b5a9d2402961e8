import { isOrphan, relabelled } from "@tf-pr-ops/core/decide/applied";
import { leftStates } from "@tf-pr-ops/core/decide/moves/impact";
import type { StoredFacts } from "@tf-pr-ops/core/decide/pull-request-records";
import { policyFor } from "@tf-pr-ops/core/decide/run-policy";
import { ASKED_FOR, requestPins } from "@tf-pr-ops/core/decide/standing-requests";
import { matchingLabels } from "@tf-pr-ops/core/decide/targets";
import type { PinnedUnit } from "@tf-pr-ops/core/impact/compute";
import type { AppliedUnit } from "@tf-pr-ops/core/stored/comment-markers";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { Request } from "@tf-pr-ops/core/stored/request";
import type { Repository } from "../../ports/job.ts";

/** What the diff reaches, what the pull request has applied, and what comments ask for, this one included. */
export async function assessRequest(
  repository: Repository,
  request: Request,
  {
    base,
    facts,
    applied,
    pins,
  }: { base: string; facts: StoredFacts; applied: readonly AppliedUnit[]; pins: readonly PinnedUnit[] },
): Promise<Impact> {
  const assessWith = (labels: readonly string[]): Promise<Impact> =>
    repository.assess(base, request.head, [
      ...applied,
      ...requestPins(facts),
      ...pins,
      ...labels.map((label) => ({ label, states: [], reason: ASKED_FOR })),
    ]);
  const patterns = policyFor(request).reaches(request);
  const impact = await assessWith(patterns);
  // What a glob stands for is known only once the units are.
  const labels = patterns.flatMap((pattern) => matchingLabels(pattern, impact.allLabels));
  const whole = labels.every((label) => patterns.includes(label)) ? impact : await assessWith(labels);
  return withAdoptedOrphans(repository, whole, { base, applied });
}

/** The base branch may since have gained a unit on a state that this pull request applied and dropped. */
async function withAdoptedOrphans(
  repository: Repository,
  impact: Impact,
  { base, applied }: { base: string; applied: readonly AppliedUnit[] },
): Promise<Impact> {
  const orphans = relabelled(applied, impact).filter((entry) => isOrphan(entry, impact));
  if (orphans.length === 0 || impact.problems.length > 0) return impact;
  // The branch began with those, so no update of it could help.
  const left = new Set(leftStates(impact).map(({ state }) => state.id));
  const adopted = (await repository.assessAll(base)).units
    .filter(({ state }) => !left.has(state.id) && orphans.some(({ states }) => states.includes(state.id)))
    .map(({ unit: { label, dir } }) => ({ label, paths: [dir] }));
  return { ...impact, behind: [...impact.behind, ...adopted] };
}
