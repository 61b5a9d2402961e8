import { withTrustedEnvironments } from "@tf-pr-ops/core/decide/environment-problems";
import type { AppliedUnit } from "@tf-pr-ops/core/stored/comment-markers";
import type { Impact } from "@tf-pr-ops/core/stored/impact";
import type { Request } from "@tf-pr-ops/core/stored/request";
import type { Repository } from "../../ports/job.ts";

export async function withEnvironments(
  repository: Repository,
  request: Request,
  found: Impact,
  applied: readonly AppliedUnit[],
): Promise<Impact> {
  const { baseRef, defaultBranch } = request;
  const ofDefaultBranch =
    baseRef === defaultBranch ? undefined : await repository.settingsAt(await repository.tip(defaultBranch));
  return withTrustedEnvironments(request, found, ofDefaultBranch, applied);
}
