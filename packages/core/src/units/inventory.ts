import { dirname } from "node:path/posix";
import type { HclError } from "../hcl/diagnostics.ts";
import type { PlainRef } from "../stored/unit.ts";
import { moduleFileNames } from "../terraform/module-files.ts";
import { CommandReader } from "../terraform/scripts/commands.ts";
import { createDiscoverer, type DiscoveredUnit } from "../terragrunt/discover/discover.ts";
import type { Invocation } from "../terragrunt/eval/host.ts";
import { configFileIn, findConfigFiles } from "../terragrunt/parse/config-files.ts";
import type { StackTree } from "../terragrunt/stacks/stack-tree.ts";
import { append, getOrAdd } from "../text/maps.ts";
import { splitPairs } from "../text/pairs.ts";
import { parentOf } from "../text/paths.ts";
import { absolute, fromRoot, realPath, subtreeMatcher } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { spelledAs } from "./extra-env.ts";
import { type Area, areaBelow, areaOfReads, type Footprint, type FootprintPart } from "./footprint.ts";
import { originAdder } from "./generated-units.ts";
import { expandProjects, type ListedProject, type PlainProject } from "./listed-projects.ts";
import { LiveStacks } from "./live-stacks.ts";
import { ModuleReader, type ModuleReads } from "./module-reads.ts";
import { declaredOutputs, remoteOutputsRead } from "./output-names.ts";
import { findBackendDirectories, plainDefinition } from "./plain-units.ts";
import type { ProjectsFile } from "./projects-file.ts";
import { type RemoteState, remoteStateAddresses } from "./remote-states.ts";
import { stageFileMatcher } from "./stage-files.ts";
import { includeOnlyParents, terragruntDefinition } from "./terragrunt-units.ts";
import type { Definition, InventoryContext } from "./unit-definition.ts";

const DIRECTLY: FootprintPart["via"] = [];

/** A unit with all that it reads. */
export interface Unit extends Definition {
  readonly footprint: Footprint;
  /** Faults in its modules. Unlike `errors`, the tool would report them too. */
  readonly moduleErrors: readonly HclError[];
  /** What its `terraform_remote_state` blocks read, in its local modules too. */
  remoteStates(): RemoteState[];
  /** The names of the outputs that it reads through them. Undefined when they cannot be told. */
  remoteOutputsRead(): string[] | undefined;
  /** The names of its own outputs, if they can be told. */
  declaredOutputs(): string[] | undefined;
}

/** The units of one tree. */
export interface Inventory {
  /** With its stacks expanded. */
  readonly tree: StackTree;
  readonly stacks: LiveStacks;
  readonly modules: ModuleReader;
  readonly commands: CommandReader;
  readonly projects: ProjectsFile;
  /** What the entries under `projects` stand for, be it there or not. */
  readonly listed: readonly ListedProject[];
  /** The variables that `extra_env` adds. */
  readonly respelled: readonly string[];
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
  return inventoryOf(liveStacksOf(tree, projects, options.env), projects, options);
}

export function liveStacksOf(tree: SourceTree, projects: ProjectsFile, env: InventoryOptions["env"]): LiveStacks {
  return new LiveStacks(tree, projects, invocationIn({ ...env, ...spelledAs(projects.values.extra_env, env) }));
}

export function invocationIn(env: InventoryOptions["env"]): Partial<Invocation> {
  return { env, command: "plan", features: splitPairs(env.TG_FEATURE).pairs };
}

export function inventoryOf(stacks: LiveStacks, projects: ProjectsFile, options: InventoryOptions): Inventory {
  const { tree } = stacks;
  const { terragrunt, projects: entries, extra_env } = projects.values;
  const respelled = spelledAs(extra_env, options.env);
  const env = { ...options.env, ...respelled };
  const commands = new CommandReader(tree);
  const discoverer = createDiscoverer(tree, invocationIn(env), commands);
  const context: InventoryContext = { tree, env, discoverer, modules: new ModuleReader(tree, commands) };
  const searched = realPath(tree, absolute(tree, terragrunt.root));
  const isExcluded = subtreeMatcher(terragrunt.exclude);

  const configs = findConfigFiles(tree, searched)
    .units.filter((path) => !stacks.isTemplate(parentOf(path)))
    .map((configPath) => options.unchanged?.(configPath) ?? discoverer.discover(configPath));
  const parents = includeOnlyParents(configs, context);
  const withOrigin = originAdder(tree);
  const terragruntUnits = configs
    .filter(({ configPath }) => !parents.has(configPath) && !isExcluded(fromRoot(tree, configPath)))
    .map((config) => withOrigin(terragruntDefinition(config, context)));

  const sources = new Set(configs.flatMap(({ possibleModules }) => possibleModules.map((dir) => realPath(tree, dir))));
  const withBackend = findBackendDirectories(searched, context).filter(
    ({ directory }) => !sources.has(directory) && !stacks.isSource(directory),
  );
  const found = withBackend.map(({ directory }) => unlisted(fromRoot(tree, directory)));
  const listed = expandProjects(entries ?? [], (dir) => isExcluded(dir) || sources.has(absolute(tree, dir)), context);
  const plainUnits = (entries ? listed : found.filter(({ ref }) => !isExcluded(ref.dir)))
    .filter(({ ref }) => moduleFileNames(tree, absolute(tree, ref.dir)).length > 0)
    .map((project) => withOrigin(plainDefinition(project, context)));

  const modules = new Map(
    [...plainUnits, ...terragruntUnits].map((unit) => [unit, context.modules.read(unit.rootModules)]),
  );
  const partial = withBackend.filter(({ isPartial }) => isPartial).map(({ directory }) => directory);
  const matched = listed.filter(({ mayBeModule }) => mayBeModule).map(({ ref }) => absolute(tree, ref.dir));
  const shared = new Set(
    entries ? sharedModules(matched, modules, new Set()) : sharedModules(partial, modules, sources),
  );
  const roots = new Set([...withBackend, ...plainUnits].map(({ directory }) => directory));
  const isUnit = (directory: string): boolean =>
    (roots.has(directory) && !shared.has(directory)) || configFileIn(tree, directory) !== undefined;

  const complete = completer(context, isUnit, listed);
  const units = [...modules].filter(([{ directory }]) => !shared.has(directory)).map((pair) => complete(...pair));
  return {
    tree,
    stacks,
    modules: context.modules,
    commands,
    projects,
    listed,
    respelled: Object.keys(respelled),
    units: new Map(units.map((unit) => [unit.ref.label, unit])),
    discovered: new Map(configs.map((config) => [config.configPath, config])),
    parents,
    isExcluded,
  };
}

function unlisted(dir: string): PlainProject {
  return { ref: { kind: "plain", label: dir, dir, varFiles: [] }, dependsOn: [], watch: [] };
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
  { tree, env, modules: reader }: InventoryContext,
  isUnit: (directory: string) => boolean,
  listed: readonly ListedProject[],
): (definition: Definition, modules: ModuleReads) => Unit {
  const wholeFolders = new Map<string, Area>();
  const wholeFolder = (folder: string): Area =>
    getOrAdd(wholeFolders, folder, () => areaBelow(tree, folder, () => false));
  const stages = new Map<string, PlainRef[]>();
  for (const { ref } of listed) append(stages, ref.dir, ref);
  const stageFiles = new Map(Array.from(stages, ([dir, refs]) => [dir, stageFileMatcher(refs, tree)]));
  return (definition, modules) => {
    const { reads, directories } = areaBelow(tree, definition.directory, isUnit);
    const isStageFile = stageFiles.get(definition.ref.dir);
    const withoutStageFiles = (part: FootprintPart): FootprintPart => {
      const { area, via } = part;
      if (!isStageFile || area.directories[0] !== directories[0]) return part;
      return { area: { ...area, isInert: (path) => isStageFile(path) || (area.isInert?.(path) ?? false) }, via };
    };
    const footprint = [withoutStageFiles({ area: { kind: "folder", reads, directories }, via: DIRECTLY })].concat(
      definition.reads.map((each) => ({ area: areaOfReads(each), via: DIRECTLY })),
      definition.areas.map((area) => ({ area, via: DIRECTLY })),
      modules.footprint.map(withoutStageFiles),
      reader.readWithAnyValues(definition.variedModules?.() ?? [], definition.directory),
    );
    const folders: FootprintPart[] = [];
    for (const { area, via } of footprint) {
      for (const folder of area.reads.folders) folders.push({ area: wholeFolder(folder), via });
    }
    const remoteStates = (): RemoteState[] =>
      modules.remoteStates.flatMap(({ block, use }) =>
        remoteStateAddresses(block, use, { tree, env: definition.env ?? env }),
      );
    return {
      ...definition,
      footprint: footprint.concat(folders),
      moduleErrors: [...modules.errors],
      remoteStates,
      remoteOutputsRead: () => remoteOutputsRead([...new Set(modules.remoteStates.flatMap(({ use }) => use.files))]),
      declaredOutputs: () =>
        definition.isOpaque
          ? undefined
          : declaredOutputs(definition.rootModules.flatMap((root) => reader.filesOf(root))),
    };
  };
}
