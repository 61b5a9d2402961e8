import type { LedgerView } from "@tf-pr-ops/core/decide/ledger/lookup";
import { NO_FACTS, recordsFor, refusedUnplanned } from "@tf-pr-ops/core/decide/pull-request-records";
import { labelsOf } from "@tf-pr-ops/core/decide/targets";
import type { Manifest } from "@tf-pr-ops/core/stored/manifest";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import { isForPullRequest } from "@tf-pr-ops/core/stored/request";
import type { Job } from "../../ports/job.ts";
import { PullRequestState } from "../../state/pull-request.ts";

/**
 * The units that the merge gate will refuse whatever their plan says, so that no report offers to apply them. Discovery
 * cannot tell when the ledger is the Azure table, which it does not read.
 */
export async function knownRefusals(
  job: Job,
  manifest: Manifest,
  ledger: LedgerView,
): Promise<Record<string, Refusal>> {
  const { request, impact, targets, refused = {} } = manifest;
  if (!isForPullRequest(request) || ledger.rows.size === 0) return refused;
  const labels = labelsOf(targets);
  // The pull request's own records cost requests, and but for a destroy they can only lift a refusal.
  const suspects = refusedUnplanned(recordsFor(impact, { ...NO_FACTS, pr: request.pr }, ledger), labels);
  const destroys = targets.some(({ operation }) => operation.kind === "destroy");
  if (!destroys && Object.keys({ ...suspects, ...refused }).length === 0) return {};
  const { facts } = await PullRequestState.load(job, { pr: request.pr, head: request.head });
  return refusedUnplanned(recordsFor(impact, facts, ledger), labels);
}
