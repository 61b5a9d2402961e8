import type { DriftState } from "@tf-pr-ops/core/decide/drift";
import { driftState, hasChanges, noteCleanPlans, strayStates, waitingState } from "@tf-pr-ops/core/decide/drift";
import type { LedgerView } from "@tf-pr-ops/core/decide/ledger/lookup";
import { earlierWorkOn, ledgerUnits, pullRequestsIn } from "@tf-pr-ops/core/decide/ledger/lookup";
import { readersOfOutdated } from "@tf-pr-ops/core/decide/moves/readers";
import { unmergedCopies } from "@tf-pr-ops/core/decide/moves/twins";
import { openWorkOn } from "@tf-pr-ops/core/decide/open-work";

import { stopsRun } from "@tf-pr-ops/core/decide/scope";
import { labelsOf } from "@tf-pr-ops/core/decide/targets";
import { driftSummary } from "@tf-pr-ops/core/report/drift";
import { count } from "@tf-pr-ops/core/text/plural";
import type { Job } from "../../ports/job.ts";
import { updateDriftIssues } from "../../publish/drift-issues.ts";
import { logGroup } from "../../publish/log-group.ts";
import { tellWaiters } from "../../publish/other-pull-requests.ts";
import { runLink } from "../../publish/report-context.ts";
import { appliedByOpenPullRequests } from "../../state/applied-list.ts";
import { readManifest, readResults } from "../../state/artifacts.ts";
import { abandonedCloser, updateLedger } from "../../state/ledger.ts";

/** The drift step: brings the ledger up to date, and keeps the drift issues in step with it and with the plans. */
export async function reportDrift(job: Job): Promise<void> {
  const manifest = await readManifest(job);
  const { request, impact } = manifest;
  const results = await readResults(job, manifest);
  const open = new Set(await job.pulls.listOpen());
  const closeAbandoned = abandonedCloser(job);
  const locksIn = ({ rows }: LedgerView): number =>
    [...rows.values()].filter(({ lock, alias }) => lock !== undefined && !alias).length;
  const {
    value: released,
    ledger,
    freed,
  } = await updateLedger(job, async (draft) => {
    const before = locksIn(draft);
    await closeAbandoned(
      draft,
      [...pullRequestsIn(draft.rows)].filter((pr) => !open.has(pr)),
    );
    noteCleanPlans(draft, impact, results, open);
    return before - locksIn(draft);
  });
  await tellWaiters(job, freed);
  if (stopsRun(request, impact)) throw new Error(impact.problems.map(({ message }) => message).join("\n\n"));
  if (!impact.settings.drift.enabled)
    return job.log.info(`Drift detection is turned off. Released ${count(released, "lock")}.`);

  const byLabel = new Map(results.map((result) => [result.label, result]));
  const units = ledgerUnits(impact, (label) => byLabel.get(label)?.plan?.state);
  const appliedBy = results.some(hasChanges)
    ? await appliedByOpenPullRequests(job, open, impact, ledger)
    : new Map<string, number>();
  const copies = unmergedCopies(ledger.rows, impact);
  const reads = readersOfOutdated(ledger.rows, impact);
  const openWork = openWorkOn(ledger.rows, impact, appliedBy);
  const strays = strayStates(ledger.rows, impact, open, { discoveryReadsLedger: manifest.writesLedger !== undefined });
  const states: DriftState[] = [
    ...labelsOf(manifest.targets).map(
      (label) =>
        waitingState(label, strays) ??
        driftState(label, byLabel.get(label), {
          appliedBy: appliedBy.get(label),
          openWork: openWork.get(label),
          copy: copies.get(label),
          read: reads.get(label),
          results: byLabel,
          cause: earlierWorkOn(ledger.rows, units.get(label)?.ids ?? [], undefined),
        }),
    ),
    ...strays,
  ];
  const summary = driftSummary(states, released, impact.remoteStacks);
  logGroup(job, "Drift", summary);
  await job.log.summarize(summary);
  await updateDriftIssues(job, states, runLink(job, request));

  const failed = states.filter(({ kind }) => kind === "failed").length;
  if (failed > 0)
    throw new Error(`The plan failed for ${count(failed, "unit")}, so their drift is not known. See the job summary.`);
}
