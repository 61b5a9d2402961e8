import type { Node } from "./ast.ts";
import { decide, speculate } from "./conditions.ts";
import { mismatch } from "./convert.ts";
import { ValueError } from "./diagnostics.ts";
import { ELEMENT, evaluate, textOf } from "./evaluate.ts";
import { LIMITS, limitError } from "./limits.ts";
import type { Namespace, Scope } from "./scope.ts";
import { acrossOptions, derived } from "./unknowns.ts";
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

/** Nested loops share one count of turns, which bounds their product. */
interface LoopVariables extends Namespace {
  readonly budget: { turns: number };
}

function bind(scope: Scope, bound: ReadonlyMap<string | undefined, Value>): Scope & { variables: LoopVariables } {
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

function loopOver(collection: Value, node: Node<"for">, outer: Scope): Value {
  const bound = new Map<string | undefined, Value>();
  const scope = bind(outer, bound);
  const items: Value[] = [];
  const groups = new Map<string, Value[]>();
  let gap: Unknown | undefined = isUnknown(collection) ? collection : undefined;
  for (const [key, value] of pairsOf(collection)) {
    if (++scope.variables.budget.turns > LIMITS.iterations) throw limitError("the number of turns", LIMITS.iterations);
    bound.set(node.keyName, key).set(node.valueName, value);
    const { filter } = node;
    if (isUnknown(collection) && filter) speculate(filter, scope);
    const included = isUnknown(collection) ? collection : filter === undefined || decide(filter, scope);
    if (isUnknown(included)) {
      gap ??= included;
      for (const part of [node.key, node.value]) if (part) speculate(part, scope);
    } else if (included) {
      const name = node.key && textOf(node.key, scope);
      const item = evaluate(node.value, scope);
      if (name === undefined) items.push(item);
      else if (isUnknown(name)) gap ??= name;
      else if (!groups.has(name)) groups.set(name, [item]);
      else if (node.group) groups.get(name)?.push(item);
      else
        throw new ValueError(
          `two items have the key "${name}"`,
          'Make the keys distinct, or put "..." after the value to group them.',
        );
    }
  }
  if (gap) return derived(gap);
  if (node.key === undefined) return tuple(items);
  return object(
    [...groups].map(([name, group]) => [name, node.group ? tuple(group) : (group[0] ?? tuple(group))] as const),
  );
}

/** Over an unknown collection the body runs once, with unknown variables, for the sake of what it reads. */
export function loop(node: Node<"for">, scope: Scope): Value {
  const collection = evaluate(node.collection, scope);
  return acrossOptions(node, [collection], ([option = collection]) => loopOver(option, node, scope));
}

export function splat(node: Node<"splat">, outer: Scope): Value {
  const target = evaluate(node.target, outer);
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
