import { resolve } from "node:path/posix";
import type { Body } from "../hcl/ast.ts";
import { lookup, type Scope } from "../hcl/scope.ts";
import { object, type Value } from "../hcl/values.ts";
import type { Assignment } from "../terraform/init-arguments.ts";
import { parseSettingsFile } from "../terraform/module-files.ts";
import { STAND_IN_ROOTS, withStandIns } from "../terragrunt/eval/partial-template.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import { constantScope, valueIn } from "./module-scope.ts";

export type Settings = Map<string, Value>;

/** A block's attributes and nested blocks, with stand-ins for what is unknown. */
export function settingsOf({ attributes, blocks }: Body, scope: Scope): Settings {
  const inner = keepingStandIns(scope);
  const settings: Settings = new Map();
  for (const [name, { expression }] of attributes) settings.set(name, withStandIns(valueIn(expression, inner)));
  for (const { type, body } of blocks) settings.set(type, object(settingsOf(body, scope)));
  return settings;
}

/** What one argument of `init` sets. Undefined for a file that cannot be read from any of `bases`. */
export function assignedBy(assignment: Assignment, bases: readonly string[], tree: SourceTree): Settings | undefined {
  if (assignment.kind === "setting") {
    const { name, text } = assignment;
    const body = text.startsWith("{") ? parseSettingsFile("argument", `${name} = ${text}\n`) : undefined;
    return body ? settingsOf(body, constantScope(tree)) : new Map([[name, text]]);
  }
  const path = bases.map((base) => resolve(base, assignment.path)).find((place) => tree.kind(place) === "file");
  const body = path === undefined ? undefined : parseSettingsFile(path, tree.read(path) ?? "");
  return body && settingsOf(body, constantScope(tree));
}

/** A local backend's relative paths start from the directory in which the tool runs. */
export function withPathsFrom(directory: string, settings: ReadonlyMap<string, Value>): Settings {
  const resolved = new Map(settings);
  for (const name of ["path", "workspace_dir"]) {
    const path = settings.get(name);
    if (typeof path === "string" && path !== "" && !path.startsWith("${")) resolved.set(name, resolve(directory, path));
  }
  return resolved;
}

/** In generated code a stand-in is a reference, such as `unset.BUCKET`. Here it gives its own text. */
function keepingStandIns(scope: Scope): Scope {
  const outer = scope.variables;
  const get: typeof outer.get = (root, range) =>
    STAND_IN_ROOTS.has(root)
      ? lookup(
          () => [],
          (name) => `\${${root}.${name}}`,
        )
      : outer.get(root, range);
  return { ...scope, variables: { ...outer, get } };
}
