import type { HclError } from "../hcl/diagnostics.ts";
import type { RemovedUnit } from "../stored/impact.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { type InventoryOptions, takeInventory, type Unit } from "../units/inventory.ts";
import { parseProjectsFile } from "../units/projects-file.ts";
import { compareWithEarlier, hitsOn, isIdle } from "./comparison.ts";
import type { Revision } from "./compute.ts";
import { lineageOf } from "./lineage.ts";
import { removedUnits } from "./removed.ts";
import { stateOf } from "./states.ts";

/** What a git filter asks of two trees. Units are Terragrunt's alone, by their absolute directories. */
export interface RangeImpact {
  /** The new units, and those that read something that differs. Their dependents are not added. */
  readonly changed: ReadonlySet<string>;
  /** Further units, in which a fault may hide such a read. */
  readonly untold: ReadonlyMap<string, HclError>;
  /** Each with the reason, if there is one, not to destroy it from a checkout of the earlier tree. */
  readonly removed: ReadonlyMap<string, string | undefined>;
}

export function impactOfRange(earlier: SourceTree, later: Revision, env: InventoryOptions["env"]): RangeImpact {
  if (later.changes.length === 0) return { changed: new Set(), untold: new Map(), removed: new Map() };
  // `run --all` knows nothing of projects.yml, so neither do its filters.
  const projects = parseProjectsFile("projects.yml", new Uint8Array());
  const after = takeInventory(later.tree, projects, { env });
  const [broken] = after.stacks.faults();
  if (broken) throw broken.error;
  const comparison = compareWithEarlier(after, { tree: earlier, projects, changes: later.changes }, env);
  const { before } = comparison;

  const labels = [...new Set([...after.units.keys(), ...before.units.keys()])];
  const hit = new Set(labels.filter((label) => hitsOn(label, comparison).length > 0));
  const isChanged = ({ ref }: Unit): boolean => hit.has(ref.label) || !before.units.has(ref.label);
  const units = [...after.units.values()].filter(
    (unit) => unit.ref.kind === "terragrunt" && !isIdle(unit, after, before),
  );
  const removed = removedUnits(comparison, lineageOf(comparison, hit), projects.values).flatMap((removal) => {
    const unit = before.units.get(removal.unit.label);
    return unit?.ref.kind === "terragrunt" ? [[unit.directory, whyNotDestroy(removal, unit)] as const] : [];
  });
  return {
    changed: new Set(units.filter(isChanged).map(({ directory }) => directory)),
    untold: new Map(
      units.flatMap((unit) => (unit.errors[0] && !isChanged(unit) ? [[unit.directory, unit.errors[0]] as const] : [])),
    ),
    removed: new Map(removed),
  };
}

function whyNotDestroy({ preventDestroy, neededBy, renamedTo }: RemovedUnit, unit: Unit): string | undefined {
  if (preventDestroy) return "it has prevent_destroy";
  if (neededBy.length > 0) return `it is still needed by ${neededBy.join(", ")}`;
  if (renamedTo !== undefined) return `it looks renamed to ${renamedTo}`;
  const { address } = stateOf(unit);
  if (address === undefined) return "where its state lives cannot be told";
  return address.startsWith("local .") ? "its state is a file in this checkout" : undefined;
}
