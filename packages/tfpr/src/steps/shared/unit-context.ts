import { ledgerUnits, seenBy } from "@tf-pr-ops/core/decide/ledger/lookup";
import { type Relative, relativesOf } from "@tf-pr-ops/core/decide/moves/relatives";
import type { Claim, Serials } from "@tf-pr-ops/core/stored/claim";
import type { ImpactedUnit } from "@tf-pr-ops/core/stored/impact";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { PlanFacts } from "@tf-pr-ops/core/stored/results";
import { memoize } from "@tf-pr-ops/core/text/memoize";
import type { StateFile } from "@tf-pr-ops/runner/saved-plan/planner";
import type { Job, UnitExecutor } from "../../ports/job.ts";
import { openExecutor } from "./executor.ts";

/** What every unit of one job is planned with. */
export interface UnitContext {
  readonly job: Job;
  readonly manifest: Manifest;
  readonly executor: UnitExecutor;
  readonly claim: Claim;
  readonly impacted: ReadonlyMap<string, ImpactedUnit>;
  /** Among all of the run's units, also where `manifest` has been cut down to those that have not landed. */
  relativesOf(target: Target): Relative[];
  /** Reads each once, however many of the job's units are compared with it. */
  pullRelative(relative: Relative): Promise<StateFile>;
  /** The part of the ledger's serials that a unit's result keeps. */
  seen(label: string, plan: PlanFacts | undefined): Serials | undefined;
}

export async function openUnitContext(
  job: Job,
  manifest: Manifest,
  targets: readonly Target[],
  claim: Claim,
): Promise<UnitContext> {
  const units = ledgerUnits(manifest.impact);
  const executor = await openExecutor(job, manifest, targets);
  return {
    job,
    manifest,
    executor,
    claim,
    relativesOf: (target) => relativesOf(target, manifest),
    pullRelative: memoize(({ version, unit }: Relative) => executor.pullState(version, unit), {
      key: ({ version, unit }) => JSON.stringify([version, unit.label]),
      keep: "unless-failed",
    }),
    impacted: new Map(manifest.impact.units.map((entry) => [entry.unit.label, entry])),
    seen(label, plan) {
      const { ids = [], reads = [] } = units.get(label) ?? {};
      return seenBy(claim.serials, [...ids, ...reads, ...(plan?.state ? [plan.state.id] : [])]);
    },
  };
}
