import type { DiscoveredUnit } from "../terragrunt/discover/discover.ts";
import { VALUES_FILE } from "../terragrunt/parse/config-files.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { spelledAs } from "../units/extra-env.ts";
import { type Inventory, type InventoryOptions, inventoryOf, liveStacksOf, type Unit } from "../units/inventory.ts";
import type { LiveStacks } from "../units/live-stacks.ts";
import type { ProjectsFile } from "../units/projects-file.ts";
import { hasModule } from "../units/terragrunt-units.ts";
import type { ChangedPath } from "./changed-path.ts";
import type { Difference, Hit } from "./difference.ts";
import { differenceOf } from "./generated-changes.ts";

/** The units of two trees, and the paths that differ between them. */
export interface Comparison {
  readonly before: Inventory;
  readonly after: Inventory;
  readonly difference: Difference;
}

/** A second tree, with the paths in which git says that it differs from a first. */
interface OtherTree {
  readonly tree: SourceTree;
  readonly projects: ProjectsFile;
  readonly changes: readonly ChangedPath[];
}

type Env = InventoryOptions["env"];

export function compareWithEarlier(after: Inventory, earlier: OtherTree, env: Env): Comparison {
  const stacks = earlier.changes.length === 0 ? after.stacks : liveStacksOf(earlier.tree, earlier.projects, env);
  const difference = differenceOf(stacks.tree, after.tree, earlier.changes);
  return { before: inventoryBeside(after, stacks, earlier.projects, difference, env), after, difference };
}

export function compareWithLater(before: Inventory, later: OtherTree, env: Env): Comparison {
  const stacks = later.changes.length === 0 ? before.stacks : liveStacksOf(later.tree, later.projects, env);
  const difference = differenceOf(before.tree, stacks.tree, later.changes);
  return { before, after: inventoryBeside(before, stacks, later.projects, difference, env), difference };
}

/** The inventory of a second tree. An evaluation that read nothing that differs would only repeat itself. */
function inventoryBeside(
  known: Inventory,
  stacks: LiveStacks,
  projects: ProjectsFile,
  difference: Difference,
  env: Env,
): Inventory {
  if (stacks === known.stacks) return known;
  const respelled = Object.keys(spelledAs(projects.values.extra_env, env));
  if (respelled.join() !== known.respelled.join()) return inventoryOf(stacks, projects, { env });
  const unchanged = (configPath: string): DiscoveredUnit | undefined => {
    const discovered = known.discovered.get(configPath);
    return discovered && !difference.touches(discovered.reads) ? discovered : undefined;
  };
  return inventoryOf(stacks, projects, { env, unchanged });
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

/** A parent turns into a unit when its last child goes, and back with its first. It deploys nothing. */
export function isIdleParent(unit: Unit, own: Inventory, other: Inventory): boolean {
  if (unit.configPath === undefined || other.units.has(unit.ref.label)) return false;
  const config = own.discovered.get(unit.configPath);
  return config !== undefined && other.parents.has(unit.configPath) && !hasModule(own.tree, config);
}

/** For a unit of the later tree. A catalog's template only looks new once no stack uses it, or that catalog. */
export function isIdle(unit: Unit, after: Inventory, before: Inventory): boolean {
  if (isIdleParent(unit, after, before)) return true;
  const [{ directory }, { stacks }] = [unit, before];
  if (!stacks.isTemplate(directory) || !stacks.isInCatalog(directory)) return false;
  if (after.stacks.isListedAsUnit(directory) || !after.stacks.isInCatalog(directory)) return false;
  const gainsValues =
    after.tree.kind(`${directory}/${VALUES_FILE}`) && !before.tree.kind(`${directory}/${VALUES_FILE}`);
  return !gainsValues && (stacks.isSource(directory) || !after.stacks.isInUsedCatalog(directory));
}

/** What `projects.yml` says of a unit. */
function entryOf({ ref, dependsOn, watch }: Unit, { respelled }: Inventory): string {
  return JSON.stringify([respelled.toSorted(), ref.kind === "plain" && [ref, dependsOn.toSorted(), watch?.toSorted()]]);
}
