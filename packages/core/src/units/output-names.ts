import { Buffer } from "node:buffer";
import { expressionsIn, referencesOf } from "../hcl/ast.ts";
import type { ModuleFile } from "../terraform/module-files.ts";
import type { DiscoveredUnit } from "../terragrunt/discover/discover.ts";
import { directoryAt } from "../terragrunt/eval/edges.ts";
import { AUTOINCLUDE_FILE, stackFileOf } from "../terragrunt/parse/config-files.ts";
import { getOrAdd } from "../text/maps.ts";
import { resolveFrom } from "../text/paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";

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
export function dependencyOutputsRead(config: DiscoveredUnit, tree: SourceTree): Map<string, string[] | undefined> {
  const { configPath, directory, includes, outputsRead, outputReferences } = config;
  const found = new Map<string, string[] | undefined>();
  if (outputsRead.length === 0) return found;
  const untold = new Map(outputsRead.map((source) => [source, undefined]));
  const layers = [configPath, `${directory}/${AUTOINCLUDE_FILE}`, ...includes];
  const others = [...config.reads.files].filter((path) => !layers.includes(path) && /\.hcl(\.json)?$/.test(path));
  if (outputReferences === undefined || others.some((path) => hasDependency(tree, path))) return untold;

  for (const { path, output } of outputReferences) {
    const target = resolveFrom(directory, path);
    if (stackFileOf(tree, target)) return untold;
    const source = directoryAt(tree, target);
    const earlier = found.has(source) ? found.get(source) : [];
    found.set(source, earlier && output !== undefined ? [...earlier, output] : undefined);
  }
  return new Map([...untold, ...found]);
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
