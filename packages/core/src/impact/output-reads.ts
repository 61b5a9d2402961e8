import type { ImpactedUnit, StateSource } from "../stored/impact.ts";
import type { Inventory, Unit } from "../units/inventory.ts";
import type { Comparison } from "./comparison.ts";
import { stateOf } from "./states.ts";
import { upstreamOf } from "./upstream.ts";

/** What a pull request's run must know of the outputs that one of its units reads. */
export function withOutputReads(entry: ImpactedUnit, { before, after }: Comparison): ImpactedUnit {
  const unit = after.units.get(entry.unit.label);
  if (!unit || entry.reads.length === 0) return entry;
  const upstream = upstreamOf(unit, after);
  const fromStates = unit.remoteOutputsRead();
  const outputsRead = fromStates && namesByState(unit, upstream, fromStates);
  const plansOn = [...new Set(unit.outputSources())].filter((label) => entry.after.includes(label));
  // A module that is fetched may read a state too.
  const mayReadStates = fromStates?.length !== 0 || unit.isOpaque || unit.ref.kind === "plain";
  return {
    ...entry,
    ...(plansOn.length > 0 && { plansOn }),
    ...(outputsRead && Object.keys(outputsRead).length > 0 && { outputsRead }),
    ...(mayReadStates && { stateSources: [...new Set(upstream)].map((source) => stateSource(source, before)) }),
  };
}

/** A unit that is only followed is left out: whatever made somebody order the two may be a read that cannot be seen. */
function namesByState(unit: Unit, upstream: readonly Unit[], fromStates: readonly string[]): Record<string, string[]> {
  const fromBlocks = unit.dependencyOutputsRead?.();
  return Object.fromEntries(
    upstream.flatMap((source) => {
      const { label } = source.ref;
      const own = fromBlocks?.has(label) ? fromBlocks.get(label) : [];
      const names = own ? [...new Set([...own, ...fromStates])].sort() : [];
      return names.length > 0 ? [[stateOf(source).ref.id, names]] : [];
    }),
  );
}

function stateSource(source: Unit, before: Inventory): StateSource {
  const { label } = source.ref;
  const outputs = source.declaredOutputs();
  const earlier = before.units.get(label)?.declaredOutputs() ?? [];
  return outputs ? { label, outputs, added: outputs.filter((name) => !earlier.includes(name)) } : { label };
}
