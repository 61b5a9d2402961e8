import { attributeOf, elementOf, suggestion } from "./access.ts";
import type { Expression, Node } from "./ast.ts";
import { callFunction } from "./calls.ts";
import { conditional, logical } from "./conditions.ts";
import { asString } from "./convert.ts";
import { HclError, locate, located, sourceOf } from "./diagnostics.ts";
import { loop, splat } from "./loops.ts";
import { applyBinary, applyUnary } from "./operators.ts";
import { type Binding, force, isNamespace, type Namespace, type Scope } from "./scope.ts";
import { acrossOptions, derived, hasOptions, joinText } from "./unknowns.ts";
import { isSequence, isUnknown, object, tuple, type Unknown, type Value } from "./values.ts";

/** The name under which a splat's element is in scope. No identifier can spell it. */
export const ELEMENT = "*";

/** Throws HclError. Only what the expression touches is asked of the scope. */
export function evaluate(node: Expression, scope: Scope): Value {
  return force(resolve(node, scope), node);
}

/** Like `evaluate`, but a namespace that the expression names is left lazy. */
export function resolve(node: Expression, scope: Scope): Binding {
  if (node.kind === "literal") return node.value;
  try {
    return (scope.host.interpret ?? dispatch)(node, scope);
  } catch (error) {
    if (!(error instanceof RangeError)) throw located(error, node);
    // The engine's own limits: the stack, through a very long chain of references, or the size of one string.
    throw new HclError({
      range: node,
      summary: "This is too deep or too large to evaluate",
      fix: "Simplify it.",
      fatal: true,
    });
  }
}

/** One step, whatever the host's `interpret`. */
export function dispatch(node: Exclude<Expression, { kind: "literal" }>, scope: Scope): Binding {
  switch (node.kind) {
    case "variable":
      return member(scope.variables, node.name, node);
    case "element":
      return member(scope.variables, ELEMENT, node);
    case "attribute": {
      const target = resolve(node.target, scope);
      if (isNamespace(target)) return member(target, node.name, node);
      if (!hasOptions(target)) return attributeOf(target, node.name);
      return acrossOptions(node, [target], ([option = target]) => attributeOf(option, node.name));
    }
    case "index": {
      const target = resolve(node.target, scope);
      const key = evaluate(node.key, scope);
      if (isNamespace(target) && !isUnknown(key)) return member(target, asString(key), node);
      return acrossOptions(node, [force(target, node), key], ([option = key, keyOption = key]) =>
        elementOf(option, keyOption),
      );
    }
    case "splat":
      return splat(node, scope);
    case "call":
      return callFunction(node, scope);
    case "unary":
      return applyUnary(node.operator, evaluate(node.operand, scope));
    case "binary":
      if (node.operator === "&&" || node.operator === "||") return logical(node, scope);
      return applyBinary(node.operator, evaluate(node.left, scope), evaluate(node.right, scope));
    case "conditional":
      return conditional(node, scope);
    case "tuple":
      return tuple(node.items.map((item) => evaluate(item, scope)));
    case "object":
      return objectOf(node, scope);
    case "for":
      return loop(node, scope);
    case "template": {
      const parts = node.parts.map((part) => textOf(part, scope));
      return parts.some(hasOptions) ? acrossOptions(node, parts, joinValues) : joinText(parts);
    }
    case "join": {
      const turns = evaluate(node.loop, scope);
      return isSequence(turns) ? joinValues(turns.items) : turns;
    }
  }
}

export function member(space: Namespace, name: string, node: Expression): Binding {
  const binding = space.get(name, node);
  if (binding !== undefined) return binding;
  const summary =
    "target" in node ? `${sourceOf(node.target)} has no "${name}"` : `There is no variable named "${name}" here`;
  throw new HclError({ range: node, summary, fix: () => suggestion(name, space.names()) });
}

function joinValues(values: readonly Value[]): Value {
  return joinText(values.map((value) => (isUnknown(value) ? value : asString(value))));
}

export function textOf(node: Expression, scope: Scope): string | Unknown {
  const value = evaluate(node, scope);
  return typeof value === "string" || isUnknown(value) ? value : locate(node, () => asString(value));
}

function objectOf(node: Node<"object">, scope: Scope): Value {
  const entries = new Map<string, Value>();
  let gap: Unknown | undefined;
  for (const { key, value, ambiguous } of node.items) {
    if (ambiguous) {
      throw new HclError({
        range: key,
        summary: "This key could be a name or a reference",
        fix: "Put a name in quotes, or a reference in parentheses.",
      });
    }
    const name = textOf(key, scope);
    const item = evaluate(value, scope);
    if (typeof name === "string") entries.set(name, item);
    else gap ??= name;
  }
  return gap ? derived(gap) : object(entries);
}
