import type { SourceTree } from "../tree/source-tree.ts";
import type { Expression, Node } from "./ast.ts";
import type { Range } from "./diagnostics.ts";
import { object, type Value } from "./values.ts";

/** An object whose attributes are worked out only when an expression touches them. */
export interface Namespace {
  readonly kind: "namespace";
  /** `range` is the reference that asks. Undefined when there is no such attribute. */
  get(name: string, range: Range): Binding | undefined;
  names(): Iterable<string>;
}

export type Binding = Value | Namespace;

export interface Call {
  readonly name: string;
  /** The call as it is written. */
  readonly range: Node<"call">;
  readonly scope: Scope;
}

/** Throws ValueError for a bad argument. Build one with `fn` or `variadic` from functions/define.ts. */
export type HclFunction = (args: readonly Value[], call: Call) => Value;

/** A Map will do. */
export interface FunctionTable {
  get(name: string): HclFunction | undefined;
  keys(): Iterable<string>;
}

/** What differs from one run to the next. */
export interface System {
  readonly home: string;
  /** What `abspath` resolves against. */
  readonly workingDirectory: string;
  now(): Date;
  randomBytes(count: number): Uint8Array;
}

/**
 * Follows values that were assumed, such as the default of `get_env`. If one `decided` a condition, evaluate again
 * with `bothBranches`: those conditions are then unknown, so whatever either outcome would read is read.
 */
export interface Assumptions {
  /** Add one each time an assumed value is handed out. */
  uses: number;
  decided: boolean;
  readonly bothBranches: boolean;
}

export interface Host {
  readonly tree: SourceTree;
  /** Absent in discovery, where the clock, randomness and the home folder are unknown. */
  readonly system?: System | undefined;
  readonly assumptions?: Assumptions | undefined;
  /** A file was read of which only this is known: it lies somewhere below `directory`. */
  readBelow?(directory: string): void;
  /** Takes each step in place of the evaluator. */
  readonly interpret?: ((node: Exclude<Expression, { kind: "literal" }>, scope: Scope) => Binding) | undefined;
}

export interface Scope {
  readonly variables: Namespace;
  readonly functions: FunctionTable;
  /** What the file functions resolve a relative path against. */
  readonly directory: string;
  readonly host: Host;
  /** In a symbolic evaluation: how many loops over an unknown enclose the expression. */
  readonly symbolicLoops?: number;
  /** In a symbolic evaluation: gathers the symbols that an argument of `try` or `can` passes through. */
  readonly mayFail?: Set<Value>;
}

export function isNamespace(binding: Binding | undefined): binding is Namespace {
  return typeof binding === "object" && binding.kind === "namespace";
}

/** A namespace that works out each member when it is asked for. */
export function lookup(names: Namespace["names"], get: Namespace["get"]): Namespace {
  return { kind: "namespace", names, get };
}

export function namespace(members: Readonly<Record<string, Binding>>): Namespace {
  return lookup(
    () => Object.keys(members),
    (name) => (Object.hasOwn(members, name) ? members[name] : undefined),
  );
}

/** The whole value, with every lazy attribute worked out. */
export function force(binding: Binding, range: Range): Value {
  if (!isNamespace(binding)) return binding;
  const entries = new Map<string, Value>();
  for (const name of binding.names()) {
    const member = binding.get(name, range);
    if (member !== undefined) entries.set(name, force(member, range));
  }
  return object(entries);
}
