import { existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { UnitRef } from "@tf-pr-ops/core/stored/unit";
import { createDiscoverer, type Discoverer } from "@tf-pr-ops/core/terragrunt/discover/discover";
import {
  configFileIn,
  NEVER_SEARCHED,
  STACK_DIRECTORY,
  STACK_FILE,
} from "@tf-pr-ops/core/terragrunt/parse/config-files";
import { type Component, withNested } from "@tf-pr-ops/core/terragrunt/stacks/component";
import { StackTree } from "@tf-pr-ops/core/terragrunt/stacks/stack-tree";
import { fromRoot, subtreeMatcher } from "@tf-pr-ops/core/tree/repository-paths";
import type { SourceTree } from "@tf-pr-ops/core/tree/source-tree";
import { readProjectsFile } from "@tf-pr-ops/core/units/projects-file";
import type { RunContext } from "../execution/context.ts";
import { readOutputs } from "../execution/dependency-outputs.ts";
import { evaluate } from "../execution/evaluate.ts";
import { quietLogger } from "../log.ts";
import { writeComponents } from "./generate.ts";
import { STATE_FILE } from "./write.ts";

/** The stacks as far as they can be told without running anything. */
interface View {
  readonly tree: StackTree;
  readonly discoverer: Discoverer;
  /** By a unit's directory. */
  readonly needs: Map<string, { readonly components: readonly Component[]; readonly upstream: readonly string[] }>;
}

/**
 * Puts generated units into a job's checkout, each once. A block that takes a command or a secret is evaluated only
 * for a unit that needs it, since a job may lack the credentials of the other environments in its stack.
 */
export class JobStacks {
  /** All that went into the generated files. */
  readonly secrets = new Set<string>();
  readonly #context: RunContext;
  readonly #base: SourceTree;
  /** The directories of the committed stacks that were written, and of the blocks. */
  readonly #opened = new Set<string>();
  readonly #written = new Set<string>();
  #view: View | undefined;
  #isExcluded: ((path: string) => boolean) | undefined;

  constructor(context: RunContext) {
    this.#context = context;
    this.#base = { ...context.tree, catalogs: context.catalogs };
  }

  /** Generates a unit, what it depends on and what it reads. It does nothing where no stack is involved. */
  generate({ dir }: UnitRef): Promise<void> {
    const { cwd } = this.#context.options;
    return this.#context.exclusively(STACK_FILE, () => this.#generate(join(cwd, dir)));
  }

  async #generate(directory: string): Promise<void> {
    let isRepeat = false;
    const { view, needed } = await this.#context.catalogs.settle(() => {
      // An expansion remembers that a catalog was lacking.
      if (this.#view === undefined || isRepeat) this.#view = this.#look();
      isRepeat = true;
      return { view: this.#view, needed: neededBy(directory, this.#view) };
    });

    for (const stack of view.tree.expanded().filter(({ file }) => !this.#opened.has(file.directory))) {
      removeHidden(join(stack.file.directory, STACK_DIRECTORY), view.tree);
      const components = withNested(stack).flatMap((each) => each.components);
      this.#write(
        view.tree,
        components.filter((component) => component.isWhole()),
      );
      this.#opened.add(stack.file.directory);
    }
    await this.#evaluateAndWrite(needed.filter((path) => !this.#written.has(path)));

    if (existsSync(directory)) return;
    const faults = view.tree
      .expanded()
      .flatMap(withNested)
      .flatMap((stack) => [...stack.file.faults, ...stack.faults]);
    if (faults[0]) throw faults[0];
  }

  async #evaluateAndWrite(directories: readonly string[]): Promise<void> {
    const [first] = directories;
    if (first === undefined) return;
    const context = this.#context;
    const evaluation = {
      configPath: join(first, STACK_FILE),
      args: ["plan"],
      log: quietLogger(context.options.log),
      mockMissingState: false,
      readOutputs: (path: string) => readOutputs(context, path),
    };
    const pick = (tree: StackTree): { tree: StackTree; components: Component[] } => {
      this.#leaveExcluded(tree);
      const components = directories.flatMap((path) => tree.componentAt(path) ?? []);
      for (const component of components) component.check();
      return { tree, components };
    };
    const answer = await evaluate(context, evaluation, (host) => context.resolver.expand(this.#base, host, pick));
    if (answer.kind !== "resolved") throw new Error("A stack cannot be handed to Terragrunt.");
    for (const secret of answer.secrets) this.secrets.add(secret);
    this.#write(answer.value.tree, answer.value.components);
  }

  #write(tree: StackTree, components: readonly Component[]): void {
    writeComponents(tree, components);
    for (const { directory } of components) this.#written.add(directory);
  }

  #look(): View {
    const { invocation } = this.#context;
    const tree = new StackTree(this.#base, { invocation });
    this.#leaveExcluded(tree);
    return { tree, discoverer: createDiscoverer(tree, invocation), needs: new Map() };
  }

  #leaveExcluded(tree: StackTree): void {
    tree.leaveAlone((path) => {
      this.#isExcluded ??= subtreeMatcher(readProjectsFile(this.#base).values.terragrunt.exclude);
      return this.#isExcluded(fromRoot(tree, path));
    });
  }
}

/** The directories of the blocks that generate a unit, its upstream at any depth, or anything that those read. */
function neededBy(directory: string, { tree, discoverer, needs }: View): string[] {
  const [units, needed] = [new Set([directory]), new Set<string>()];
  for (const unit of units) {
    let own = needs.get(unit);
    if (own === undefined) {
      const path = configFileIn(tree, unit);
      const config = path === undefined ? undefined : discoverer.discover(path);
      const files = [...(config?.reads.files ?? [])].map((file) => dirname(file));
      const folders = new Set([unit, ...files, ...(config?.reads.folders ?? []), ...(config?.possibleModules ?? [])]);
      own = {
        components: [...folders].flatMap((folder) => tree.componentAt(folder) ?? []),
        upstream: [...(config?.dependencies ?? []), ...(config?.indirectDependencies ?? [])],
      };
      needs.set(unit, own);
    }
    for (const component of own.components) needed.add(component.directory);
    for (const next of own.upstream) units.add(next);
  }
  return [...needed];
}

/** Removes what a commit holds of an earlier generation, so that the disk has no more than discovery saw. */
function removeHidden(path: string, tree: StackTree): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats === undefined || NEVER_SEARCHED.has(basename(path)) || STATE_FILE.test(path)) return;
  if (stats.isDirectory()) for (const name of readdirSync(path)) removeHidden(join(path, name), tree);
  else if (stats.isSymbolicLink() || (tree.hides(path) && !tree.generated(path))) rmSync(path);
}
