import { join } from "node:path/posix";
import { impactOfChange } from "../impact/compute.ts";
import type { Impact } from "../stored/impact.ts";
import { absolute } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { type Inventory, type InventoryOptions, takeInventory } from "../units/inventory.ts";
import { readProjectsFile } from "../units/projects-file.ts";

/** A repository as the workflows would see it. */
export interface Survey {
  readonly inventory: Inventory;
  /** Of a pull request that edits every file: all units, all faults, and every file that no unit accounts for. */
  readonly impact: Impact;
  /** From the root. */
  readonly files: readonly string[];
}

export function survey(tree: SourceTree, env: InventoryOptions["env"]): Survey {
  const files = filesBelow(tree, ".");
  const inventory = takeInventory(tree, readProjectsFile(tree), { env });
  const changes = files.map((path) => ({ path, status: "edited", submodule: false }) as const);
  // A unit from a remote catalog has no file here to edit.
  const generated = [...inventory.units.values()].filter(({ component }) => component !== undefined);
  const pinned = generated.map(({ ref }) => ({ label: ref.label, states: [] }));
  return {
    inventory,
    impact: impactOfChange({ mergeBase: tree, head: { tree, changes }, tip: { tree, changes: [] } }, pinned, env),
    files,
  };
}

function filesBelow(tree: SourceTree, directory: string): string[] {
  return (tree.list(absolute(tree, directory)) ?? []).flatMap(({ name, kind }) =>
    kind === "directory" ? filesBelow(tree, join(directory, name)) : join(directory, name),
  );
}
