import { Buffer } from "node:buffer";
import { type Body, expressionsIn, referencesOf, walk } from "../hcl/ast.ts";
import type { ModuleFile } from "../terraform/module-files.ts";
import type { DiscoveredUnit } from "../terragrunt/discover/discover.ts";
import { directoryAt } from "../terragrunt/eval/edges.ts";
import { collecting } from "../terragrunt/eval/evaluation.ts";
import { stackFileOf } from "../terragrunt/parse/config-files.ts";
import { getOrAdd } from "../text/maps.ts";
import { resolveFrom } from "../text/paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import type { InventoryContext } from "./unit-definition.ts";

// Which outputs code declares and reads, told from its text. Undefined always means that it cannot be told.

export function declaredOutputs(files: readonly ModuleFile[]): string[] | undefined {
  if (files.length === 0 || files.some(isUnread)) return undefined;
  const outputs = files.flatMap(({ blocks }) => blocks.filter(({ type }) => type === "output"));
  return [...new Set(outputs.flatMap(({ labels }) => labels))].sort();
}

/** The outputs that a module reads through any of its `terraform_remote_state` blocks. */
export function remoteOutputsRead(files: readonly ModuleFile[]): string[] | undefined {
  if (files.some(isUnread)) return undefined;
  const names = files
    .flatMap(({ blocks }) => blocks.flatMap(({ body }) => expressionsIn(body)))
    .flatMap(referencesOf)
    .filter(({ path }) => path[0] === "data" && path[1] === "terraform_remote_state")
    .map(({ path }) => outputNamed(path.slice(3)));
  return names.every((name) => name !== undefined) ? names : undefined;
}

/** The outputs that a Terragrunt unit reads, by the directory of each dependency of which it reads any. */
export function dependencyOutputsRead(
  config: DiscoveredUnit,
  { tree, discoverer }: InventoryContext,
): Map<string, string[] | undefined> {
  const found = new Map<string, string[] | undefined>();
  if (config.outputsRead.length === 0) return found;
  const untold = new Map(config.outputsRead.map((directory) => [directory, undefined]));
  const configuration = discoverer.open(config.configPath);
  const { layers, merged, directory } = configuration;
  const isLayer = (path: string): boolean => layers.some((layer) => layer.path === path);
  const others = [...config.reads.files].filter((path) => !isLayer(path) && /\.hcl(\.json)?$/.test(path));
  const inLayers = layers.map(({ parsed }) => dependencyReferences(parsed.body));
  if (!configuration.isWhole() || inLayers.includes("indirect") || others.some((path) => hasDependency(tree, path)))
    return untold;

  const blocks = collecting([], () => merged.blocks("dependency")) ?? [];
  for (const [name, ...rest] of inLayers.flatMap((each) => (each === "indirect" ? [] : each))) {
    const path = collecting([], () => blocks.find((block) => block.name === name)?.value("config_path"));
    if (typeof path !== "string") return untold;
    if (stackFileOf(tree, resolveFrom(directory, path))) return untold;
    const source = directoryAt(tree, resolveFrom(directory, path));
    const [earlier, output] = [found.has(source) ? found.get(source) : [], outputNamed(rest)];
    found.set(source, earlier && output !== undefined ? [...earlier, output] : undefined);
  }
  return new Map([...untold, ...found]);
}

/** What follows `dependency` in each reference of a file, or that it reaches one through an include or another file. */
type References = readonly (readonly string[])[] | "indirect";

const references = new WeakMap<Body, References>();

function dependencyReferences(body: Body): References {
  return getOrAdd(references, body, () => {
    const expressions = expressionsIn(body);
    let isIndirect = false;
    for (const expression of expressions) {
      walk(expression, (node) => {
        const step = node.kind === "index" && node.key.kind === "literal" ? node.key.value : undefined;
        isIndirect ||= (node.kind === "attribute" ? node.name : step) === "dependency";
        return true;
      });
    }
    const paths = expressions.flatMap(referencesOf).map(({ path }) => path);
    return isIndirect ? "indirect" : paths.filter(([root]) => root === "dependency").map((path) => path.slice(1));
  });
}

/** By tree, since every unit reads the same few files. */
const mentions = new WeakMap<SourceTree, Map<string, boolean>>();

function hasDependency(tree: SourceTree, path: string): boolean {
  const known = getOrAdd(mentions, tree, () => new Map());
  if (!known.has(path)) known.set(path, Buffer.from(tree.read(path) ?? []).includes("dependency"));
  return known.get(path) === true;
}

function outputNamed([attribute, name]: readonly string[]): string | undefined {
  return attribute === "outputs" ? name : undefined;
}

function isUnread({ error, isUnparsed = false }: ModuleFile): boolean {
  return error !== undefined || isUnparsed;
}
