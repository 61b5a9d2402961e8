import { basename } from "node:path/posix";
import type { HclError } from "../hcl/diagnostics.ts";
import { createDiscoverer } from "../terragrunt/discover/discover.ts";
import type { Invocation } from "../terragrunt/eval/host.ts";
import { findConfigFiles } from "../terragrunt/parse/config-files.ts";
import { faultsOf, type Stack, withNested } from "../terragrunt/stacks/component.ts";
import { StackTree } from "../terragrunt/stacks/stack-tree.ts";
import { parentOf } from "../text/paths.ts";
import type { Reads } from "../tree/recording-tree.ts";
import { absolute, fromRoot, isAtOrBelow, realPath, subtreeMatcher } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { catalogsAbove } from "./catalog-folders.ts";
import { ModuleReader } from "./module-reads.ts";
import { deployabilityOf, lacksValues, valuesUse } from "./template-evidence.ts";

/** The part of `projects.yml` that says where units live. */
interface Scope {
  readonly values: {
    readonly terragrunt: {
      readonly root: string;
      readonly exclude: readonly string[];
      readonly units?: readonly string[] | undefined;
    };
  };
}

/** The names of catalogs under which nobody is expected to deploy. */
const ONLY_CATALOG_NAME = /^[_.]?(catalog|templates)$/;

/** A tree with the stacks that deploy something expanded, and those that are only templates left alone. */
export class LiveStacks {
  readonly tree: StackTree;
  /** The committed ones. */
  readonly stacks: readonly Stack[];
  readonly #searched: string;
  readonly #isExcluded: (path: string) => boolean;
  readonly #isListed: (path: string) => boolean;
  /** The directories that blocks name as their source, and those that cannot work unless one does. */
  readonly #sources = new Set<string>();
  readonly #catalogs = new Set<string>();
  /** The directories that are templates by the company that they keep. */
  readonly #unused = new Set<string>();
  /** Those among them that show themselves to be units. */
  readonly #deployed = new Set<string>();
  /** Those among them that could be either. */
  readonly #guessed = new Set<string>();

  constructor(base: SourceTree, projects: Scope, invocation: Partial<Invocation>) {
    const { root, exclude, units = [] } = projects.values.terragrunt;
    this.tree = new StackTree(base, { invocation });
    this.#searched = realPath(base, absolute(base, root));
    this.#isExcluded = subtreeMatcher(exclude);
    this.#isListed = subtreeMatcher(units);
    this.tree.leaveAlone((path) => this.#isExcluded(fromRoot(base, path)));

    const files = findConfigFiles(base, this.#searched);
    const inCatalog = new Set([...files.stacks, ...files.units].filter((path) => this.#catalogsAbove(path).length > 0));
    for (const path of inCatalog) if (lacksValues(base, path)) this.#sources.add(parentOf(path));
    const found: Stack[] = [];
    const used = new Set<string>();
    // Whatever those outside a catalog show to be a template need not be expanded at all.
    for (const path of files.stacks.toSorted((a, b) => Number(inCatalog.has(a)) - Number(inCatalog.has(b)))) {
      const stack = this.isTemplate(parentOf(path)) ? undefined : this.tree.stackAt(parentOf(path));
      if (stack === undefined || stack.parent) continue;
      found.push(stack);
      for (const source of sourcesOf(stack, base)) {
        // A stack that leads back to itself is broken, not a template.
        if (isAtOrBelow(path, source) || this.isListedAsUnit(source)) continue;
        this.#sources.add(source);
        used.add(parentOf(source));
        for (const catalog of this.#catalogsAbove(source)) {
          if (!isAtOrBelow(path, catalog)) this.#addCatalog(catalog, files.stacks);
        }
      }
    }
    for (const path of [...files.stacks, ...files.units]) {
      const directory = parentOf(path);
      if (used.has(parentOf(directory)) && !this.isTemplate(directory) && lacksValues(base, path))
        this.#sources.add(directory);
    }
    this.tree.leaveAlone((path) => this.isLeftAlone(path));
    this.stacks = found.filter(({ file }) => !this.isLeftAlone(file.path));
    if (this.#unused.size > 0) this.#weighUnused(files, invocation);
  }

  isLeftAlone(stackFile: string): boolean {
    const directory = parentOf(stackFile);
    return this.#isExcluded(fromRoot(this.tree, stackFile)) || this.isSource(directory) || this.#isUnused(directory);
  }

  /** Whether a directory is a template or lies in one. */
  isTemplate(directory: string): boolean {
    return this.isSource(directory) || (this.#isUnused(directory) && !this.#within(directory, this.#deployed));
  }

  /** Whether `terragrunt.units` covers a directory, which outranks all else. */
  isListedAsUnit(directory: string): boolean {
    return isAtOrBelow(directory, this.tree.root) && this.#isListed(fromRoot(this.tree, directory));
  }

  /** The folder around `path` that no block uses, and that is a template only by the company that it keeps. */
  guessedTemplateAt(path: string): string | undefined {
    if (this.#guessed.size === 0 || this.isSource(path) || !this.isTemplate(path)) return undefined;
    for (let at = path; at !== "/"; at = parentOf(at)) if (this.#guessed.has(at)) return at;
    return undefined;
  }

  /** Whether a directory lies in a catalog from which some stack takes a template. */
  isInUsedCatalog(directory: string): boolean {
    return this.#within(directory, this.#catalogs);
  }

  /** Like `isTemplate`, where a block names it or it cannot work unless one does. */
  isSource(directory: string): boolean {
    return this.#within(directory, this.#sources) && !this.isListedAsUnit(directory);
  }

  isInCatalog(directory: string): boolean {
    return this.#catalogsAbove(directory).length > 0;
  }

  /** This evaluates all that the stacks hold. */
  faults(): { stack: Stack; error: HclError }[] {
    return this.stacks.flatMap((stack) => faultsOf(stack).map((error) => ({ stack, error })));
  }

  /** All that the stack files read, themselves included. */
  reads(): Reads[] {
    this.faults();
    return this.stacks.flatMap(withNested).map(({ file }) => file.evaluation.tree);
  }

  #isUnused(directory: string): boolean {
    return this.#within(directory, this.#unused) && !this.isListedAsUnit(directory);
  }

  /** Sorts what no block uses in a catalog by what it holds: a unit, a template, or one that could be either. */
  #weighUnused(files: ReturnType<typeof findConfigFiles>, invocation: Partial<Invocation>): void {
    const { tree } = this;
    const isSetApart = (path: string): boolean =>
      this.#catalogsAbove(path).some((catalog) => ONLY_CATALOG_NAME.test(basename(catalog)));
    const isOpen = (path: string): boolean =>
      this.#isUnused(parentOf(path)) &&
      !this.isSource(parentOf(path)) &&
      !this.#isExcluded(fromRoot(tree, path)) &&
      !(isSetApart(path) && valuesUse(tree, path) !== "none");
    for (const path of files.stacks.filter(isOpen)) this.#guessed.add(parentOf(path));

    const discoverer = createDiscoverer(tree, invocation);
    const context = { tree, env: invocation.env ?? {}, discoverer, modules: new ModuleReader(tree) };
    const needs = new Map<string, readonly string[]>();
    for (const path of files.units.filter(isOpen)) {
      const found = deployabilityOf(path, context);
      if (found.kind !== "stateless") this.#guessed.add(parentOf(path));
      if (found.kind === "whole" && !isSetApart(path)) needs.set(parentOf(path), found.dependencies);
    }
    // What depends on a template is no unit, and nor is what depends on that.
    for (const directory of needs.keys()) this.#deployed.add(directory);
    for (let size = -1; size !== this.#deployed.size; ) {
      size = this.#deployed.size;
      for (const [directory, dependencies] of needs) {
        if (dependencies.some((dependency) => this.isTemplate(dependency))) this.#deployed.delete(directory);
      }
    }
  }

  /** Many repositories keep their real units in `stacks`, so there only stack files count. */
  #addCatalog(catalog: string, stackFiles: readonly string[]): void {
    if (this.#catalogs.has(catalog)) return;
    this.#catalogs.add(catalog);
    if (!basename(catalog).endsWith("stacks") || !isAtOrBelow(catalog, this.#searched)) this.#unused.add(catalog);
    else for (const path of stackFiles) if (isAtOrBelow(path, catalog)) this.#unused.add(parentOf(path));
  }

  #catalogsAbove(path: string): string[] {
    return catalogsAbove(path, this.#searched);
  }

  #within(directory: string, tops: ReadonlySet<string>): boolean {
    if (tops.size === 0) return false;
    for (let at = directory; at !== "/"; at = parentOf(at)) if (tops.has(at)) return true;
    return false;
  }
}

function sourcesOf(top: Stack, base: SourceTree): Set<string> {
  const components = withNested(top).flatMap((stack) => stack.components);
  return new Set(
    components.flatMap(({ source, sourceDirectory }) => [
      ...(sourceDirectory === undefined ? [] : [sourceDirectory]),
      ...(source.library.tree === base ? [realPath(base, source.path)] : []),
    ]),
  );
}
