import { ledgerUnits, seenBy } from "@tf-pr-ops/core/decide/ledger/lookup";
import type { Serials } from "@tf-pr-ops/core/stored/claim";
import type { ImpactedUnit } from "@tf-pr-ops/core/stored/impact";
import type { Manifest, Target } from "@tf-pr-ops/core/stored/manifest";
import type { PlanFacts } from "@tf-pr-ops/core/stored/results";
import type { Job, UnitExecutor } from "../../ports/job.ts";

/** What every unit of one job is planned with. */
export interface UnitContext {
  readonly job: Job;
  readonly manifest: Manifest;
  readonly executor: UnitExecutor;
  readonly impacted: ReadonlyMap<string, ImpactedUnit>;
  /** The part of the ledger's serials that a unit's result keeps. */
  seen(label: string, plan: PlanFacts | undefined): Serials | undefined;
}

export async function openUnitContext(
  job: Job,
  manifest: Manifest,
  targets: readonly Target[],
  serials: Serials,
): Promise<UnitContext> {
  const units = ledgerUnits(manifest.impact);
  return {
    job,
    manifest,
    executor: await job.openExecutor(manifest, targets),
    impacted: new Map(manifest.impact.units.map((entry) => [entry.unit.label, entry])),
    seen(label, plan) {
      const { ids = [], reads = [] } = units.get(label) ?? {};
      return seenBy(serials, [...ids, ...reads, ...(plan?.state ? [plan.state.id] : [])]);
    },
  };
}
