import { isUnknown, type Unknown } from "../hcl/values.ts";
import type { Discoverer } from "../terragrunt/discover/discover.ts";
import { collecting } from "../terragrunt/eval/evaluation.ts";
import type { Component } from "../terragrunt/stacks/component.ts";
import type { StackTree } from "../terragrunt/stacks/stack-tree.ts";
import { ModuleReader } from "./module-reads.ts";
import { terragruntDefinition } from "./terragrunt-units.ts";
import type { InventoryContext } from "./unit-definition.ts";

/** What the filters `source=` and `reading=` ask of a unit, which is named by its configuration file. */
export class FilterFacts {
  readonly #context: InventoryContext;
  readonly #stacks: StackTree | undefined;

  constructor(discoverer: Discoverer, env: InventoryContext["env"], stacks: StackTree | undefined) {
    this.#stacks = stacks;
    const { tree } = discoverer;
    this.#context = { tree, env, discoverer, modules: new ModuleReader(tree) };
  }

  /** As it is written, once evaluated. */
  source(configPath: string): string | Unknown | undefined {
    const { merged } = this.#context.discoverer.open(configPath);
    const source = collecting([], () => merged.blocks("terraform")[0]?.value("source"));
    return typeof source === "string" || isUnknown(source) ? source : undefined;
  }

  /** What the configuration reads, but for itself; the files of its local modules, and what those read; what it is generated from. */
  filesRead(configPath: string): string[] {
    const { tree, discoverer, modules } = this.#context;
    const unit = discoverer.discover(configPath);
    const areas = modules.read(terragruntDefinition(unit, this.#context).rootModules).footprint.map(({ area }) => area);
    const inModules = areas.flatMap(({ directories, isInert }) =>
      directories
        .flatMap((directory) =>
          (tree.list(directory) ?? []).flatMap(({ name, kind }) =>
            kind === "directory" ? [] : `${directory}/${name}`,
          ),
        )
        .filter((path) => !isInert?.(path)),
    );
    const files = [...unit.reads.files, ...areas.flatMap(({ reads }) => [...reads.files]), ...inModules];
    const own = files.filter((path) => path !== configPath);
    const component = this.#stacks?.componentAt(unit.directory);
    if (!component) return own;
    const templates = files.flatMap((path) => this.#stacks?.generated(path)?.template?.path ?? []);
    const stackFiles = component.chain().map(({ stack }) => stack.origin.path);
    return [...own, ...templates, ...stackFiles, ...component.chain().flatMap(readsOf)];
  }

  /** What the blocks of the stack in `directory` read. */
  filesReadByStack(directory: string): string[] {
    return this.#stacks?.stackAt(directory)?.components.flatMap(readsOf) ?? [];
  }
}

function readsOf(component: Component): string[] {
  return [...component.basis().reads.files];
}
