import { HclError, type Range } from "../../hcl/diagnostics.ts";
import { isUnknown, list, type Value } from "../../hcl/values.ts";
import { parentOf, resolveFrom } from "../../text/paths.ts";
import type { SourceTree } from "../../tree/source-tree.ts";
import { stackFileOf } from "../parse/config-files.ts";
import type { MergeStrategy } from "../parse/schema.ts";
import { addFault, collecting, type Evaluation, type StackUnit } from "./evaluation.ts";
import { itemsOf, type Section } from "./section.ts";
import { undecided } from "./unknowns.ts";

/** The part of a configuration that its edges come from: each file as written, and all of them merged. */
interface UnitFiles {
  readonly directory: string;
  readonly evaluation: Evaluation;
  readonly own: { readonly root: Section };
  readonly autoinclude: { readonly root: Section } | undefined;
  readonly includes: readonly {
    readonly layer: { readonly root: Section };
    readonly strategy: MergeStrategy | "no_merge";
  }[];
  readonly merged: Section;
}

interface Edge {
  /** Absolute. A unit's directory or its configuration file, whichever was written. */
  readonly path: string;
  readonly range: Range;
}

/** One path as it is written, and the `dependency` block that gives it, if one does. */
interface Mention {
  readonly path: Value;
  readonly range: Range;
  readonly block?: Section;
}

/**
 * What a unit must wait for. As in Terragrunt, a `dependency` that is overridden under a shallow merge still orders
 * the two units. An edge that cannot be worked out is added to `faults`, and the others are still given.
 */
export function dependencyEdges(configuration: UnitFiles, faults: HclError[]): Edge[] {
  const ofBlock = (block: Section): Mention[] => {
    const path = collecting(faults, () => block.value("config_path") ?? "");
    return path === undefined ? [] : [{ path, range: block.rangeOf("config_path"), block }];
  };
  const ofEnabled = (block: Section): Mention[] =>
    collecting(faults, () => isEnabled(block)) === false ? [] : ofBlock(block);
  const ofFile = (file: Section): Mention[] | undefined => {
    let mentions = collecting(faults, () => listedIn(file));
    for (const block of file.blocks("dependency")) {
      mentions ??= [];
      mentions.push(...ofEnabled(block));
    }
    return mentions;
  };
  const { evaluation, merged, includes } = configuration;
  const inherits = includes.some(
    ({ layer: { root } }) => root.blocks("dependency").length + root.blocks("dependencies").length > 0,
  );
  const mentions = inherits
    ? [...inherit(configuration, ofFile, ofBlock), ...merged.blocks("dependency").flatMap(ofEnabled)]
    : (ofOwnFiles(configuration, ofFile) ?? []);

  const edges = new Map<string, Edge>();
  for (const { path, range, block } of mentions) {
    if (isUnknown(path)) addFault(faults, undecided("which unit this depends on", path, range));
    if (path === "" && block && merged.blocks("dependency").includes(block)) {
      addFault(faults, emptyPath(range));
    }
    for (const option of isUnknown(path) ? (path.options ?? []) : [path]) {
      if (typeof option !== "string" || option === "") continue;
      const absolute = resolveFrom(configuration.directory, option);
      const units = collecting(faults, () => stackUnitsAt(absolute, evaluation) ?? [{ directory: absolute }]) ?? [];
      for (const { directory } of units) if (!edges.has(directory)) edges.set(directory, { path: directory, range });
    }
  }
  return [...edges.values()];
}

/** The units of the stack that a dependency's path names, if it names one. */
export function stackUnitsAt(path: string, evaluation: Evaluation): StackUnit[] | undefined {
  const { tree, stacks } = evaluation.shared;
  const file = stackFileOf(tree, path);
  return file === undefined ? undefined : stacks.units(file, evaluation);
}

function ofOwnFiles(
  { own, autoinclude }: UnitFiles,
  ofFile: (file: Section) => Mention[] | undefined,
): Mention[] | undefined {
  const [mentions, added] = [ofFile(own.root), autoinclude && ofFile(autoinclude.root)];
  return added ? [...(mentions ?? []), ...added] : mentions;
}

function isEnabled(block: Section): boolean {
  const enabled = block.value("enabled");
  if (isUnknown(enabled)) throw undecided("whether this dependency is enabled", enabled, block.rangeOf("enabled"));
  return enabled !== false;
}

function listedIn(file: Section): Mention[] | undefined {
  const block = file.blocks("dependencies")[0];
  return block && itemsOf(block.value("paths")).map((path) => ({ path, range: block.rangeOf("paths") }));
}

/** Terragrunt's merge of the list of dependencies, which follows neither strategy's usual rule. */
function inherit(
  files: UnitFiles,
  ofFile: (file: Section) => Mention[] | undefined,
  ofBlock: (block: Section) => Mention[],
): Mention[] {
  const { own, autoinclude, includes } = files;
  let mentions = ofOwnFiles(files, ofFile);
  const ownBlocks = [own, autoinclude].flatMap((file) => file?.root.blocks("dependency") ?? []);
  const overriding = new Set(ownBlocks.map(({ name }) => name));
  for (const { layer, strategy } of includes.toReversed()) {
    if (strategy === "no_merge") continue;
    const inherited = ofFile(layer.root);
    const blocks = layer.root.blocks("dependency");
    if (mentions === undefined || inherited === undefined) mentions ??= inherited;
    else if (strategy === "shallow") mentions = [...inherited, ...without(mentions, inherited)];
    else {
      const kept = blocks.filter(({ name }) => !overriding.has(name)).flatMap(ofBlock);
      mentions = [...kept, ...without(inherited, blocks.flatMap(ofBlock)), ...mentions];
    }
    for (const { name } of blocks) overriding.add(name);
  }
  return mentions ?? [];
}

function without(mentions: readonly Mention[], others: readonly Mention[]): Mention[] {
  return mentions.filter(({ path }) => !others.some((other) => other.path === path));
}

/** The `paths` of the `dependencies` block in a rendered configuration. */
export function renderedPaths(file: Section, configuration: UnitFiles): Value {
  const ofBlock = (block: Section): Mention[] => [
    { path: block.value("config_path") ?? "", range: block.rangeOf("config_path") },
  ];
  const mentions = file === configuration.merged ? inherit(configuration, listedIn, ofBlock) : (listedIn(file) ?? []);
  return list(
    mentions.map(({ path }) => path),
    "string",
  );
}

/** The directory of the unit that an edge points to. */
export function directoryAt(tree: SourceTree, path: string): string {
  return /\.(hcl|json)$/.test(path) && tree.kind(path) !== "directory" ? parentOf(path) : path;
}

export function emptyPath(range: Range): HclError {
  return new HclError({
    range,
    summary: "config_path is empty",
    fix: "Give the dependency's path, or set enabled = false.",
  });
}

export function missingUnit(path: string, range: Range): HclError {
  return new HclError({
    range,
    summary: `There is no unit at ${path}`,
    fix: "Correct the path, or remove the dependency.",
  });
}
