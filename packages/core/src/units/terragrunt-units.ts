import { basename } from "node:path/posix";
import type { Value } from "../hcl/values.ts";
import type { DiscoveredUnit } from "../terragrunt/discover.ts";
import { moduleFileNames } from "./module-files.ts";
import type { RootModule } from "./module-reads.ts";
import { noteMentions, textsOf } from "./path-mentions.ts";
import { type Reads, RecordingTree } from "./recording-tree.ts";
import { fromRoot, isAtOrBelow, realPath } from "./repository-paths.ts";
import type { SourceTree } from "./source-tree.ts";
import { assignedValue, backendState, type Definition, type Surroundings } from "./unit-definition.ts";

/** The configuration files that others include, and that have no module of their own. */
export function mereParents(tree: SourceTree, configs: readonly DiscoveredUnit[]): Set<string> {
  const included = new Set(configs.flatMap(({ includes }) => includes));
  const parents = configs.filter((config) => included.has(config.configPath) && !hasModule(tree, config));
  return new Set(parents.map(({ configPath }) => configPath));
}

/** A parent's source that is built from its child's path leads nowhere when the parent stands alone. */
export function hasModule(tree: SourceTree, { source, directory }: DiscoveredUnit): boolean {
  if (source.kind === "remote" || moduleFileNames(tree, directory).length > 0) return true;
  return source.kind === "local" && moduleFileNames(tree, source.directory).length > 0;
}

export function terragruntDefinition(config: DiscoveredUnit, around: Surroundings): Definition {
  const { tree, discoverer, modules } = around;
  const { directory, source, possibleModules } = config;
  const label = fromRoot(tree, directory);
  const labelsOf = (directories: readonly string[]): string[] =>
    directories
      .map((dependency) => realPath(tree, dependency))
      .filter((dependency) => isAtOrBelow(dependency, tree.root))
      .map((dependency) => fromRoot(tree, dependency));

  let evaluated: ReadonlyMap<string, Value> | undefined;
  const inputs = (): ReadonlyMap<string, Value> => {
    evaluated ??= discoverer.inputs(config.configPath);
    return evaluated;
  };
  const generated = config.generated.map(({ path, contents }) => modules.generated(basename(path), contents));
  const overlay = [...modules.filesIn(directory), ...generated];
  const isLocal = source.kind === "local";
  const rootModules = (isLocal ? possibleModules : [...possibleModules, directory]).map(
    (module): RootModule => ({
      directory: module,
      overlay,
      workspace: undefined,
      argument: (name) =>
        assignedValue(name, { directories: [module, directory], named: config.varFiles }, around) ?? inputs().get(name),
    }),
  );

  const isOpaque = source.kind !== "none" && !(isLocal && tree.covers(source.directory));
  return {
    ref: { kind: "terragrunt", label, dir: label },
    directory,
    configPath: config.configPath,
    dependsOn: labelsOf(config.dependencies),
    readsOutputsOf: labelsOf(config.indirectDependencies),
    reads: isOpaque ? [config.reads, pathsAmong(inputs(), directory, tree)] : [config.reads],
    rootModules,
    source: isLocal ? source.directory : source.kind === "remote" ? source.url : undefined,
    preventDestroy: config.preventDestroy,
    errors: config.errors,
    state: () => config.stateIdentity ?? (rootModules[0] && backendState(rootModules[0], directory, around)),
  };
}

/** A module that cannot be seen from here may read any path that it is given. */
function pathsAmong(inputs: ReadonlyMap<string, Value>, home: string, tree: SourceTree): Reads {
  const reads = new RecordingTree(tree);
  for (const text of [...inputs.values()].flatMap(textsOf)) noteMentions(reads, text, { home });
  return reads;
}
