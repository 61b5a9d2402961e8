import { dirname } from "node:path/posix";
import type { HclError } from "../hcl/diagnostics.ts";
import { moduleFileNames } from "../terraform/module-files.ts";
import { createDiscoverer, type DiscoveredUnit } from "../terragrunt/discover/discover.ts";
import { configFileIn, findConfigFiles } from "../terragrunt/parse/config-files.ts";
import { getOrAdd } from "../text/maps.ts";
import { absolute, fromRoot, realPath, subtreeMatcher } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { type Area, areaBelow, areaOfReads, type Footprint, type FootprintPart } from "./footprint.ts";
import { ModuleReader, type ModuleReads } from "./module-reads.ts";
import { findBackendDirectories, plainDefinition } from "./plain-units.ts";
import type { ProjectsFile } from "./projects-file.ts";
import type { Project } from "./projects-schema.ts";
import { type RemoteState, remoteStateAddresses } from "./remote-states.ts";
import { includeOnlyParents, terragruntDefinition } from "./terragrunt-units.ts";
import type { Definition, InventoryContext } from "./unit-definition.ts";

/** A unit with all that it reads. */
export interface Unit extends Definition {
  readonly footprint: Footprint;
  /** Faults in its modules. Unlike `errors`, the tool would report them too. */
  readonly moduleErrors: readonly HclError[];
  /** What its `terraform_remote_state` blocks read, in its local modules too. */
  remoteStates(): RemoteState[];
}

/** The units of one tree. */
export interface Inventory {
  readonly tree: SourceTree;
  readonly projects: ProjectsFile;
  readonly units: ReadonlyMap<string, Unit>;
  /** Every Terragrunt configuration that was evaluated, by its path, be it a unit or not. */
  readonly discovered: ReadonlyMap<string, DiscoveredUnit>;
  /** Those of them that only serve to be included. */
  readonly parents: ReadonlySet<string>;
  isExcluded(path: string): boolean;
}

export interface InventoryOptions {
  readonly env: InventoryContext["env"];
  /** A configuration's discovery in another tree, if it read nothing that differs in this one. */
  readonly unchanged?: ((configPath: string) => DiscoveredUnit | undefined) | undefined;
}

export function takeInventory(tree: SourceTree, projects: ProjectsFile, options: InventoryOptions): Inventory {
  const { terragrunt, projects: listed } = projects.values;
  const discoverer = createDiscoverer(tree, { env: options.env, command: "plan" });
  const context: InventoryContext = { tree, env: options.env, discoverer, modules: new ModuleReader(tree) };
  const searched = realPath(tree, absolute(tree, terragrunt.root));
  const isExcluded = subtreeMatcher(terragrunt.exclude);

  const configs = findConfigFiles(tree, searched).units.map(
    (configPath) => options.unchanged?.(configPath) ?? discoverer.discover(configPath),
  );
  const parents = includeOnlyParents(configs, context);
  const terragruntUnits = configs
    .filter(({ configPath }) => !parents.has(configPath) && !isExcluded(fromRoot(tree, configPath)))
    .map((config) => terragruntDefinition(config, context));

  const sources = new Set(configs.flatMap(({ possibleModules }) => possibleModules.map((dir) => realPath(tree, dir))));
  const withBackend = findBackendDirectories(searched, context).filter(({ directory }) => !sources.has(directory));
  const found = withBackend.map(({ directory }) => unlisted(fromRoot(tree, directory)));
  const plainUnits = (listed ?? found.filter(({ dir }) => !isExcluded(dir)))
    .filter(({ dir }) => moduleFileNames(tree, absolute(tree, dir)).length > 0)
    .map((project) => plainDefinition(project, context));

  const modules = new Map(
    [...plainUnits, ...terragruntUnits].map((unit) => [unit, context.modules.read(unit.rootModules)]),
  );
  const partial = withBackend.filter(({ isPartial }) => isPartial).map(({ directory }) => directory);
  const shared = new Set(listed ? [] : sharedModules(partial, modules, sources));
  const roots = new Set([...withBackend, ...plainUnits].map(({ directory }) => directory));
  const isUnit = (directory: string): boolean =>
    (roots.has(directory) && !shared.has(directory)) || configFileIn(tree, directory) !== undefined;

  const complete = completer(context, isUnit);
  const units = [...modules].filter(([{ directory }]) => !shared.has(directory)).map((pair) => complete(...pair));
  return {
    tree,
    projects,
    units: new Map(units.map((unit) => [unit.ref.label, unit])),
    discovered: new Map(configs.map((config) => [config.configPath, config])),
    parents,
    isExcluded,
  };
}

function unlisted(dir: string): Project {
  return { dir, label: dir, varFiles: [], backendConfig: undefined, dependsOn: [] };
}

/**
 * Modules written for Terragrunt often hold an empty `backend` block for it to fill in. Such a directory is no root
 * when a unit calls it, or when it stands among the sources of units.
 */
function sharedModules(
  candidates: readonly string[],
  modules: ReadonlyMap<Definition, ModuleReads>,
  sources: ReadonlySet<string>,
): string[] {
  if (candidates.length === 0) return [];
  const called = [...modules.values()].flatMap(({ footprint }) => footprint.filter(({ via }) => via.length > 0));
  const calledDirectories = new Set(called.map(({ area }) => area.directories[0]));
  const libraries = new Set([...sources].map(dirname));
  return candidates.filter((directory) => calledDirectories.has(directory) || libraries.has(dirname(directory)));
}

/** Adds a unit's own directory, and the targets of the symlinks in each folder that it reads whole. */
function completer(
  { tree, env }: InventoryContext,
  isUnit: (directory: string) => boolean,
): (definition: Definition, modules: ModuleReads) => Unit {
  const wholeFolders = new Map<string, Area>();
  const wholeFolder = (folder: string): Area =>
    getOrAdd(wholeFolders, folder, () => areaBelow(tree, folder, () => false));
  return (definition, modules) => {
    const footprint: FootprintPart[] = [
      { area: areaBelow(tree, definition.directory, isUnit), via: [] },
      ...definition.reads.map((reads) => ({ area: areaOfReads(reads), via: [] })),
      ...modules.footprint,
    ];
    const folders = footprint.flatMap(({ area, via }) =>
      [...area.reads.folders].map((folder) => ({ area: wholeFolder(folder), via })),
    );
    const remoteStates = (): RemoteState[] =>
      modules.remoteStates.flatMap(({ block, use }) => remoteStateAddresses(block, use, { tree, env }));
    return { ...definition, footprint: [...footprint, ...folders], moduleErrors: [...modules.errors], remoteStates };
  };
}
