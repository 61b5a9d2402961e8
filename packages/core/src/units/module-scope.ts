import type { Block, Expression, Node } from "../hcl/ast.ts";
import { HclError, orError } from "../hcl/diagnostics.ts";
import { evaluate } from "../hcl/evaluate.ts";
import { TERRAFORM_FUNCTIONS } from "../hcl/functions/library.ts";
import { type Namespace, namespace, type Scope } from "../hcl/scope.ts";
import { oneOf } from "../hcl/unknowns.ts";
import { isMapping, isNull, isSequence, isUnknown, NULL, object, unknown, type Value } from "../hcl/values.ts";
import { defaultOf, localOf, type ModuleFile } from "../terraform/module-files.ts";
import { RecordingTree } from "../tree/recording-tree.ts";
import type { SourceTree } from "../tree/source-tree.ts";

const MAX_COUNT = 256;
const AT_PLAN_TIME = unknown("a value that only a plan gives");

/** One use of a module. */
export interface ModuleUse {
  readonly directory: string;
  readonly files: readonly ModuleFile[];
  /** The root module's directory, from which relative paths start. */
  readonly rootDirectory: string;
  readonly workspace: string | undefined;
  /** The value that the caller gives a variable. */
  argument(name: string): Value | undefined;
}

/** What the expressions of some modules have asked for that only a plan gives. */
export interface PlanTimeUses {
  /** The first name of each such reference: a resource's type, `data` or `module`. */
  readonly names: Set<string>;
  readsUnknownPath: boolean;
}

/** Locals, variables and paths are worked out when they are touched. Resources and all else are unknown. */
export function moduleScope(use: ModuleUse, tree: RecordingTree, planTime?: PlanTimeUses): Scope {
  const evaluated = (expression: Expression | undefined): Value => valueIn(expression, scope);
  // Relative as with the tools, for `${path.cwd}/${path.module}`, yet with the root in it, for finding it in a text.
  const modulePath = `${"../".repeat(use.rootDirectory.split("/").length - 1)}${use.directory.slice(1)}`;
  const known = namespace({
    path: namespace({ module: modulePath, root: use.rootDirectory, cwd: use.rootDirectory }),
    terraform: lazily((name) => (name === "workspace" ? (use.workspace ?? AT_PLAN_TIME) : AT_PLAN_TIME)),
    local: lazily((name) => evaluated(localOf(use.files, name))),
    var: lazily((name) => {
      const orDefault = (value: Value): Value => (isNull(value) ? evaluated(defaultOf(use.files, name)) : value);
      const given = use.argument(name) ?? NULL;
      return isUnknown(given) && given.options ? oneOf(given, given.options.map(orDefault)) : orDefault(given);
    }),
  });
  const atPlanTime = (name: string): Value => {
    planTime?.names.add(name);
    return AT_PLAN_TIME;
  };
  const readBelow = (directory: string): void => {
    if (planTime) planTime.readsUnknownPath = true;
    tree.noteFolder(directory);
  };
  const scope: Scope = {
    variables: { ...known, get: (name, range) => known.get(name, range) ?? atPlanTime(name) },
    functions: TERRAFORM_FUNCTIONS,
    directory: use.rootDirectory,
    host: { tree, readBelow },
  };
  return scope;
}

export function constantScope(tree: SourceTree): Scope {
  const use = { directory: tree.root, rootDirectory: tree.root, files: [], workspace: undefined };
  return moduleScope({ ...use, argument: () => undefined }, new RecordingTree(tree));
}

/** A faulty expression is unknown: it is for the tool to judge a module. */
export function valueIn(expression: Expression | undefined, scope: Scope): Value {
  const value = expression && orError(() => evaluate(expression, scope));
  return value === undefined || value instanceof HclError ? AT_PLAN_TIME : value;
}

/** A scope for each instance of a block that has `for_each` or `count`. With unknown instances, their keys are too. */
export function instancesOf(block: Block, scope: Scope): Scope[] {
  const { attributes } = block.body;
  const forEach = attributes.get("for_each");
  if (forEach) {
    const iterator = attributes.get("iterator")?.expression;
    const dynamicName = iterator?.kind === "variable" ? iterator.name : block.labels[0];
    const name = block.type === "dynamic" && dynamicName !== undefined ? dynamicName : "each";
    return pairsOf(valueIn(forEach.expression, scope)).map(([key, value]) =>
      withVariable(scope, name, object(Object.entries({ key, value }))),
    );
  }
  const count = valueIn(attributes.get("count")?.expression, scope);
  if (typeof count !== "number" || count > MAX_COUNT) return [scope];
  // A count of 0 is mostly a switch, and the environment of the plan may turn it on.
  const indexes = Array.from({ length: Math.max(count, 1) }, (_, index) => index);
  return indexes.map((index) => withVariable(scope, "count", object([["index", index]])));
}

/** A scope for each turn of a `for`, or one turn with unknown names when the collection is unknown. */
export function turnsOf(loop: Node<"for">, scope: Scope): Scope[] {
  return pairsOf(valueIn(loop.collection, scope)).map(([key, value]) =>
    withVariable(withVariable(scope, loop.keyName, key), loop.valueName, value),
  );
}

function pairsOf(collection: Value): [Value, Value][] {
  if (isMapping(collection)) return [...collection.entries];
  if (!isSequence(collection)) return [[AT_PLAN_TIME, AT_PLAN_TIME]];
  return collection.items.map((item, index) => [collection.kind === "set" ? item : index, item]);
}

function withVariable(scope: Scope, bound: string | undefined, value: Value): Scope {
  const outer = scope.variables;
  return { ...scope, variables: { ...outer, get: (name, range) => (name === bound ? value : outer.get(name, range)) } };
}

function lazily(compute: (name: string) => Value): Namespace {
  const values = new Map<string, Value>();
  return {
    kind: "namespace",
    names: () => [],
    get(name: string): Value | undefined {
      if (!values.has(name)) {
        // What a cycle finds when it comes round.
        values.set(name, AT_PLAN_TIME);
        values.set(name, compute(name));
      }
      return values.get(name);
    },
  };
}
