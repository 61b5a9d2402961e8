import { interpretSymbolically } from "../../hcl/symbolic.ts";
import { getOrAdd } from "../../text/maps.ts";
import { realPath } from "../../tree/repository-paths.ts";
import { Configuration } from "../eval/configuration.ts";
import { collecting, Evaluation, type SharedContext } from "../eval/evaluation.ts";
import { A_PLAN, type Invocation } from "../eval/host.ts";
import { ParseCache } from "../parse/parse-cache.ts";
import type { ParsedConfig } from "../parse/parse-config.ts";
import type { BlockSchema } from "../parse/schema.ts";
import type { Component, Stack } from "../stacks/component.ts";
import { STACK_READER } from "../stacks/reader.ts";
import { type StackFile, stackFileAt } from "../stacks/stack-file.ts";
import type { StackTree } from "../stacks/stack-tree.ts";
import { WRITTEN_NAMES, writtenFile } from "../stacks/written-files.ts";
import { SYMBOLIC_FUNCTIONS } from "./functions.ts";

/** Evaluates the units of one tree for comparing them. Unlike discovery it assumes nothing, not even a default. */
export class SymbolicEvaluator {
  /** The files that were evaluated as configuration so far, as opposed to data. */
  readonly configFiles = new Set<string>();
  readonly #tree: StackTree;
  readonly #parses: ParseCache;
  readonly #shared: SharedContext;
  readonly #written = new Map<string, ParsedConfig>();
  readonly #stacks = new Map<Stack, StackFile>();

  constructor(tree: StackTree, invocation: Partial<Invocation>) {
    this.#tree = tree;
    this.#parses = new ParseCache(tree);
    this.#shared = {
      tree,
      invocation: { ...A_PLAN, ...invocation },
      functions: SYMBOLIC_FUNCTIONS,
      interpret: interpretSymbolically,
      stacks: STACK_READER,
      parse: (path, schema) => this.#parse(path, schema),
      readConfigs: new Map(),
      searches: new Map(),
    };
  }

  /** With all of it evaluated. `component` is the block that generates the unit. */
  evaluate(configPath: string, component: Component | undefined): Configuration {
    this.configFiles.add(realPath(this.#tree, configPath)).add(configPath);
    const evaluation = new Evaluation(this.#shared, [configPath]);
    const configuration = new Configuration(evaluation, configPath, this.#parses.ofSameText(configPath));
    configuration.evaluateAll();
    for (const link of component?.chain() ?? []) {
      const file = this.#evaluated(link.stack);
      for (const effect of file.evaluation.effects ?? []) evaluation.note(effect);
      configuration.faults.push(...file.faults);
      // Which template is copied must not rest on an assumption either.
      const block = file.block(link.kind, link.name);
      if (block) collecting(configuration.faults, () => file.text(file.section(block), "source"));
    }
    return configuration;
  }

  /** The tree's own values and autoincludes come from discovery's evaluation, so they are written again. */
  #parse(path: string, schema: BlockSchema | undefined): ParsedConfig | undefined {
    if (!this.configFiles.has(path)) this.configFiles.add(realPath(this.#tree, path)).add(path);
    const generated = WRITTEN_NAMES.has(path.slice(path.lastIndexOf("/") + 1)) ? this.#tree.generated(path) : undefined;
    if (!generated || generated.template) return this.#parses.shared(path, schema);
    const file = stackFileAt(this.#shared, generated.component.stack.file.path);
    const block = file.block(generated.component.kind, generated.component.name);
    return block && getOrAdd(this.#written, path, () => writtenFile(generated.name, file, block).parsed);
  }

  /** All at once, so that its effects do not depend on which unit asks first. */
  #evaluated(stack: Stack): StackFile {
    return getOrAdd(this.#stacks, stack, () => {
      const file = stackFileAt(this.#shared, stack.file.path);
      file.locals()?.evaluateAll([]);
      for (const component of stack.components)
        for (const name of component.writtenNames()) this.#parse(`${component.directory}/${name}`, undefined);
      return file;
    });
  }
}
