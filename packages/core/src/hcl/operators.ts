import type { BinaryOperator } from "./ast.ts";
import { asBool, asNumber } from "./convert.ts";
import { add, compareNumbers, divide, modulo, multiply, type Num, negate, sameNumber, subtract } from "./numbers.ts";
import { derived } from "./unknowns.ts";
import { equal, findUnknown, isUnknown, type Value } from "./values.ts";

type Arithmetic = Exclude<BinaryOperator, "||" | "&&" | "==" | "!=">;

const ON_NUMBERS: Readonly<Record<Arithmetic, (a: Num, b: Num) => Value>> = {
  "+": add,
  "-": subtract,
  "*": multiply,
  "/": divide,
  "%": modulo,
  "<": (a, b) => compareNumbers(a, b) < 0,
  ">": (a, b) => compareNumbers(a, b) > 0,
  "<=": (a, b) => compareNumbers(a, b) < 0 || sameNumber(a, b),
  ">=": (a, b) => compareNumbers(a, b) > 0 || sameNumber(a, b),
};

export function applyUnary(operator: "-" | "!", operand: Value): Value {
  if (isUnknown(operand)) return derived(operand);
  return operator === "-" ? negate(asNumber(operand)) : !asBool(operand);
}

export function applyBinary(operator: Exclude<BinaryOperator, "||" | "&&">, left: Value, right: Value): Value {
  const gap = findUnknown(left) ?? findUnknown(right);
  if (gap) return derived(gap);
  if (operator === "==" || operator === "!=") return equal(left, right) === (operator === "==");
  return ON_NUMBERS[operator](asNumber(left), asNumber(right));
}
