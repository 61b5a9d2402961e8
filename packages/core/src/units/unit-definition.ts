import { resolve } from "node:path/posix";
import type { HclError, Range } from "../hcl/diagnostics.ts";
import type { Scope } from "../hcl/scope.ts";
import { isUnknown, type Value } from "../hcl/values.ts";
import type { UnitRef } from "../stored/unit.ts";
import { backendOf, readVarFile } from "../terraform/module-files.ts";
import { stateAddressOf } from "../terraform/state-address.ts";
import type { Discoverer } from "../terragrunt/discover/discover.ts";
import { type Reads, RecordingTree } from "../tree/recording-tree.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import type { ModuleReader, RootModule } from "./module-reads.ts";
import { moduleScope, valueIn } from "./module-scope.ts";

/** The names of the var files that the tools load by themselves, in that order. */
export const AUTOMATIC_VAR_FILES: readonly RegExp[] = [/^terraform\.tfvars(\.json)?$/, /\.auto\.tfvars(\.json)?$/];

/** What a unit's configuration says, for either kind of unit. Directories are absolute. */
export interface Definition {
  readonly ref: UnitRef;
  readonly directory: string;
  /** Only a Terragrunt unit has one. */
  readonly configPath?: string | undefined;
  /** Labels, or directories from the repository's root. They need not exist. */
  readonly dependsOn: readonly string[];
  /** Where a Terragrunt configuration names one of them. */
  rangeOfDependency?(name: string): Range | undefined;
  /** Units whose outputs it reads without an order between them. */
  readonly readsOutputsOf: readonly string[];
  readonly reads: readonly Reads[];
  /** Several when an unknown decides the source. */
  readonly rootModules: readonly RootModule[];
  /** What it deploys, for telling a renamed unit from a new one. */
  readonly source: string | undefined;
  readonly preventDestroy: boolean;
  readonly errors: readonly HclError[];
  /** The state that its backend names, if that is known. */
  state(): string | undefined;
  /** Two units with one `state` surely share it only if this is equal too. It costs an evaluation. */
  stateOverrides(): string;
}

export interface InventoryContext {
  readonly tree: SourceTree;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly discoverer: Discoverer;
  readonly modules: ModuleReader;
}

/** A root module's variable as var files set it, or else the environment. A later file wins, as with the tools. */
export function assignedValue(
  name: string,
  files: { readonly directories: readonly string[]; readonly named: readonly string[] },
  { tree, env }: InventoryContext,
): Value | undefined {
  const automatic = AUTOMATIC_VAR_FILES.flatMap((pattern) =>
    files.directories.flatMap((directory) =>
      (tree.list(directory) ?? []).filter(({ name }) => pattern.test(name)).map(({ name }) => `${directory}/${name}`),
    ),
  );
  for (const path of [...automatic, ...files.named].reverse()) {
    const expression = readVarFile(tree, path)?.get(name)?.expression;
    if (expression) return valueIn(expression, constantScope(tree));
  }
  return env[`TF_VAR_${name}`];
}

/** The state that a root module's own `backend` block names. */
export function backendState(root: RootModule, directory: string, context: InventoryContext): string | undefined {
  const backend = backendOf(context.modules.filesOf(root));
  const [type] = backend?.labels ?? [];
  if (!backend || type === undefined) return undefined;
  const config = new Map<string, Value>();
  for (const { name, expression } of backend.body.attributes.values()) {
    const value = valueIn(expression, constantScope(context.tree));
    if (isUnknown(value)) return undefined;
    config.set(name, type === "local" && typeof value === "string" ? resolve(directory, value) : value);
  }
  return stateAddressOf(type, config, root.workspace ?? "default");
}

export function constantScope(tree: SourceTree): Scope {
  const use = { directory: tree.root, rootDirectory: tree.root, files: [], workspace: undefined };
  return moduleScope({ ...use, argument: () => undefined }, new RecordingTree(tree));
}
