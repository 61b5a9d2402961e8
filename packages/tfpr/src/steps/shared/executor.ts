import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { Job, UnitExecutor } from "../../ports/job.ts";
import { RefusalError } from "../../publish/replies.ts";
import { readLedger } from "../../state/ledger.ts";
import { NOT_APPLIED, wasApplied } from "../../state/strays.ts";

/** No tool starts while the run names a stray's commit that only a comment vouches for. A revert checks its own. */
export async function openExecutor(job: Job, manifest: Manifest, targets: readonly Target[]): Promise<UnitExecutor> {
  const { units, removed, revert } = manifest.impact;
  for (const stray of revert ? [] : [...removed, ...units.flatMap(({ base }) => base ?? [])]) {
    const { unit, from } = stray;
    if (from && !(await wasApplied(job, await readLedger(job), stray, from)))
      throw new RefusalError({ kind: "stray-unreadable", label: unit.label, commit: from.commit, error: NOT_APPLIED });
  }
  return job.openExecutor(manifest, targets);
}
