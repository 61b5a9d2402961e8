import { Buffer } from "node:buffer";
import { basename } from "node:path/posix";
import { type Body, referencesOf } from "../hcl/ast.ts";
import type { HclError } from "../hcl/diagnostics.ts";
import type { Invocation } from "../terragrunt/eval/host.ts";
import { isGuarded } from "../terragrunt/eval/unknowns.ts";
import { findConfigFiles, VALUES_FILE } from "../terragrunt/parse/config-files.ts";
import { parseConfig } from "../terragrunt/parse/parse-config.ts";
import { faultsOf, type Stack, withNested } from "../terragrunt/stacks/component.ts";
import { StackTree } from "../terragrunt/stacks/stack-tree.ts";
import { parentOf } from "../text/paths.ts";
import type { Reads } from "../tree/recording-tree.ts";
import { absolute, fromRoot, isAtOrBelow, realPath, subtreeMatcher } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";

/** The part of `projects.yml` that says where units live. */
interface Scope {
  readonly values: { readonly terragrunt: { readonly root: string; readonly exclude: readonly string[] } };
}

/** The folder names by which a catalog is known. */
const CATALOG_NAME = /^[_.]?(catalog|templates|units|stacks)$/;

/** A tree with the stacks that deploy something expanded, and those that are only templates left alone. */
export class LiveStacks {
  readonly tree: StackTree;
  /** The committed ones. */
  readonly stacks: readonly Stack[];
  readonly #searched: string;
  readonly #isExcluded: (path: string) => boolean;
  /** The directories that blocks name as their source, and those that cannot work unless one does. */
  readonly #sources = new Set<string>();
  readonly #catalogs = new Set<string>();
  /** The directories that are templates by the company that they keep. */
  readonly #unused = new Set<string>();

  constructor(base: SourceTree, projects: Scope, invocation: Partial<Invocation>) {
    const { root, exclude } = projects.values.terragrunt;
    this.tree = new StackTree(base, { invocation });
    this.#searched = realPath(base, absolute(base, root));
    this.#isExcluded = subtreeMatcher(exclude);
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
        if (isAtOrBelow(path, source)) continue;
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
  }

  isLeftAlone(stackFile: string): boolean {
    return this.#isExcluded(fromRoot(this.tree, stackFile)) || this.isTemplate(parentOf(stackFile));
  }

  /** Whether a directory is a template or lies in one. */
  isTemplate(directory: string): boolean {
    return this.isSource(directory) || this.#within(directory, this.#unused);
  }

  /** Like `isTemplate`, where that is certain. */
  isSource(directory: string): boolean {
    return this.#within(directory, this.#sources);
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

  /** Many repositories keep their real units in `stacks`, so there only stack files count. */
  #addCatalog(catalog: string, stackFiles: readonly string[]): void {
    if (this.#catalogs.has(catalog)) return;
    this.#catalogs.add(catalog);
    if (!basename(catalog).endsWith("stacks") || !isAtOrBelow(catalog, this.#searched)) this.#unused.add(catalog);
    else for (const path of stackFiles) if (isAtOrBelow(path, catalog)) this.#unused.add(parentOf(path));
  }

  /** `terragrunt.root` says that units live there, whatever its name. */
  #catalogsAbove(path: string): string[] {
    const found: string[] = [];
    for (let at = path; at !== "/" && !isAtOrBelow(this.#searched, at); at = parentOf(at)) {
      if (CATALOG_NAME.test(at.slice(at.lastIndexOf("/") + 1))) found.push(at);
    }
    return found;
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

/** Whether a file reads `values`, outside `try` and `can`, and has none beside it. */
function lacksValues(tree: SourceTree, path: string): boolean {
  const bytes = tree.read(path);
  if (!bytes || !Buffer.from(bytes).includes("values") || tree.kind(`${parentOf(path)}/${VALUES_FILE}`)) return false;
  const file = parseConfig(path, bytes).body;
  const needs = ({ attributes, blocks }: Body): boolean =>
    blocks.some(({ body }) => needs(body)) ||
    [...attributes.values()]
      .flatMap(({ expression }) => referencesOf(expression))
      .some((reference) => reference.path[0] === "values" && !isGuarded(file, reference.range));
  return needs(file);
}
