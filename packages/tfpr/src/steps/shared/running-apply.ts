import { openApplies } from "@tf-pr-ops/core/decide/commands/force-unlock";
import type { LedgerUnit } from "@tf-pr-ops/core/decide/ledger/lookup";
import type { AppliedUnit } from "@tf-pr-ops/core/stored/comment-markers";
import type { Refusal } from "@tf-pr-ops/core/stored/refusal";
import type { Job } from "../../ports/job.ts";
import { AppliedList } from "../../state/applied-list.ts";
import { readLedger } from "../../state/ledger.ts";

/**
 * Refuses while a run is applying a unit. The ledger tells of every pull request, and the lists of applied units tell
 * of those in `listed`. An apply that was killed leaves the same marks, and holds its pull request's queue no more.
 */
export async function refuseWhileApplying(
  job: Job,
  unit: LedgerUnit,
  listed: readonly number[],
): Promise<Refusal | undefined> {
  const applied = new Map<number, readonly AppliedUnit[]>();
  for (const pr of listed) applied.set(pr, (await AppliedList.load(job.comments, pr)).units);
  for (const { pr, run } of openApplies(unit, (await readLedger(job)).rows, applied)) {
    const active = await job.pulls.activeRun(pr);
    if (active !== undefined && active !== job.run.id && active === (run ?? active))
      return { kind: "being-applied", label: unit.label, pr };
  }
  return undefined;
}
