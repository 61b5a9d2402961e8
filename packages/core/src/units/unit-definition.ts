import { resolve } from "node:path/posix";
import type { HclError, Range } from "../hcl/diagnostics.ts";
import type { Value } from "../hcl/values.ts";
import type { UnitRef } from "../stored/unit.ts";
import { type Assignment, planVariables } from "../terraform/init-arguments.ts";
import { readVarFile } from "../terraform/module-files.ts";
import type { Discoverer } from "../terragrunt/discover/discover.ts";
import type { Component } from "../terragrunt/stacks/component.ts";
import type { Reads } from "../tree/recording-tree.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import type { Area } from "./footprint.ts";
import type { ModuleReader, RootModule } from "./module-reads.ts";
import { constantScope, valueIn } from "./module-scope.ts";

/** The names of the var files that the tools load by themselves, in that order. */
export const AUTOMATIC_VAR_FILES: readonly RegExp[] = [/^terraform\.tfvars(\.json)?$/, /\.auto\.tfvars(\.json)?$/];

/** Where a unit's state lives, as far as that can be told without running anything. */
export interface UnitState {
  /** Equal for two units only if they share one state. It may hold stand-ins, such as `${unset.BUCKET}`. */
  readonly address: string | undefined;
  /** False when the state surely goes with the runner: there is no backend, or a local one with a relative path. */
  readonly mayLast: boolean;
}

/** What a unit's configuration says, for either kind of unit. Directories are absolute. */
export interface Definition {
  readonly ref: UnitRef;
  readonly directory: string;
  /** Only a Terragrunt unit has one. */
  readonly configPath?: string | undefined;
  /** The block of a stack that generates it. */
  readonly component?: Component;
  /** Labels, or directories from the repository's root. They need not exist. */
  readonly dependsOn: readonly string[];
  /** Where a Terragrunt configuration names one of them. */
  rangeOfDependency?(name: string): Range | undefined;
  /** Units whose outputs it reads through a `dependency` block of a file that it only reads. */
  readonly readsOutputsOf: readonly string[];
  readonly reads: readonly Reads[];
  /** What else matters to it: its pins, and what it watches. */
  readonly areas: readonly Area[];
  /** The globs of a project's `watch`. */
  readonly watch?: readonly string[];
  /** The tool's environment, where it is not the job's. */
  readonly env?: InventoryContext["env"];
  /** Several when an unknown decides the source. */
  readonly rootModules: readonly RootModule[];
  /** Its root modules in a job with other variables, if they may read more there. Ask once `rootModules` are read. */
  variedModules?(): readonly RootModule[];
  /** What it deploys, for telling a renamed unit from a new one. */
  readonly source: string | undefined;
  readonly preventDestroy: boolean;
  readonly errors: readonly HclError[];
  /** The directories, from the repository's root, of the Terragrunt dependencies whose outputs it reads. */
  outputSources(): readonly string[];
  /** The names of those outputs, by the same directories. Undefined where they cannot be told. */
  dependencyOutputsRead?(): ReadonlyMap<string, readonly string[] | undefined>;
  /** Set when its module's code is not in the repository. */
  readonly isOpaque?: boolean;
  /** The files that sops decrypts for it, or their folder with a closing slash. */
  readonly decrypted: ReadonlySet<string>;
  /** Worked out anew on each call. */
  state(): UnitState;
}

export interface InventoryContext {
  readonly tree: SourceTree;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly discoverer: Discoverer;
  readonly modules: ModuleReader;
}

/** A root module's variable as var files and `-var` set it, or else TF_VAR_. A later one wins, as with the tools. */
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
  const asFile = (path: string): Assignment => ({ kind: "file", path });
  const given = planVariables(env).flatMap((each) =>
    each.kind === "file" ? files.directories.map((directory) => asFile(resolve(directory, each.path))) : each,
  );
  for (const each of [...automatic.map(asFile), ...given, ...files.named.map(asFile)].reverse()) {
    if (each.kind === "setting" && each.name === name) return each.text;
    const expression = each.kind === "file" && readVarFile(tree, each.path)?.get(name)?.expression;
    if (expression) return valueIn(expression, constantScope(tree));
  }
  return env[`TF_VAR_${name}`];
}
