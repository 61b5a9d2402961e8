import { descendants } from "../../graph/dag.ts";
import type { ImpactedUnit } from "../../stored/impact.ts";
import type { Obstacle, Proofs } from "./proof.ts";

/** What a run will do with each impacted unit, as far as that can be told with no ledger and no plan. */
export interface Forecast {
  readonly planned: ReadonlyMap<string, readonly Obstacle[]>;
  /** Planned only if the outputs of one of these units change. */
  readonly onStandby: ReadonlyMap<string, readonly string[]>;
  readonly leftOut: ReadonlySet<string>;
}

/** Without proofs, every unit is planned. */
export function forecastOf(units: readonly ImpactedUnit[], proofs: Proofs | undefined): Forecast {
  const planned = new Map<string, readonly Obstacle[]>();
  const same = new Map<string, readonly string[]>();
  for (const { unit } of units) {
    const proof = proofs?.get(unit.label);
    if (proof?.kind === "same") same.set(unit.label, proof.upstream);
    else planned.set(unit.label, proof?.obstacles ?? []);
  }
  const graph = new Map(units.map(({ unit: { label } }) => [label, same.get(label) ?? []]));
  const downstream = new Set(descendants(graph, [...planned.keys()]));
  const mayChange = (label: string): boolean => planned.has(label) || downstream.has(label);
  return {
    planned,
    onStandby: new Map(
      [...same].flatMap(([label, upstream]) => (mayChange(label) ? [[label, upstream.filter(mayChange)]] : [])),
    ),
    leftOut: new Set([...same.keys()].filter((label) => !mayChange(label))),
  };
}
