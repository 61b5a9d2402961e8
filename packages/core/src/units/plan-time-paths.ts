import type { Block } from "../hcl/ast.ts";
import type { Scope } from "../hcl/scope.ts";
import { RecordingTree } from "../tree/recording-tree.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { areaOfReads, type FootprintPart } from "./footprint.ts";
import { instancesOf, type ModuleUse, moduleScope, type PlanTimeUses } from "./module-scope.ts";
import { noteMentions, textsOfExpression } from "./path-mentions.ts";

/**
 * A path may reach a file function by way of a resource, a data source or a module's output, as in
 * `file(terraform_data.p.output)`. What such a block gives is not known, so each path that is written in it counts.
 */
export class PlanTimePaths implements PlanTimeUses {
  readonly names = new Set<string>();
  readsUnknownPath = false;
  readonly #modules: { readonly use: ModuleUse; readonly callers: readonly string[] }[] = [];

  /** For each module of one root. */
  add(use: ModuleUse, callers: readonly string[]): void {
    this.#modules.push({ use, callers });
  }

  /** Once their reads have been followed. */
  footprint(source: SourceTree): FootprintPart[] {
    if (!this.readsUnknownPath || this.names.size === 0) return [];
    const modules = this.#modules.map(({ use, callers }) => {
      const tree = new RecordingTree(source);
      const argument: ModuleUse["argument"] = (name) => {
        // A module may have been followed for its first call alone, so the arguments of all calls count.
        if (callers.length > 0) this.names.add("module");
        return use.argument(name);
      };
      return { use, callers, tree, scope: moduleScope({ ...use, argument }, tree, this) };
    });
    // A block may take its path from a further one, whose name then joins the set.
    for (const name of this.names) {
      for (const { use, callers, tree, scope } of modules) {
        for (const block of use.files.flatMap(({ blocks }) => blocks)) {
          if (rootNameOf(block, callers.length > 0) !== name) continue;
          for (const text of textsOfBlock(block, scope)) notePathsLeadingOut(text, use, tree);
        }
      }
    }
    return modules.map(({ use, callers, tree }) => ({ area: areaOfReads(tree), via: [use.directory, ...callers] }));
  }
}

/** What a reference to a block's values starts with. */
function rootNameOf({ type, labels }: Block, isCalled: boolean): string | undefined {
  if (type === "resource") return labels[0];
  if (type === "output") return isCalled ? "module" : undefined;
  return type === "data" || type === "ephemeral" || type === "module" ? type : undefined;
}

function textsOfBlock(block: Block, scope: Scope): string[] {
  const { attributes, blocks } = block.body;
  const given = [...attributes.values()].filter(({ name }) => block.type !== "module" || name !== "source");
  return instancesOf(block, scope).flatMap((instance) => [
    ...given.flatMap(({ expression }) => textsOfExpression(expression, instance)),
    ...blocks.flatMap((inner) => (inner.type === "provisioner" ? [] : textsOfBlock(inner, instance))),
  ]);
}

/** Any other path lies below the known start of the one that was read, and all of that counts already. */
function notePathsLeadingOut(text: string, { directory, rootDirectory }: ModuleUse, tree: RecordingTree): void {
  if (!text.includes("..") && !text.includes(tree.root)) return;
  // A folder above the module may be a path's first part, but in a command it is a place to work in.
  const home = /\s/.test(text) ? directory : undefined;
  for (const workingDirectory of new Set([rootDirectory, directory]))
    noteMentions(tree, text, { workingDirectory, home });
}
