// A unit on standby has the same configuration as on the base branch. It rides in the job of its upstream, with no
// check and no lock, and is planned only if the plans before it, or the ledger, make that necessary.
import { topologicalOrder } from "../../graph/dag.ts";
import type { ImpactedUnit } from "../../stored/impact.ts";
import type { Manifest, Target } from "../../stored/manifest.ts";
import type { UnitResult } from "../../stored/results.ts";
import { getOrAdd } from "../../text/maps.ts";
import { environmentOf } from "../../units/environments.ts";
import { unsureUpstreams } from "../chains.ts";
import { ANY_OUTPUT, outputsIn, outputsReason, thoseRead } from "../changed-outputs.ts";
import { labelsOf } from "../targets.ts";
import { widenedBy } from "./impact.ts";

type Planned = Pick<UnitResult, "outcome" | "plan">;

/** For each unit on standby, the targets that it watches, directly or through others on standby. */
export function watchedTargets(standby: readonly Target[]): Map<string, string[]> {
  const graph = new Map(standby.map(({ unit, watches = [] }) => [unit.label, watches]));
  const found = new Map<string, string[]>();
  for (const label of topologicalOrder(graph))
    found.set(label, [...new Set((graph.get(label) ?? []).flatMap((source) => found.get(source) ?? source))]);
  return found;
}

/** The run with those of its units on standby as targets. */
export function withStandby(manifest: Manifest, labels: readonly string[]): Manifest {
  const wanted = new Set(manifest.standby ? labels : []);
  const called = manifest.standby?.filter(({ unit }) => wanted.has(unit.label)) ?? [];
  if (called.length === 0) return manifest;
  return {
    ...manifest,
    targets: [...manifest.targets, ...called],
    impact: widenedBy(manifest.impact, labelsOf(called)),
  };
}

/** Whether a target has a check and a comment of its own. One on standby gets its check only with its result. */
export function reportsAlone({ grouped }: Pick<Manifest, "grouped">, { inSummary }: Target): boolean {
  return !grouped && !inSummary;
}

export interface StandbyFacts {
  /** With every unit on standby among its targets. */
  readonly manifest: Pick<Manifest, "impact" | "targets">;
  /** The labels of the job's own units. */
  readonly own: ReadonlySet<string>;
  /** Whether the ledger doubts that a unit matches the base branch. */
  isDoubted(label: string): boolean;
  /** Plans a unit once. Undefined for one that may not be planned. */
  plan(entry: ImpactedUnit): Promise<Planned | undefined>;
}

/** Tells one job which units on standby it must plan. It asks for the plans of their upstream as it needs them. */
export class Standby {
  readonly #facts: StandbyFacts;
  readonly #units: ReadonlyMap<string, ImpactedUnit>;
  readonly #watches: ReadonlyMap<string, readonly string[] | undefined>;
  readonly #leftOut = new Map<string, Promise<boolean>>();
  readonly #changes = new Map<string, Promise<readonly string[]>>();

  constructor(facts: StandbyFacts) {
    const { impact, targets } = facts.manifest;
    this.#facts = facts;
    this.#units = new Map(impact.units.map((entry) => [entry.unit.label, entry]));
    this.#watches = new Map(targets.map(({ unit, watches }) => [unit.label, watches]));
  }

  isLeftOut(label: string): Promise<boolean> {
    return getOrAdd(this.#leftOut, label, async () => {
      const watches = this.#watches.get(label);
      return watches !== undefined && !this.#facts.isDoubted(label) && !(await this.#changeRead(label, watches));
    });
  }

  /** For a unit on standby that is planned for the outputs that it reads, which those are. */
  async reasonFor(label: string): Promise<string | undefined> {
    return this.#facts.isDoubted(label) ? undefined : this.#changeRead(label, this.#watches.get(label) ?? []);
  }

  async #changeRead(label: string, sources: readonly string[]): Promise<string | undefined> {
    const reader = this.#units.get(label);
    for (const source of sources.flatMap((each) => this.#units.get(each) ?? [])) {
      const outputs = reader ? thoseRead(reader, source.state.id, await this.#changesOf(source, reader)) : [];
      if (outputs.length > 0) return outputsReason(source.unit.label, outputs);
    }
    return undefined;
  }

  /** The outputs of `source` that may be other after the apply. */
  async #changesOf(source: ImpactedUnit, reader: ImpactedUnit): Promise<readonly string[]> {
    const { label, kind } = source.unit;
    const { own, manifest } = this.#facts;
    const { settings } = manifest.impact;
    const isApart = environmentOf(label, settings) !== environmentOf(reader.unit.label, settings);
    // Another environment's units never run here. The last job sees the plan of one that was on standby.
    if (isApart) return this.#watches.get(label) ? [] : [ANY_OUTPUT];
    if (await this.isLeftOut(label)) return [];
    // A plain root may share its directory with one that this job is planning.
    if (kind === "plain" && !own.has(label)) return [ANY_OUTPUT];
    return getOrAdd(this.#changes, label, () => this.#plan(source));
  }

  /** After a plan that fails, the gate is red and nothing can be applied, so its readers are left for the next run. */
  async #plan(entry: ImpactedUnit): Promise<readonly string[]> {
    const { label } = entry.unit;
    const { outcome, plan } = (await this.#facts.plan(entry)) ?? {};
    if (outcome?.kind === "deferred") return [ANY_OUTPUT];
    if (outcome?.kind !== "planned" || !plan) return [];
    const stale = unsureUpstreams(plan, entry).filter(
      (up) => entry.after.includes(up) && !plan.plannedOn?.includes(up),
    );
    // A provisional plan, or one of a part, does not show what the outputs will be.
    const isPartial = plan.narrowedBy || plan.mocked.length > 0 || (await this.#changeRead(label, stale));
    return isPartial ? [ANY_OUTPUT] : outputsIn(plan.summary.changes);
  }
}
