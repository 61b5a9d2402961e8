import type { DiscoveredUnit } from "../terragrunt/discover/discover.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { spelledAs } from "../units/extra-env.ts";
import { type Inventory, type InventoryOptions, takeInventory, type Unit } from "../units/inventory.ts";
import type { ProjectsFile } from "../units/projects-file.ts";
import { hasModule } from "../units/terragrunt-units.ts";
import type { Difference, Hit } from "./difference.ts";

/** The units of two trees, and the paths that differ between them. */
export interface Comparison {
  readonly before: Inventory;
  readonly after: Inventory;
  readonly difference: Difference;
}

/** The inventory of a second tree. An evaluation that read nothing that differs would only repeat itself. */
export function inventoryBeside(
  known: Inventory,
  other: { tree: SourceTree; projects: ProjectsFile; difference: Difference },
  env: InventoryOptions["env"],
): Inventory {
  if (other.difference.paths.length === 0) return known;
  const respelled = Object.keys(spelledAs(other.projects.values.extra_env, env));
  if (respelled.join() !== known.respelled.join()) return takeInventory(other.tree, other.projects, { env });
  const unchanged = (configPath: string): DiscoveredUnit | undefined => {
    const discovered = known.discovered.get(configPath);
    return discovered && !other.difference.touches(discovered.reads) ? discovered : undefined;
  };
  return takeInventory(other.tree, other.projects, { env, unchanged });
}

/** The changed paths that matter to one unit in either tree, `projects.yml` included. */
export function hitsOn(label: string, { before, after, difference }: Comparison): Hit[] {
  const [old, current] = [before.units.get(label), after.units.get(label)];
  const hits = difference.hits(current?.footprint, old?.footprint);
  const isRedefined =
    old && current ? entryOf(old, before) !== entryOf(current, after) : hits.length === 0 && old !== current;
  const projects = difference.paths.find(({ path }) => path === after.projects.name || path === before.projects.name);
  return isRedefined && projects ? [...hits, { path: projects.path, via: [] }] : hits;
}

/** A parent turns into a unit when its last child goes, and back with its first. Neither deploys anything. */
export function isIdleParent(unit: Unit, own: Inventory, other: Inventory): boolean {
  if (unit.configPath === undefined || other.units.has(unit.ref.label)) return false;
  const config = own.discovered.get(unit.configPath);
  return config !== undefined && other.parents.has(unit.configPath) && !hasModule(own.tree, config);
}

/** What `projects.yml` says of a unit. */
function entryOf({ ref, dependsOn, watch }: Unit, { respelled }: Inventory): string {
  return JSON.stringify([respelled.toSorted(), ref.kind === "plain" && [ref, dependsOn.toSorted(), watch?.toSorted()]]);
}
