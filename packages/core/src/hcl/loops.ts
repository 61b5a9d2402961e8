import type { Node } from "./ast.ts";
import { decide, speculate } from "./conditions.ts";
import { mismatch } from "./convert.ts";
import { attempt, HclError, ValueError } from "./diagnostics.ts";
import { ELEMENT, evaluate, textOf } from "./evaluate.ts";
import { LIMITS, limitError } from "./limits.ts";
import type { Namespace, Scope } from "./scope.ts";
import { acrossOptions, derived, perhaps } from "./unknowns.ts";
import {
  isKnown,
  isMapping,
  isNull,
  isSequence,
  isUnknown,
  list,
  object,
  sortedEntries,
  tuple,
  typeOf,
  type Unknown,
  type Value,
} from "./values.ts";

/** Stands in for a key that is not known, so that its value is not lost. */
const UNKNOWN_KEY = "?";

/** Nested loops share one count of turns, which bounds their product. */
interface LoopVariables extends Namespace {
  readonly budget: { turns: number };
}

export function bind(
  scope: Scope,
  bound: ReadonlyMap<string | undefined, Value>,
): Scope & { variables: LoopVariables } {
  const outer: Namespace & Partial<LoopVariables> = scope.variables;
  const variables: LoopVariables = {
    kind: "namespace",
    budget: outer.budget ?? { turns: 0 },
    get: (name, range) => bound.get(name) ?? outer.get(name, range),
    names: () => [...bound.keys(), ...outer.names()].filter((name) => name !== undefined),
  };
  return { ...scope, variables };
}

function pairsOf(collection: Value): readonly (readonly [Value, Value])[] {
  if (isUnknown(collection)) return [[derived(collection), derived(collection)]];
  if (isMapping(collection)) return sortedEntries(collection);
  if (!isSequence(collection)) throw mismatch("a list, set or map", collection);
  return collection.items.map((item, index) => [collection.kind === "set" ? item : index, item]);
}

/** The key and the value of one turn. Where the turn may not happen at all, its failure only drops it. */
function turn(node: Node<"for">, scope: Scope, certain: boolean): [string | Unknown, Value] | undefined {
  const run = (): [string | Unknown, Value] => [node.key ? textOf(node.key, scope) : "", evaluate(node.value, scope)];
  const result = certain ? run() : attempt(run);
  return result instanceof HclError ? undefined : result;
}

function loopOver(collection: Value, node: Node<"for">, outer: Scope): Value {
  const bound = new Map<string | undefined, Value>();
  const scope = bind(outer, bound);
  const groups = new Map<string, [Value, ...Value[]]>();
  let gap: Unknown | undefined = isUnknown(collection) ? collection : undefined;
  for (const [key, value] of pairsOf(collection)) {
    if (++scope.variables.budget.turns > LIMITS.iterations) throw limitError("the number of turns", LIMITS.iterations);
    bound.set(node.keyName, key).set(node.valueName, value);
    const { filter } = node;
    if (isUnknown(collection) && filter) speculate(filter, scope);
    const included = isUnknown(collection) ? collection : filter === undefined || decide(filter, scope);
    if (isUnknown(included)) gap ??= included;
    const entry = included === false ? undefined : turn(node, scope, included === true);
    if (entry === undefined) continue;
    const [written, item] = entry;
    if (isUnknown(written)) gap ??= written;
    const name = isUnknown(written) ? `${UNKNOWN_KEY}${groups.size}` : written;
    const group = groups.get(name);
    if (group === undefined) groups.set(name, [item]);
    else if (node.key === undefined || node.group || gap) group.push(item);
    else
      throw new ValueError(
        `two items have the key "${name}"`,
        'Make the keys distinct, or put "..." after the value to group them.',
      );
  }
  const result =
    node.key === undefined
      ? tuple(groups.get("") ?? [])
      : object([...groups].map(([name, group]) => [name, node.group ? tuple(group) : group[0]] as const));
  return gap ? perhaps(gap, result) : result;
}

/** Over an unknown collection the body runs once, with unknown variables, for the sake of what it reads. */
export function loop(node: Node<"for">, scope: Scope): Value {
  const collection = evaluate(node.collection, scope);
  return acrossOptions(node, [collection], ([option = collection]) => loopOver(option, node, scope));
}

export function splat(node: Node<"splat">, scope: Scope): Value {
  const target = evaluate(node.target, scope);
  return acrossOptions(node, [target], ([option = target]) => splatOver(option, node, scope));
}

function splatOver(target: Value, node: Node<"splat">, outer: Scope): Value {
  const bound = new Map<string, Value>();
  const scope = bind(outer, bound);
  if (isUnknown(target)) {
    bound.set(ELEMENT, derived(target));
    speculate(node.each, scope);
    return derived(target);
  }
  if (isNull(target)) {
    const single = typeof target.type === "string" || target.type.kind === "map" || target.type.kind === "object";
    if (single) return tuple([]);
    throw mismatch("a list", target);
  }
  const items = (isSequence(target) ? target.items : [target]).map((item) => {
    bound.set(ELEMENT, item);
    return evaluate(node.each, scope);
  });
  if (!isSequence(target) || target.kind === "tuple" || !items.every(isKnown)) return tuple(items);
  const [first] = items;
  return list(items, first !== undefined ? typeOf(first) : node.each.kind === "element" ? target.element : "dynamic");
}
