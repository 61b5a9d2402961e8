import type { Expression, Node } from "./ast.ts";
import { asBool, convert } from "./convert.ts";
import { attempt, HclError, locate, ValueError } from "./diagnostics.ts";
import { evaluate, textOf } from "./evaluate.ts";
import type { Scope } from "./scope.ts";

import { unify } from "./unify.ts";
import { derived, oneOf } from "./unknowns.ts";
import {
  describe,
  isKnown,
  isNull,
  isUnknown,
  isUntypedNull,
  object,
  tuple,
  typeOf,
  type Unknown,
  unknown,
  type Value,
} from "./values.ts";

const UNTAKEN = unknown("an arm that is not taken");

/** Evaluates a condition, and notes when it rests on an assumed value. */
export function decide(node: Expression, scope: Scope): boolean | Unknown {
  const { assumptions } = scope.host;
  const before = assumptions?.uses;
  const value = evaluate(node, scope);
  if (isUnknown(value)) return value;
  if (assumptions && assumptions.uses !== before) {
    assumptions.decided = true;
    if (assumptions.bothBranches) return unknown("a value that was only assumed", node);
  }
  return typeof value === "boolean" ? value : locate(node, () => asBool(value));
}

/** Evaluates what may never be needed: undefined if it fails. */
export function speculate(node: Expression, scope: Scope): Value | undefined {
  const result = attempt(() => evaluate(node, scope));
  return result instanceof HclError ? undefined : result;
}

/** The arm that is not taken, for its type alone. A part that fails still shows what it can of its own. */
function untakenValue(node: Expression, scope: Scope): Value {
  if (node.kind === "tuple") return tuple(node.items.map((item) => untakenValue(item, scope)));
  if (node.kind === "object") {
    const pairs = node.items.map(
      ({ key, value }) => [attempt(() => textOf(key, scope)), untakenValue(value, scope)] as const,
    );
    const named = pairs.every((pair): pair is [string, Value] => typeof pair[0] === "string");
    return named ? object(pairs) : UNTAKEN;
  }
  const value = speculate(node, scope) ?? UNTAKEN;
  return node.kind === "template" ? "" : value;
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

  const value = evaluate(condition ? node.whenTrue : node.whenFalse, scope);
  const other = untakenValue(condition ? node.whenFalse : node.whenTrue, scope);
  if (typeof value === "string" && typeof other === "string") return value;
  const otherType = typeOf(other);
  if (isUntypedNull(value)) return convert(value, otherType);
  if (otherType === "dynamic" || !isKnown(value)) return value;
  const type = unify(condition ? [typeOf(value), otherType] : [otherType, typeOf(value)]);
  if (type !== undefined) return convert(value, type);
  if (!isKnown(other)) return value;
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
    const read = (): boolean => locate(operand, () => asBool(value));
    // HCL lets a null pass as false in `&&`, and in `||` only beside a true.
    return isNull(value) && typeof value.type === "string" && value.type !== "number"
      ? settling && attempt(read)
      : read();
  };
  const [left, right] = [side(node.left), side(node.right)];
  if (left === settling || right === settling) return settling;
  for (const each of [left, right]) if (!(each instanceof HclError) && isUnknown(each)) return derived(each);
  if (left instanceof HclError) throw left;
  if (right instanceof HclError) throw right;
  return !settling;
}
