import { formatLocation, HclError, type Range } from "../../hcl/diagnostics.ts";
import { getOrAdd } from "../../text/maps.ts";
import { parentOf, pathBetween } from "../../text/paths.ts";
import { withoutCredentials } from "../../text/without-credentials.ts";
import { fromRoot, isAtOrBelow, realPath } from "../../tree/repository-paths.ts";
import type { SourceTree } from "../../tree/source-tree.ts";
import { collecting, type SharedContext } from "../eval/evaluation.ts";
import { configFileIn, STACK_FILE } from "../parse/config-files.ts";
import { parseSource } from "../parse/source-address.ts";
import { Component, type Stack, withNested } from "./component.ts";
import { type ComponentBlock, stackFileAt } from "./stack-file.ts";
import { Library, type Template } from "./template.ts";

/** Both far above real use. docs/stacks.md lists them. */
const STACK_LIMITS = {
  /** Stacks within stacks, below one that is committed. */
  depth: 32,
  /** Units and stacks that one committed stack file generates, at every depth. */
  components: 20_000,
} as const;

/** What an expansion asks of the tree that shows it. */
interface Overlay {
  /** What a directory is a copy of, or itself if it is real. */
  templateAt(directory: string): Template | undefined;
  /** More is generated, or less. */
  changed(): void;
  readonly skipsValidation: boolean;
}

class LimitReached extends Error {
  readonly fault: HclError;

  constructor(range: Range, summary: string) {
    super(summary);
    this.fault = new HclError({
      range,
      summary,
      fix: "Split the stack, or look for a stack that is repeated by mistake.",
    });
  }
}

/** Where each block of the stacks expanded so far generates. Only sources and paths are evaluated for that. */
export class Expansion {
  readonly repository: Library;
  /** By directory. */
  readonly stacks = new Map<string, Stack>();
  readonly components = new Map<string, Component>();
  /** For each directory, the names in it that are, or lead to, a component's directory. */
  readonly children = new Map<string, Set<string>>();
  readonly #shared: SharedContext;
  readonly #overlay: Overlay;
  readonly #catalogs = new Map<SourceTree, Library>();

  constructor(base: SourceTree, shared: SharedContext, overlay: Overlay) {
    this.repository = new Library(base);
    this.#shared = shared;
    this.#overlay = overlay;
  }

  /** Expands the committed stack in `directory`. Past a limit it generates nothing, and has that one fault. */
  expand(directory: string): void {
    const path = `${directory}/${STACK_FILE}`;
    const top = this.#open(directory, { library: this.repository, path }, undefined);
    try {
      this.#fill(top, { left: STACK_LIMITS.components });
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      this.forget(top);
      this.stacks.set(directory, { ...top, components: [], nested: [], faults: [error.fault] });
    }
  }

  forget(top: Stack): void {
    for (const { file, components } of withNested(top)) {
      this.stacks.delete(file.directory);
      for (const { directory } of components) this.components.delete(directory);
    }
    this.children.clear();
    for (const directory of this.components.keys()) this.#link(directory);
    this.#overlay.changed();
  }

  #open(directory: string, origin: Template, parent: Component | undefined): Stack {
    const file = stackFileAt(this.#shared, `${directory}/${STACK_FILE}`);
    const stack = { file, origin, parent, components: [], nested: [], faults: [] };
    this.stacks.set(directory, stack);
    parent?.stack.nested.push(stack);
    this.#overlay.changed();
    return stack;
  }

  #fill(stack: Stack, budget: { left: number }): void {
    const placed = stack.file.blocks().flatMap((block) => {
      if (budget.left-- === 0) {
        const limit = STACK_LIMITS.components.toLocaleString("en-US");
        throw new LimitReached(block, `With this block, one stack file generates more than ${limit} units and stacks`);
      }
      return collecting(stack.faults, () => this.#place(stack, block)) ?? [];
    });
    for (const component of placed) collecting(stack.faults, () => this.#mount(component));
    this.#overlay.changed();
    for (const component of stack.components) collecting(stack.faults, () => this.#fillNested(component, budget));
  }

  /** As in Terragrunt, any stack file in a copy is generated in turn, even in that of a `unit`. */
  #fillNested(component: Component, budget: { left: number }): void {
    const { library, path } = component.source;
    const templates: string[] = [];
    for (const inner of library.stacksIn(path)) {
      const directory = component.directory + inner;
      if (templates.some((template) => isAtOrBelow(directory, template))) continue;
      if (this.stacks.has(directory)) {
        const summary = `This would generate a stack over the one in ${fromRoot(this.#shared.tree, directory)}`;
        throw new HclError({ range: rangeOf(component, "path"), summary, fix: "Give it another path." });
      }
      if (component.chain().length > STACK_LIMITS.depth)
        throw new LimitReached(component.block, `Stacks are nested more than ${STACK_LIMITS.depth} deep here`);
      const nested = this.#open(directory, { library, path: `${path}${inner}/${STACK_FILE}` }, component);
      this.#fill(nested, budget);
      for (const { sourceDirectory } of nested.components) if (sourceDirectory) templates.push(sourceDirectory);
    }
  }

  #place(stack: Stack, block: ComponentBlock): Component {
    const directory = stack.file.destination(block);
    const address = stack.file.text(stack.file.section(block), "source");
    const component = new Component({ stack, block, directory, address, ...this.#sourceOf(stack, block, address) });
    this.#refuseCycle(component);
    const { library, path } = component.source;
    const isNoDot = stack.file.flag(block, "no_dot_terragrunt_stack");
    const { tree } = this.repository;
    if (isNoDot && !isAtOrBelow(realPath(tree, directory), realPath(tree, stack.file.directory))) {
      const summary = `The path of the ${block.type} "${block.name}" leaves its stack's folder through a symlink`;
      throw new HclError({ range: rangeOf(component, "path"), summary, fix: "Choose another path." });
    }
    if (isNoDot || this.#overlay.skipsValidation || stack.file.flag(block, "no_validation")) return component;
    const expected = block.type === "unit" ? "terragrunt.hcl" : STACK_FILE;
    if (library.entries(path).has(expected) || (block.type === "unit" && configFileIn(library.tree, path)))
      return component;
    throw new HclError({
      range: rangeOf(component, "source"),
      summary: `The source of the ${block.type} "${block.name}" has no ${expected}`,
      fix: "Name the folder that holds it, or set no_validation = true.",
    });
  }

  #refuseCycle(component: Component): void {
    const { library, path } = component.source;
    const copied = library.stacksIn(path).map((inner) => realPath(library.tree, `${path}${inner}/${STACK_FILE}`));
    if (copied.length === 0) return;
    const origins = component.chain().map(({ stack }) => stack.origin);
    const first = origins.findIndex(
      (origin) => origin.library === library && copied.includes(realPath(library.tree, origin.path)),
    );
    if (first === -1) return;
    const names = origins.slice(first).map((origin) => fromRoot(origin.library.tree, origin.path));
    throw new HclError({
      range: rangeOf(component, "source"),
      summary: `This stack includes itself: ${[...names, names[0]].join(" → ")}`,
      fix: "Name a source that does not lead back to it.",
    });
  }

  /**
   * A relative source in a nested stack starts where that stack is generated. If nothing is there, or with
   * `update_source_with_cas`, it starts at the stack's template.
   */
  #sourceOf(stack: Stack, block: ComponentBlock, written: string): Pick<Component, "source" | "sourceDirectory"> {
    const { file, origin } = stack;
    const range = file.section(block).rangeOf("source");
    const [here, there] = [file.directory, parentOf(origin.path)].map((from) => parseSource(written, from));
    if (here?.kind !== "local" || there?.kind !== "local")
      return { source: this.#fetched(written, range), sourceDirectory: undefined };

    const fromTemplate = { library: origin.library, path: there.directory };
    const isRelative = here.directory !== there.directory;
    const hasTemplate = isRelative && origin.library.tree.kind(there.directory) === "directory";
    const prefersTemplate = hasTemplate && file.flag(block, "update_source_with_cas");
    const source = prefersTemplate ? undefined : this.#overlay.templateAt(here.directory);
    if (source) return { source, sourceDirectory: here.directory };
    if (hasTemplate) return { source: fromTemplate, sourceDirectory: undefined };
    const { tree } = this.repository;
    const shown = pathBetween(tree.root, here.directory);
    // A template in a submodule that could not be fetched is among the reads by this.
    file.evaluation.tree.probes.add(here.directory);
    const lack = tree.covers(here.directory) ? `there is no folder ${shown}` : `${shown} is outside the repository`;
    throw new HclError({
      range,
      summary: `The source of the ${block.type} "${block.name}" is missing: ${lack}`,
      fix: "Correct the path. A relative one starts at the stack file's folder.",
    });
  }

  #fetched(address: string, written: Range): Template {
    const answer = this.repository.tree.catalogs?.open(address);
    const shown = withoutCredentials(address);
    const range = answer?.kind === "found" && answer.tree.kind(answer.directory) ? written : quotable(written);
    if (answer?.kind !== "found") {
      const fix = answer?.kind === "failed" ? answer.reason : "It has not been fetched.";
      throw new HclError({ range, summary: `Cannot read the catalog ${shown}`, fix });
    }
    const { tree, directory } = answer;
    if (tree.kind(directory) !== "directory")
      throw new HclError({ range, summary: `There is no such folder in ${shown}`, fix: 'Correct what follows "//".' });
    const library = getOrAdd(
      this.#catalogs,
      tree,
      () => new Library(tree, (path) => answer.addressOf(path), answer.pin),
    );
    return { library, path: directory };
  }

  #mount(component: Component): void {
    const { directory, stack } = component;
    const other = this.components.get(directory);
    if (other) {
      const { tree } = this.#shared;
      const first = `the ${other.kind} "${other.name}" (${formatLocation(other.block, tree.root)})`;
      throw new HclError({
        range: rangeOf(component, "path"),
        summary: `The ${component.kind} "${component.name}" has the same path as ${first}: ${fromRoot(tree, directory)}`,
        fix: "Give each a path of its own.",
      });
    }
    stack.components.push(component);
    this.components.set(directory, component);
    this.#link(directory);
  }

  #link(directory: string): void {
    for (let at = directory; at !== this.repository.tree.root; at = parentOf(at)) {
      const names = getOrAdd(this.children, parentOf(at), () => new Set());
      const name = at.slice(at.lastIndexOf("/") + 1);
      if (names.has(name)) return;
      names.add(name);
    }
  }
}

/** An error quotes its line, and a token may be written there. */
function quotable(range: Range): Range {
  const { file, start, end } = range;
  const source = withoutCredentials(file.text.slice(start, end));
  const text = file.text.slice(0, start) + source + file.text.slice(end);
  return { file: { ...file, text }, start, end: start + source.length };
}

function rangeOf({ stack, block }: Component, attribute: string): Range {
  return stack.file.section(block).rangeOf(attribute);
}
