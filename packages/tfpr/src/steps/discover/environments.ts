import { refuseBranch } from "@tf-pr-ops/core/decide/admission";
import { environmentProblems } from "@tf-pr-ops/core/decide/environment-problems";
import type { AppliedUnit } from "@tf-pr-ops/core/stored/comment-markers";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { Request } from "@tf-pr-ops/core/stored/request";
import type { Repository } from "../../ports/job.ts";

/**
 * The impact under environments that can be trusted, with what they rule out as problems. Any writer can push a branch
 * and use it as a base, so a base's own count only if the default branch lets it be applied.
 */
export async function withEnvironments(
  repository: Repository,
  request: Request,
  found: Impact,
  applied: readonly AppliedUnit[],
): Promise<Impact> {
  const { baseRef, defaultBranch } = request;
  const trusted = baseRef !== defaultBranch && (await repository.settingsAt(await repository.tip(defaultBranch)));
  const { environments, environmentsFault } =
    trusted && refuseBranch(request, trusted.apply.branches) ? trusted : found.settings;
  const impact = { ...found, settings: { ...found.settings, environments, environmentsFault } };
  return { ...impact, problems: [...impact.problems, ...environmentProblems(impact, applied)] };
}
