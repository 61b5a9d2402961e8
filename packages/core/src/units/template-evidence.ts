import { Buffer } from "node:buffer";
import { type Body, referencesOf } from "../hcl/ast.ts";
import { directoryAt } from "../terragrunt/eval/edges.ts";
import { isGuarded } from "../terragrunt/eval/unknowns.ts";
import { configFileIn, stackFileOf, VALUES_FILE } from "../terragrunt/parse/config-files.ts";
import { parseConfig } from "../terragrunt/parse/parse-config.ts";
import { parentOf } from "../text/paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { hasModule, terragruntDefinition } from "./terragrunt-units.ts";
import type { InventoryContext } from "./unit-definition.ts";

/** How a file reads `values`. It is `optional` if only within `try` and `can`. */
export function valuesUse(tree: SourceTree, path: string): "none" | "optional" | "required" {
  const bytes = tree.read(path);
  if (!bytes || !Buffer.from(bytes).includes("values")) return "none";
  const file = parseConfig(path, bytes).body;
  const guarded = ({ attributes, blocks }: Body): boolean[] => [
    ...blocks.flatMap(({ body }) => guarded(body)),
    ...[...attributes.values()]
      .flatMap(({ expression }) => referencesOf(expression))
      .filter((reference) => reference.path[0] === "values")
      .map(({ range }) => isGuarded(file, range)),
  ];
  const reads = guarded(file);
  if (reads.length === 0) return "none";
  return reads.includes(false) ? "required" : "optional";
}

/** Whether a file needs `values` and has none beside it, so that it cannot work where it lies. */
export function lacksValues(tree: SourceTree, path: string): boolean {
  return valuesUse(tree, path) === "required" && !tree.kind(`${parentOf(path)}/${VALUES_FILE}`);
}

export type Deployability =
  /** It has no backend, so nothing can be live there. */
  | { readonly kind: "stateless" }
  | { readonly kind: "unclear" }
  /** It works where it lies, on a state of its own, if these directories are units too. */
  | { readonly kind: "whole"; readonly dependencies: readonly string[] };

/** What a configuration itself says about whether it is deployed where it lies. */
export function deployabilityOf(configPath: string, context: InventoryContext): Deployability {
  const { tree, discoverer } = context;
  const config = discoverer.discover(configPath);
  if (config.errors.length > 0) return { kind: "unclear" };
  const { address, mayLast } = terragruntDefinition(config, context).state();
  if (!mayLast) return { kind: "stateless" };
  const dependencies = config.dependencies.map((path) => directoryAt(tree, path));
  const isWhole =
    address !== undefined &&
    hasModule(tree, config) &&
    valuesUse(tree, configPath) === "none" &&
    dependencies.every((directory) => configFileIn(tree, directory) ?? stackFileOf(tree, directory));
  return isWhole ? { kind: "whole", dependencies } : { kind: "unclear" };
}
