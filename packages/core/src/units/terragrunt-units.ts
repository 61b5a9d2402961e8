import { basename } from "node:path/posix";
import type { Value } from "../hcl/values.ts";
import { type ModuleFile, moduleFileNames } from "../terraform/module-files.ts";
import type { DiscoveredUnit, UnitOutline } from "../terragrunt/discover/discover.ts";
import { noteWithAnyValues } from "../terragrunt/eval/any-value.ts";
import { dependencyEdges, directoryAt } from "../terragrunt/eval/edges.ts";
import { collecting } from "../terragrunt/eval/evaluation.ts";
import { type Reads, RecordingTree } from "../tree/recording-tree.ts";
import { fromRoot, isAtOrBelow, realPath } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { areaBelow } from "./footprint.ts";
import { type GivenVariables, givenVariables } from "./given-variables.ts";
import type { ModuleReader, RootModule } from "./module-reads.ts";
import { dependencyOutputsRead } from "./output-names.ts";
import { noteMentions, textsOf } from "./path-mentions.ts";
import { environmentReads, pinArea } from "./tool-reads.ts";
import { assignedValue, type Definition, type InventoryContext } from "./unit-definition.ts";
import { type StateSources, UNTOLD, unitState } from "./unit-state.ts";

/** The configuration files that others include, and that have no module of their own. */
export function includeOnlyParents(
  configs: readonly UnitOutline[],
  { tree, discoverer }: Pick<InventoryContext, "tree" | "discoverer">,
): Set<string> {
  const included = new Set(configs.flatMap(({ includes }) => includes));
  const sources = new Set(configs.flatMap(({ possibleModules }) => possibleModules));
  const childrenOf = (path: string): UnitOutline[] => configs.filter(({ includes }) => includes.includes(path));
  const inheritsSource = ({ configPath }: UnitOutline): boolean =>
    collecting([], () => discoverer.open(configPath).own.root.blocks("terraform")[0]?.value("source")) === undefined;
  // A module is the children's when they name the parent's directory, or when each gets another address from it.
  const lendsModule = ({ source, directory, configPath }: UnitOutline): boolean => {
    if (source.kind !== "remote") return source.kind === "none" && sources.has(directory);
    return childrenOf(configPath).some((child) => sourceOf(child) !== source.url && inheritsSource(child));
  };
  // So is one source for all the units below, as in `app/terragrunt.hcl` over `app/dev` and `app/prod`.
  const needed = new Set(configs.flatMap(({ dependencies }) => dependencies));
  const isTemplate = ({ directory, configPath }: UnitOutline): boolean =>
    !needed.has(directory) &&
    moduleFileNames(tree, directory).length === 0 &&
    childrenOf(configPath).every((child) => isAtOrBelow(child.directory, directory) && inheritsSource(child));
  const parents = configs.filter(
    (config) =>
      included.has(config.configPath) && (!hasModule(tree, config) || lendsModule(config) || isTemplate(config)),
  );
  return new Set(parents.map(({ configPath }) => configPath));
}

function sourceOf({ source }: UnitOutline): string | undefined {
  if (source.kind === "local") return source.directory;
  return source.kind === "remote" ? source.url : undefined;
}

/**
 * A parent's `.tf` files may be templates that it reads for its children. Its source may be theirs too, and then it
 * leads nowhere, or the parent cannot be evaluated alone.
 */
export function hasModule(tree: SourceTree, { source, directory, reads, errors }: UnitOutline): boolean {
  if (moduleFileNames(tree, directory).some((name) => !reads.files.has(`${directory}/${name}`))) return true;
  if (errors.length > 0) return false;
  return source.kind === "remote" || (source.kind === "local" && moduleFileNames(tree, source.directory).length > 0);
}

export function terragruntDefinition(config: DiscoveredUnit, context: InventoryContext): Definition {
  const { tree, discoverer, modules } = context;
  const { directory, source } = config;
  const label = fromRoot(tree, directory);
  const labelsOf = (directories: readonly string[]): string[] =>
    directories
      .map((dependency) => realPath(tree, dependency))
      .filter((dependency) => isAtOrBelow(dependency, tree.root))
      .map((dependency) => fromRoot(tree, dependency));

  let evaluated: GivenVariables | undefined;
  const given = (): GivenVariables => {
    evaluated ??= givenVariables(discoverer.open(config.configPath), tree);
    return evaluated;
  };
  let varied: GivenVariables | undefined;
  const givenAnywhere = (): GivenVariables => {
    varied ??= givenVariables(discoverer.open(config.configPath, "any-environment"), tree);
    return varied;
  };
  const rootModule = (module: string, variables: () => GivenVariables): RootModule => ({
    directory: module,
    overlay: overlayOn(module, config, modules),
    workspace: undefined,
    argument: (name) =>
      assignedValue(name, { directories: [module, directory], named: config.varFiles }, context) ??
      variables().named.get(name) ??
      variables().others,
  });
  const rootModules = modulesOf(config, tree).map((module) => rootModule(module, given));
  // A module that asked for no input builds no path from one.
  const variedModules = (): RootModule[] =>
    [...(evaluated ? rootModules.map((module) => module.directory) : []), ...(config.otherModules ?? [])].map(
      (module) => rootModule(module, givenAnywhere),
    );

  const isOpaque = source.kind !== "none" && !(source.kind === "local" && modules.filesIn(source.directory).length > 0);
  const [[root], terragrunt] = [rootModules, config.stateSettings];
  const sources: StateSources | undefined = root && terragrunt && { label, directory, root, isOpaque, terragrunt };
  const workingDirectories = [directory, ...rootModules.map((module) => module.directory)];
  const binary = (): string | undefined => {
    const named = collecting([], () => discoverer.open(config.configPath).merged.value("terraform_binary"));
    return context.env.TG_TF_PATH || (typeof named === "string" ? named : undefined);
  };
  return {
    ref: { kind: "terragrunt", label, dir: label },
    directory,
    configPath: config.configPath,
    dependsOn: labelsOf(config.dependencies),
    rangeOfDependency: (name) =>
      dependencyEdges(discoverer.open(config.configPath), []).find(
        ({ path }) => labelsOf([directoryAt(tree, path)])[0] === name,
      )?.range,
    readsOutputsOf: labelsOf(config.indirectDependencies),
    reads: [
      config.reads,
      ...(isOpaque ? [pathsAmong(given().named, directory, tree)] : []),
      ...(isOpaque && config.otherModules ? [variedPathsAmong(givenAnywhere().named, directory, tree)] : []),
      ...environmentReads(context.env, workingDirectories, tree),
      ...(terragrunt && Object.keys(terragrunt.env).length > 0
        ? environmentReads(terragrunt.env, workingDirectories, tree)
        : []),
    ],
    areas: [pinArea({ dir: label, isTerragrunt: true, binary })],
    rootModules,
    ...(config.otherModules && { variedModules }),
    source: sourceOf(config),
    preventDestroy: config.preventDestroy,
    errors: config.errors,
    outputSources: () => labelsOf(config.outputsRead),
    dependencyOutputsRead: () =>
      new Map(
        [...dependencyOutputsRead(config, tree)].flatMap(([source, names]) =>
          labelsOf([source]).map((label) => [label, names] as const),
        ),
      ),
    isOpaque,
    decrypted: config.decrypted,
    state: () => (sources ? unitState(sources, context) : UNTOLD),
  };
}

/** The unit's own files, and over them those that it generates. */
function overlayOn(module: string, { directory, generated }: DiscoveredUnit, modules: ModuleReader): ModuleFile[] {
  const own = modules.filesIn(directory);
  const exists = (path: string): boolean => [...own, ...modules.filesIn(module)].some(({ name }) => name === path);
  const written = generated
    .filter(({ path, keepsExisting }) => !(keepsExisting && exists(path)))
    .map(({ path, contents }) => modules.generated(basename(path), contents));
  return own.concat(written);
}

/** The directories that may be the unit's root module. With a remote source, its own files are all that can be seen. */
function modulesOf({ source, possibleModules, directory, reads }: DiscoveredUnit, tree: SourceTree): readonly string[] {
  if (source.kind === "local") return possibleModules;
  // What is known of a partly known source is among the folders that the unit reads.
  const folders = source.kind === "unknown" && possibleModules.length === 0 ? [...reads.folders] : [];
  const below = folders.flatMap((folder) => areaBelow(tree, folder, () => false).directories);
  return [directory, ...possibleModules, ...below.filter((module) => moduleFileNames(tree, module).length > 0)];
}

function variedPathsAmong(inputs: ReadonlyMap<string, Value>, home: string, tree: SourceTree): Reads {
  const reads = new RecordingTree(tree);
  noteWithAnyValues(reads, pathsAmong(inputs, home, tree), home);
  return reads;
}

/** A module that cannot be seen from here may read any path that it is given. */
function pathsAmong(inputs: ReadonlyMap<string, Value>, home: string, tree: SourceTree): Reads {
  const reads = new RecordingTree(tree);
  for (const text of [...inputs.values()].flatMap(textsOf)) noteMentions(reads, text, { home });
  return reads;
}
