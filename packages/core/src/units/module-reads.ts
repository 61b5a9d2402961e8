import { basename, resolve } from "node:path/posix";
import { type Attribute, type Block, type Expression, staticPath, walk } from "../hcl/ast.ts";
import type { HclError } from "../hcl/diagnostics.ts";
import type { Scope } from "../hcl/scope.ts";
import { isUnknown, type Value } from "../hcl/values.ts";
import { byPrecedence, localOf, type ModuleFile, moduleFileNames, parseModuleFile } from "../terraform/module-files.ts";
import { noteCommandReads } from "../terraform/scripts/command-reads.ts";
import type { CommandReader } from "../terraform/scripts/commands.ts";
import { FILE_URL } from "../terraform/scripts/mentions.ts";
import { noteWithAnyValues } from "../terragrunt/eval/any-value.ts";
import { configFileIn } from "../terragrunt/parse/config-files.ts";
import { getOrAdd } from "../text/maps.ts";
import { folderOf } from "../text/paths.ts";
import { RecordingTree } from "../tree/recording-tree.ts";
import { realPath } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { type Area, areaBelow, areaOfReads, type FootprintPart } from "./footprint.ts";
import { instancesOf, type ModuleUse, moduleScope, valueIn } from "./module-scope.ts";
import { noteMentions, textsOfExpression } from "./path-mentions.ts";
import { PlanTimePaths } from "./plan-time-paths.ts";
import { isRemoteState } from "./remote-states.ts";

export const FILE_FUNCTION = /^(core::)?(file|templatefile)/;
export const PATH_ARGUMENT =
  /(^|_)(paths?|files?|filename|dockerfile|dir|directory|folder|source|chart|context|command|program|scripts?)$/;
/** Arguments that take a whole directory, even one that holds the module itself. */
const PACKED_ARGUMENT = /^(source_dir|source_path|context|chart)$/;
const LOCAL_SOURCE = /^(\.\.?([/\\]|$)|\/)/;
/** Prose and the dot files of editors and linters, unless something reads them by name. */
const INERT = /\.md$|^(README|LICEN[CS]E|CHANGELOG|CODEOWNERS)(\.txt)?$|^\.(?!terraform\.lock\.hcl$)/i;

/** A unit's root module. */
export interface RootModule extends Pick<ModuleUse, "directory" | "workspace" | "argument"> {
  /** Files that are laid over the directory's own: the unit's, and those that it generates. */
  readonly overlay: readonly ModuleFile[];
}

export interface ModuleReads {
  readonly footprint: FootprintPart[];
  readonly errors: Set<HclError>;
  /** Each `terraform_remote_state` block, in each use of its module. */
  readonly remoteStates: { readonly block: Block; readonly use: ModuleUse }[];
}

interface Walk extends ModuleReads {
  /** Modules whose reads depend on no argument, so that a second call adds nothing. */
  readonly settled: Set<string>;
  readonly planTime: PlanTimePaths;
}

/** A block, cut down to what may lead to a path. */
interface PathBlock {
  readonly block: Block;
  readonly attributes: readonly Attribute[];
  readonly nested: readonly PathBlock[];
}

/** Follows the modules of one tree, and the files that they read. Each file is parsed once. */
export class ModuleReader {
  readonly #tree: SourceTree;
  readonly #commands: CommandReader | undefined;
  readonly #files = new Map<string, readonly ModuleFile[]>();
  readonly #generated = new Map<string, ModuleFile>();
  readonly #areas = new Map<string, Area>();
  readonly #pathBlocks = new WeakMap<ModuleFile, readonly PathBlock[]>();

  /** With `commands`, what the program of an `external` data source names counts as read. */
  constructor(tree: SourceTree, commands?: CommandReader) {
    this.#tree = tree;
    this.#commands = commands;
  }

  filesIn(directory: string): readonly ModuleFile[] {
    return getOrAdd(this.#files, directory, () =>
      byPrecedence(
        moduleFileNames(this.#tree, directory).map((name) =>
          parseModuleFile(directory, name, this.#tree.read(`${directory}/${name}`) ?? ""),
        ),
      ),
    );
  }

  /** The root module's files as the tool sees them. */
  filesOf({ directory, overlay }: Pick<RootModule, "directory" | "overlay">): readonly ModuleFile[] {
    const kept = this.filesIn(directory).filter(({ name }) => !overlay.some((file) => file.name === name));
    return [...kept, ...overlay];
  }

  /** Many units generate the same text. One that does not parse may only lack a part that is unknown here. */
  generated(name: string, contents: string): ModuleFile {
    const key = `${name}/${contents}`;
    return getOrAdd(this.#generated, key, () => {
      const { blocks, error } = parseModuleFile(".", name, contents);
      return { name, blocks, isUnparsed: error !== undefined };
    });
  }

  read(roots: readonly RootModule[]): ModuleReads {
    const found: ModuleReads = { footprint: [], errors: new Set(), remoteStates: [] };
    const { footprint, errors, remoteStates } = found;
    for (const root of roots) {
      const { directory, workspace, argument } = root;
      const use = { directory, workspace, argument, files: this.filesOf(root), rootDirectory: directory };
      const planTime = new PlanTimePaths();
      this.#visit(use, [], { footprint, errors, remoteStates, settled: new Set(), planTime });
      footprint.push(...planTime.footprint(this.#tree));
    }
    return found;
  }

  /** For roots whose inputs may have any value. Faults do not count, since no job need ever see them. */
  readWithAnyValues(roots: readonly RootModule[], home: string): FootprintPart[] {
    if (roots.length === 0) return [];
    return this.read(roots).footprint.map(({ area, via }) => {
      if (area.kind !== undefined) return { area, via };
      const reads = new RecordingTree(this.#tree);
      noteWithAnyValues(reads, area.reads, home);
      return { area: areaOfReads(reads), via };
    });
  }

  #visit(use: ModuleUse, callers: readonly string[], found: Walk): void {
    found.footprint.push({ area: this.#areaOf(use.directory), via: callers });
    found.planTime.add(use, callers);
    for (const { error } of use.files) if (error) found.errors.add(error);
    const pathBlocks = use.files.flatMap((file) => this.#pathBlocksOf(file, use.files));
    if (pathBlocks.length === 0) return;

    const via = [use.directory, ...callers];
    const tree = new RecordingTree(this.#tree);
    const scope = moduleScope(use, tree, found.planTime);
    found.footprint.push({ area: areaOfReads(tree), via });
    for (const pathBlock of pathBlocks) {
      if (isRemoteState(pathBlock.block)) found.remoteStates.push({ block: pathBlock.block, use });
      const directories = pathBlock.block.type === "module" ? this.#calledBy(pathBlock.block, use, scope, tree) : [];
      // A local module says for itself what it does with the paths that it is given.
      follow(
        pathBlock,
        scope,
        directories.length > 0 || pathBlock.block.type === "locals"
          ? undefined
          : { tree, use, commands: this.#commands },
      );
      for (const directory of directories) {
        const real = realPath(this.#tree, directory);
        if (via.some((caller) => realPath(this.#tree, caller) === real)) continue;
        for (const given of argumentsOf(pathBlock.block, scope)) {
          if (found.settled.has(directory)) break;
          let isAsked = false;
          const remoteStates = found.remoteStates.length;
          const argument: ModuleUse["argument"] = (name) => {
            isAsked = true;
            return given(name);
          };
          this.#visit({ ...use, directory, files: this.filesIn(directory), argument }, via, found);
          // A remote state asks for its arguments only later.
          if (!isAsked && found.remoteStates.length === remoteStates) found.settled.add(directory);
        }
      }
    }
  }

  /** The directories that a module block may call. Behind a symlink, `..` starts at the link or at its target. */
  #calledBy(block: Block, caller: ModuleUse, scope: Scope, tree: RecordingTree): string[] {
    const source = valueIn(block.body.attributes.get("source")?.expression, scope);
    const starts = [caller.directory, realPath(this.#tree, caller.directory)];
    const directories = (isUnknown(source) ? (source.options ?? [source]) : [source]).flatMap((option) => {
      if (isUnknown(option) && LOCAL_SOURCE.test(option.prefix)) {
        tree.noteFolder(resolve(caller.directory, folderOf(option.prefix)));
      }
      if (typeof option !== "string" || !LOCAL_SOURCE.test(option)) return [];
      return starts.map((start) => resolve(start, option.replaceAll("\\", "/")));
    });
    return [...new Set(directories)];
  }

  /** A module holds what lies below it, short of other modules and units. */
  #areaOf(directory: string): Area {
    const isAnothers = (below: string): boolean =>
      moduleFileNames(this.#tree, below).length > 0 || configFileIn(this.#tree, below) !== undefined;
    return getOrAdd(this.#areas, directory, () => ({
      ...areaBelow(this.#tree, directory, isAnothers),
      kind: "module",
      isInert: (path: string): boolean => INERT.test(basename(path)),
    }));
  }

  #pathBlocksOf(file: ModuleFile, module: readonly ModuleFile[]): readonly PathBlock[] {
    return getOrAdd(this.#pathBlocks, file, () => file.blocks.flatMap((block) => pathBlocksIn(block, module)));
  }
}

function pathBlocksIn(block: Block, module: readonly ModuleFile[]): PathBlock[] {
  if (block.type === "variable" || block.type === "terraform") return [];
  const attributes = [...block.body.attributes.values()].filter(({ name, expression }) => {
    if (block.type === "module" && name === "source") return false;
    return (block.type !== "locals" && PATH_ARGUMENT.test(name)) || touchesPaths(expression, module, new Set());
  });
  const nested = block.body.blocks.flatMap((inner) => pathBlocksIn(inner, module));
  const matters = attributes.length + nested.length > 0 || block.type === "module" || isRemoteState(block);
  return matters ? [{ block, attributes, nested }] : [];
}

function touchesPaths(expression: Expression, module: readonly ModuleFile[], seen: Set<string>): boolean {
  let touches = false;
  walk(expression, (node) => {
    const [root, name] = staticPath(node) ?? [];
    if (root === "path" || (node.kind === "call" && FILE_FUNCTION.test(node.name))) touches = true;
    else if (node.kind === "literal") touches ||= typeof node.value === "string" && node.value.search(FILE_URL) === 0;
    else if (root === "local" && name !== undefined && !seen.has(name)) {
      const definition = localOf(module, name);
      touches ||= definition !== undefined && touchesPaths(definition, module, seen.add(name));
    }
    return !touches;
  });
  return touches;
}

/** Evaluates a block for what it reads, and with `mentions` also for the paths that it hands to a provider. */
function follow(
  pathBlock: PathBlock,
  scope: Scope,
  mentions: { tree: RecordingTree; use: ModuleUse; commands: CommandReader | undefined } | undefined,
): void {
  if (pathBlock.attributes.length + pathBlock.nested.length === 0) return;
  const forEach = pathBlock.attributes.find(({ name }) => name === "for_each");
  if (forEach) textsOfExpression(forEach.expression, scope);
  for (const instance of pathBlock.block.type === "locals" ? [scope] : instancesOf(pathBlock.block, scope)) {
    for (const { name, expression } of pathBlock.attributes.filter((attribute) => attribute !== forEach)) {
      const texts = textsOfExpression(expression, instance);
      if (!mentions) continue;
      const workingDirectory = PATH_ARGUMENT.test(name) ? scope.directory : undefined;
      const home = PACKED_ARGUMENT.test(name) ? undefined : mentions.use.directory;
      for (const text of texts) noteMentions(mentions.tree, text, { workingDirectory, home });
      const command = name === "program" ? texts : texts.filter((text) => text.search(FILE_URL) === 0);
      const bases = [scope.directory, mentions.use.directory];
      if (mentions.commands && command.length > 0)
        noteCommandReads(mentions.tree, mentions.commands.read(command, bases), bases);
    }
    for (const inner of pathBlock.nested) follow(inner, instance, mentions);
  }
}

/** The arguments of each instance of a module call. With no instance, the tool still loads the module. */
function argumentsOf(block: Block, scope: Scope): ModuleUse["argument"][] {
  const instances = instancesOf(block, scope);
  return (instances.length > 0 ? instances : [scope]).map((instance) => (name): Value | undefined => {
    const expression = block.body.attributes.get(name)?.expression;
    return expression && valueIn(expression, instance);
  });
}
