import type { Unit } from "../../units/inventory.ts";
import { type Comparison, hitsOn } from "../comparison.ts";
import { upstreamOf } from "../upstream.ts";
import type { Obstacle, Proof, Proofs } from "./proof.ts";

export function proveUnits(labels: readonly string[], change: Comparison): Proofs {
  const impacted = new Set(labels);
  const proofOf = (unit: Unit): Proof => {
    const obstacles = obstaclesOf(unit, change);
    if (obstacles.length > 0) return { kind: "unproven", obstacles };
    const upstream = new Set(upstreamOf(unit, change.after).map(({ ref }) => ref.label));
    return { kind: "same", upstream: [...upstream].filter((label) => impacted.has(label)).sort() };
  };
  const units = labels.flatMap((label) => change.after.units.get(label) ?? []);
  return new Map(units.map((unit) => [unit.ref.label, proofOf(unit)]));
}

function obstaclesOf({ ref, errors }: Unit, change: Comparison): Obstacle[] {
  if (!change.before.units.has(ref.label)) return [{ kind: "unknown", part: "unit", cause: "it is new" }];
  if (errors.length > 0) return [{ kind: "unknown", part: "unit", cause: "its configuration has a fault" }];
  const names = hitsOn(ref.label, change).map(({ path }) => path);
  return names.length > 0 ? [{ kind: "differs", part: "data-file", names }] : [];
}
