import { basename } from "node:path/posix";
import { fingerprint, isKnown, type Value } from "../hcl/values.ts";
import { moduleFileNames } from "../terraform/module-files.ts";
import type { DiscoveredUnit, Discoverer } from "../terragrunt/discover/discover.ts";
import { dependencyEdges, directoryAt } from "../terragrunt/eval/edges.ts";
import { collecting } from "../terragrunt/eval/evaluation.ts";
import type { Section } from "../terragrunt/eval/section.ts";
import { type Reads, RecordingTree } from "../tree/recording-tree.ts";
import { fromRoot, isAtOrBelow, realPath } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { areaBelow } from "./footprint.ts";
import { type GivenVariables, givenVariables } from "./given-variables.ts";
import type { RootModule } from "./module-reads.ts";
import { noteMentions, textsOf } from "./path-mentions.ts";
import { assignedValue, backendState, type Definition, type InventoryContext } from "./unit-definition.ts";

/** The configuration files that others include, and that have no module of their own. */
export function includeOnlyParents(
  configs: readonly DiscoveredUnit[],
  { tree, discoverer }: Pick<InventoryContext, "tree" | "discoverer">,
): Set<string> {
  const included = new Set(configs.flatMap(({ includes }) => includes));
  const sources = new Set(configs.flatMap(({ possibleModules }) => possibleModules));
  const childrenOf = (path: string): DiscoveredUnit[] => configs.filter(({ includes }) => includes.includes(path));
  const inheritsSource = ({ configPath }: DiscoveredUnit): boolean =>
    collecting([], () => discoverer.open(configPath).own.root.blocks("terraform")[0]?.value("source")) === undefined;
  // A module is the children's when they name the parent's directory, or when each gets another address from it.
  const lendsModule = ({ source, directory, configPath }: DiscoveredUnit): boolean => {
    if (source.kind !== "remote") return source.kind === "none" && sources.has(directory);
    return childrenOf(configPath).some((child) => sourceOf(child) !== source.url && inheritsSource(child));
  };
  // So is one source for all the units below, as in `app/terragrunt.hcl` over `app/dev` and `app/prod`.
  const needed = new Set(configs.flatMap(({ dependencies }) => dependencies));
  const isTemplate = ({ directory, configPath }: DiscoveredUnit): boolean =>
    !needed.has(directory) &&
    moduleFileNames(tree, directory).length === 0 &&
    childrenOf(configPath).every((child) => isAtOrBelow(child.directory, directory) && inheritsSource(child));
  const parents = configs.filter(
    (config) =>
      included.has(config.configPath) && (!hasModule(tree, config) || lendsModule(config) || isTemplate(config)),
  );
  return new Set(parents.map(({ configPath }) => configPath));
}

function sourceOf({ source }: DiscoveredUnit): string | undefined {
  if (source.kind === "local") return source.directory;
  return source.kind === "remote" ? source.url : undefined;
}

/**
 * A parent's `.tf` files may be templates that it reads for its children. Its source may be theirs too, and then it
 * leads nowhere, or the parent cannot be evaluated alone.
 */
export function hasModule(tree: SourceTree, { source, directory, reads, errors }: DiscoveredUnit): boolean {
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
  const generated = config.generated.map(({ path, contents }) => modules.generated(basename(path), contents));
  const overlay = [...modules.filesIn(directory), ...generated];
  const rootModules = modulesOf(config, tree).map(
    (module): RootModule => ({
      directory: module,
      overlay,
      workspace: undefined,
      argument: (name) =>
        assignedValue(name, { directories: [module, directory], named: config.varFiles }, context) ??
        given().named.get(name) ??
        given().others,
    }),
  );

  const isOpaque = source.kind !== "none" && !(source.kind === "local" && modules.filesIn(source.directory).length > 0);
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
    reads: isOpaque ? [config.reads, pathsAmong(given().named, directory, tree)] : [config.reads],
    rootModules,
    source: sourceOf(config),
    preventDestroy: config.preventDestroy,
    errors: config.errors,
    state: () => config.stateIdentity ?? (rootModules[0] && backendState(rootModules[0], directory, context)),
    stateOverrides: () => stateOverrides(config, discoverer) ?? label,
  };
}

/** The settings that choose a workspace or change the backend at run time. Undefined when they are not known. */
function stateOverrides({ configPath, stateIdentity }: DiscoveredUnit, discoverer: Discoverer): string | undefined {
  const { merged } = discoverer.open(configPath);
  return collecting([], () => {
    if (stateIdentity === undefined && merged.blocks("remote_state").length > 0) return undefined;
    const blocks = (type: string): Section[] => merged.blocks("terraform").flatMap((block) => block.blocks(type));
    const settings = [
      ...blocks("extra_arguments").flatMap((block) => [block.value("env_vars"), block.value("arguments")]),
      ...[...blocks("before_hook"), ...blocks("after_hook")].map((block) => block.value("execute")),
    ].flatMap((value) => (value !== undefined && /workspace|backend-config/i.test(fingerprint(value)) ? [value] : []));
    return settings.every(isKnown) ? settings.map(fingerprint).join() : undefined;
  });
}

/** The directories that may be the unit's root module. With a remote source, its own files are all that can be seen. */
function modulesOf({ source, possibleModules, directory, reads }: DiscoveredUnit, tree: SourceTree): readonly string[] {
  if (source.kind === "local") return possibleModules;
  // What is known of a partly known source is among the folders that the unit reads.
  const folders = source.kind === "unknown" && possibleModules.length === 0 ? [...reads.folders] : [];
  const below = folders.flatMap((folder) => areaBelow(tree, folder, () => false).directories);
  return [directory, ...possibleModules, ...below.filter((module) => moduleFileNames(tree, module).length > 0)];
}

/** A module that cannot be seen from here may read any path that it is given. */
function pathsAmong(inputs: ReadonlyMap<string, Value>, home: string, tree: SourceTree): Reads {
  const reads = new RecordingTree(tree);
  for (const text of [...inputs.values()].flatMap(textsOf)) noteMentions(reads, text, { home });
  return reads;
}
