import type { Expression, Node } from "./ast.ts";
import { asBool, convert } from "./convert.ts";
import { attempt, HclError, locate, ValueError } from "./diagnostics.ts";
import { evaluate } from "./evaluate.ts";
import type { Scope } from "./scope.ts";
import type { Type } from "./types.ts";
import { unify } from "./unify.ts";
import { derived, oneOf } from "./unknowns.ts";
import { describe, isKnown, isNull, isUnknown, typeOf, type Unknown, unknown, type Value } from "./values.ts";

/** Evaluates a condition, and notes when it rests on an assumed value. */
export function decide(node: Expression, scope: Scope): boolean | Unknown {
  const { assumptions } = scope.host;
  const before = assumptions?.uses;
  const value = evaluate(node, scope);
  if (isUnknown(value)) return value;
  if (assumptions && assumptions.uses !== before) {
    assumptions.decided = true;
    if (assumptions.doubt) return unknown("a value that was only assumed", node);
  }
  return typeof value === "boolean" ? value : locate(node, () => asBool(value));
}

/** Evaluates what may never be needed: undefined if it fails. */
export function speculate(node: Expression, scope: Scope): Value | undefined {
  const result = attempt(() => evaluate(node, scope));
  return result instanceof HclError ? undefined : result;
}

/** What an arm's type is known to be although it failed. */
function evidentType(node: Expression): Type {
  switch (node.kind) {
    case "literal":
      return typeOf(node.value);
    case "template":
      return "string";
    case "tuple":
      return { kind: "tuple", elements: node.items.map(evidentType) };
    default:
      return "dynamic";
  }
}

function isUntypedNull(value: Value | undefined): boolean {
  return isNull(value) && value.type === "dynamic";
}

/** Both arms are always evaluated, because the result takes the type that they share. */
export function conditional(node: Node<"conditional">, scope: Scope): Value {
  const condition = decide(node.condition, scope);
  if (isUnknown(condition)) {
    return oneOf(
      condition,
      [node.whenTrue, node.whenFalse].flatMap((arm) => speculate(arm, scope) ?? []),
    );
  }
  const untaken = condition ? node.whenFalse : node.whenTrue;
  const value = evaluate(condition ? node.whenTrue : node.whenFalse, scope);
  const other = speculate(untaken, scope);
  if (typeof value === "string" && typeof other === "string") return value;
  const otherType = other === undefined ? evidentType(untaken) : typeOf(other);
  if (isUntypedNull(value)) return convert(value, otherType);
  if (otherType === "dynamic" || !isKnown(value)) return value;
  const type = unify(condition ? [typeOf(value), otherType] : [otherType, typeOf(value)]);
  if (type !== undefined) return convert(value, type);
  if (other === undefined || !isKnown(other)) return value;
  throw new ValueError(
    `the two results have no type in common: one is ${describe(value)}, the other ${describe(other)}`,
    "Give both the same shape, or pick from a list: [this, that][condition ? 0 : 1].",
  );
}

/** `&&` and `||`. A side that settles the matter hides an error in the other. */
export function logical(node: Node<"binary">, scope: Scope): Value {
  const settling = node.operator === "||";
  const side = (operand: Expression): boolean | Unknown | HclError => {
    const value = attempt(() => evaluate(operand, scope));
    if (value instanceof HclError || isUnknown(value)) return value;
    const bool = locate(operand, () => convert(value, "bool"));
    return isNull(bool) ? locate(operand, () => attempt(() => locate(operand, () => asBool(bool)))) : bool === true;
  };
  const [left, right] = [side(node.left), side(node.right)];
  if (left === settling || right === settling) return settling;
  if (left instanceof HclError) throw left;
  if (isUnknown(left)) return derived(left);
  if (right instanceof HclError) throw right;
  return isUnknown(right) ? derived(right) : right;
}
