import { Buffer } from "node:buffer";
import { parentOf } from "../../text/paths.ts";
import { isAtOrBelow } from "../../tree/repository-paths.ts";
import type { SourceTree, TreeEntry } from "../../tree/source-tree.ts";
import type { Run, SharedContext } from "../eval/evaluation.ts";
import { FUNCTIONS } from "../eval/functions/table.ts";
import { A_PLAN, type Invocation } from "../eval/host.ts";
import { findConfigFiles, STACK_DIRECTORY, STACK_FILE } from "../parse/config-files.ts";
import { type GeneratingTree, ParseCache } from "../parse/parse-cache.ts";
import { type ParsedConfig, parseConfig } from "../parse/parse-config.ts";
import type { BlockSchema } from "../parse/schema.ts";
import type { Component, Stack } from "./component.ts";
import { Expansion } from "./expansion.ts";
import { STACK_READER } from "./reader.ts";
import type { Template } from "./template.ts";
import { textOf, WRITTEN_NAMES, wasGenerated } from "./written-files.ts";

export interface StackOptions {
  /** What `get_env` and the like see. */
  readonly invocation?: Partial<Invocation> | undefined;
  /** Without it no command runs, and whatever would need one is unknown. */
  readonly run?: Run | undefined;
  /** As if every block had `no_validation`. */
  readonly skipsValidation?: boolean | undefined;
}

export interface GeneratedFile {
  readonly component: Component;
  readonly name: string;
  /** The real file that it is a copy of. Undefined for the values and the autoinclude, which come from the block. */
  readonly template: Template | undefined;
}

interface Copy extends Template {
  readonly component: Component;
}

/** What makes up one directory. */
interface Folder {
  /** The folders that are copied here. The first that has a name wins. */
  readonly copies: readonly Copy[];
  /** False in the `.terragrunt-stack` of an expanded stack. */
  readonly showsBase: boolean;
  /** Where a symlink on the way leads. */
  readonly alias?: string;
}

const PLAIN: Folder = { copies: [], showsBase: true };
const NO_LINKS: readonly string[] = [];
const LOCK_FILE = ".terraform.lock.hcl";

/**
 * A tree as it would be once its stacks were generated. A stack is expanded when something in its folder is first
 * looked at. What lies in its `.terragrunt-stack` in the tree beneath does not show, apart from lock files.
 */
export class StackTree implements SourceTree, GeneratingTree {
  readonly root: string;
  readonly base: SourceTree;
  readonly #expansion: Expansion;
  /** Then no folder need be searched, or remembered. */
  readonly #hasNoStacks: boolean;
  readonly #folders = new Map<string, Folder>();
  /** The directories that were searched for a stack file. */
  readonly #searched = new Set<string>();
  /** One look at a path asks for its folder several times, and comparing a path costs less than hashing it. */
  #lastOpened: { readonly directory: string; readonly folder: Folder } | undefined;
  #isLeftAlone: (stackFile: string) => boolean = () => false;

  constructor(base: SourceTree, { invocation, run, skipsValidation = false }: StackOptions = {}) {
    this.root = base.root;
    this.base = base;
    this.#hasNoStacks = base.lacksName?.(STACK_FILE) ?? false;
    const parses = new ParseCache(this);
    const shared: SharedContext = {
      tree: this,
      invocation: run?.host ?? { ...A_PLAN, ...invocation },
      functions: FUNCTIONS,
      stacks: STACK_READER,
      run,
      parse: (path, schema) => parses.shared(path, schema),
      readConfigs: new Map(),
      searches: new Map(),
    };
    this.#expansion = new Expansion(base, shared, {
      templateAt: (directory) => this.templateAt(directory),
      skipsValidation,
      changed: () => {
        this.#folders.clear();
        this.#lastOpened = undefined;
      },
    });
  }

  get missing(): NonNullable<SourceTree["missing"]> {
    return this.base.missing ?? [];
  }

  /** The stack whose file lies in `directory`, committed or generated. */
  stackAt(directory: string): Stack | undefined {
    this.#open(directory);
    return this.#expansion.stacks.get(directory);
  }

  /** The committed stacks at or below `directory`. Each holds those that it generates. */
  stacksIn(directory: string): Stack[] {
    const found = findConfigFiles(this.base, directory).stacks.flatMap((path) => this.stackAt(parentOf(path)) ?? []);
    return found.filter(({ parent }) => parent === undefined);
  }

  /** The committed stacks that were expanded so far. */
  expanded(): Stack[] {
    return [...this.#expansion.stacks.values()].filter(({ parent }) => parent === undefined);
  }

  /** From now on these committed stack files are files like any other. */
  leaveAlone(isLeftAlone: (stackFile: string) => boolean): void {
    this.#isLeftAlone = isLeftAlone;
    for (const stack of this.expanded()) if (isLeftAlone(stack.file.path)) this.#expansion.forget(stack);
  }

  /** The innermost block whose source is copied to `directory`. */
  componentAt(directory: string): Component | undefined {
    return this.#folder(directory).copies[0]?.component;
  }

  /** What a directory is a copy of, or itself if it is real. */
  templateAt(directory: string): Template | undefined {
    const { copies, showsBase } = this.#folder(directory);
    const isReal = showsBase && this.base.kind(directory) === "directory";
    return copies[0] ?? (isReal ? { library: this.#expansion.repository, path: directory } : undefined);
  }

  generated(path: string): GeneratedFile | undefined {
    if (this.#hasNoStacks) return undefined;
    const folder = this.#open(parentOf(path));
    if (folder === PLAIN) return undefined;
    const name = nameOf(path);
    if (folder.alias !== undefined) return this.generated(`${folder.alias}/${name}`);
    const own = WRITTEN_NAMES.has(name) ? this.#expansion.components.get(parentOf(path)) : undefined;
    if (own?.writtenNames().includes(name)) return { component: own, name, template: undefined };
    const copy = folder.copies.find(({ library, path: from }) => library.entries(from).get(name)?.kind === "file");
    return (
      copy && { component: copy.component, name, template: { library: copy.library, path: `${copy.path}/${name}` } }
    );
  }

  /** The paths of the files that one block generates, without those of the blocks in it. */
  filesOf(component: Component): string[] {
    const { library } = component.source;
    const below = (from: string, to: string): string[] =>
      [...library.entries(from).values()].flatMap(({ name, kind }) =>
        kind === "file" ? `${to}/${name}` : below(`${from}/${name}`, `${to}/${name}`),
      );
    const written = component.writtenNames().map((name) => `${component.directory}/${name}`);
    const paths = new Set([...below(component.source.path, component.directory), ...written]);
    return [...paths].filter((path) => this.generated(path)?.component === component);
  }

  /** Whether the file that the tree beneath has at `path`, if it has one, is out of sight. */
  hides(path: string): boolean {
    return this.generated(path) !== undefined || !this.#showsBase(path);
  }

  kind(path: string): "file" | "directory" | undefined {
    if (this.#hasNoStacks) return this.base.kind(path);
    const folder = this.#open(parentOf(path));
    const { children, stacks } = this.#expansion;
    if (stacks.size === 0) return this.base.kind(path);
    const name = nameOf(path);
    if (folder.alias !== undefined) return this.kind(`${folder.alias}/${name}`);
    if (children.get(parentOf(path))?.has(name)) return "directory";
    if (this.generated(path)) return "file";
    if (folder.copies.some(({ library, path: from }) => library.entries(from).has(name))) return "directory";
    return this.#showsBase(path) ? this.base.kind(path) : undefined;
  }

  read(path: string): Uint8Array | undefined {
    const file = this.generated(path);
    if (file === undefined) return this.#showsBase(path) ? this.base.read(path) : undefined;
    const { component, name, template } = file;
    if (template === undefined) return Buffer.from(textOf(component.written(name)));
    return relocated(file) ?? template.library.tree.read(template.path);
  }

  mayHold(path: string, texts: readonly string[]): boolean {
    return this.hides(path) || (this.base.mayHold?.(path, texts) ?? true);
  }

  parsedAt(path: string, schema: BlockSchema): ParsedConfig | undefined {
    const file = this.generated(path);
    if (file?.template === undefined) return file?.component.written(file.name).parsed;
    const [{ library, path: from }, text] = [file.template, relocated(file)];
    return text ? parseConfig(from, text, schema) : library.parse(from, schema);
  }

  list(directory: string): readonly TreeEntry[] | undefined {
    const folder = this.#open(directory);
    const { children, stacks, components } = this.#expansion;
    if (folder.alias !== undefined) return this.list(folder.alias);
    if (folder === PLAIN && !children.has(directory) && !stacks.has(directory)) return this.base.list(directory);
    if (this.kind(directory) !== "directory") return undefined;
    const entries = new Map<string, TreeEntry>();
    for (const entry of this.base.list(directory) ?? []) {
      if (this.#showsBase(`${directory}/${entry.name}`)) entries.set(entry.name, entry);
    }
    for (const { library, path } of folder.copies.toReversed()) {
      for (const [name, entry] of library.entries(path)) entries.set(name, entry);
    }
    for (const name of components.get(directory)?.writtenNames() ?? []) entries.set(name, { name, kind: "file" });
    for (const name of children.get(directory) ?? []) entries.set(name, { name, kind: "directory" });
    return [...entries.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  links(path: string): readonly string[] {
    return this.#isReal(path) ? this.base.links(path) : NO_LINKS;
  }

  covers(path: string): boolean {
    return !this.#isReal(path) || this.base.covers(path);
  }

  #isReal(path: string): boolean {
    if (this.#hasNoStacks) return true;
    const folder = this.#open(parentOf(path));
    if (folder === PLAIN && this.#expansion.stacks.size === 0) return true;
    return folder.alias !== undefined || !this.hides(path);
  }

  #showsBase(path: string): boolean {
    if (this.#hasNoStacks) return true;
    const directory = parentOf(path);
    const folder = this.#open(directory);
    if (this.#expansion.stacks.size === 0) return true;
    const name = nameOf(path);
    if (folder.alias !== undefined) return this.#showsBase(`${folder.alias}/${name}`);
    if (!folder.showsBase) return name === LOCK_FILE && folder.copies.length > 0;
    if (name === STACK_DIRECTORY) return !this.#expansion.stacks.has(directory);
    // A no-dot folder holds the user's own files too, but not what an earlier generation wrote.
    if (!WRITTEN_NAMES.has(name) || !this.#expansion.components.has(directory)) return true;
    const bytes = this.base.read(path);
    return bytes === undefined || !wasGenerated(bytes);
  }

  /** A folder whose entries can be told, since its own stack is expanded too. */
  #open(directory: string): Folder {
    if (this.#hasNoStacks) return PLAIN;
    if (directory === this.#lastOpened?.directory) return this.#lastOpened.folder;
    if (!this.#searched.has(directory)) {
      // The stacks above come first: one of them may generate this folder.
      const { showsBase, alias } = this.#folder(directory);
      const isNew = !this.#searched.has(directory);
      this.#searched.add(directory);
      const file = `${directory}/${STACK_FILE}`;
      const mayHold = isNew && showsBase && alias === undefined && isAtOrBelow(directory, this.root);
      if (mayHold && this.base.kind(file) === "file" && !this.generated(file) && !this.#isLeftAlone(file))
        this.#expansion.expand(directory);
    }
    const folder = this.#folder(directory);
    this.#lastOpened = { directory, folder };
    return folder;
  }

  #folder(directory: string): Folder {
    if (this.#hasNoStacks) return PLAIN;
    let folder = this.#folders.get(directory);
    if (folder === undefined) {
      folder = this.#compose(directory);
      this.#folders.set(directory, folder);
    }
    return folder;
  }

  #compose(directory: string): Folder {
    if (!isAtOrBelow(directory, this.root)) return PLAIN;
    const [above, name] = [parentOf(directory), nameOf(directory)];
    const parent = directory === this.root ? PLAIN : this.#open(above);
    if (parent.alias !== undefined) return { ...PLAIN, alias: `${parent.alias}/${name}` };
    const component = this.#expansion.components.get(directory);
    const copies: Copy[] = component ? [{ ...component.source, component }] : [];
    for (const copy of parent.copies) {
      if (copy.library.entries(copy.path).get(name)?.kind === "directory")
        copies.push({ ...copy, path: `${copy.path}/${name}` });
    }
    const showsBase = parent.showsBase && !(name === STACK_DIRECTORY && this.#expansion.stacks.has(above));
    if (copies.length > 0 || !showsBase) return { copies, showsBase };
    const alias = this.base.links(directory).at(-1);
    return alias !== undefined && this.base.links(alias).length === 0 ? { ...PLAIN, alias } : PLAIN;
  }
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

function relocated({ component: { source, directory }, template }: GeneratedFile): Uint8Array | undefined {
  return template?.path === `${source.path}/terragrunt.hcl`
    ? source.library.relocated(source.path, directory)
    : undefined;
}
