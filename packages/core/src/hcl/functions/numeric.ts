import { asNumber } from "../convert.ts";
import { ValueError } from "../diagnostics.ts";
import { LIMITS, limitError } from "../limits.ts";
import {
  add,
  compareNumbers,
  fromBigInt,
  fromDouble,
  isInfinite,
  isNegative,
  isWhole,
  type Num,
  negate,
  signOf,
  toBigInt,
  toDouble,
} from "../numbers.ts";
import { list, type Value } from "../values.ts";
import { anything, type FunctionSet, fn, integer, number, sequence, variadic } from "./define.ts";

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

function roundToward(direction: 1 | -1, n: Num): Num {
  if (isInfinite(n)) return n;
  return fromBigInt(toBigInt(n) + (!isWhole(n) && signOf(n) === direction ? BigInt(direction) : 0n));
}

function parseInteger(written: Value, base: number): Num {
  if (typeof written !== "string") throw new ValueError("the first argument must be a string", "Put it in quotes.");
  if (base < 2 || base > DIGITS.length) throw new ValueError(`${base} is not a base`, "Give a base from 2 to 62.");
  if (written.length > LIMITS.decimalExponent) throw limitError("the number of digits", LIMITS.decimalExponent);
  const digits = [...(base <= 36 ? written.toLowerCase() : written).replace(/^[+-]/, "")].map((char) =>
    DIGITS.indexOf(char),
  );
  if (digits.length === 0 || digits.some((digit) => digit < 0 || digit >= base)) {
    throw new ValueError(
      `the string is not a whole number in base ${base}`,
      "Give digits only, with no prefix or spaces.",
    );
  }
  const size = digits.reduce((total, digit) => total * BigInt(base) + BigInt(digit), 0n);
  return fromBigInt(written.startsWith("-") ? -size : size);
}

function range(first: Num, second: Num | undefined, given: Num | undefined): Value {
  const [start, end] = second === undefined ? [0, first] : [first, second];
  const step = given ?? (compareNumbers(end, start) < 0 ? -1 : 1);
  const direction = signOf(step) < 0 ? -1 : 1;
  if (compareNumbers(start, end) === direction)
    throw new ValueError("the step leads away from the end", "Change the step's sign.");
  const items: Num[] = [];
  for (let at = start; compareNumbers(end, at) === direction; at = add(at, step)) {
    if (items.push(at) > LIMITS.rangeItems) {
      throw new ValueError(
        `the range exceeds the limit of ${LIMITS.rangeItems} numbers`,
        "Use a larger step or a smaller span.",
      );
    }
  }
  return list(items, "number");
}

/** Go takes logarithms and powers its own way, and the last digit shows it. */
function power(base: number, exponent: number): number {
  if (base === 1) return 1;
  if (base === 0 || !Number.isFinite(base) || !(Math.abs(exponent) < 2 ** 31)) return base ** exponent;
  if (Math.abs(exponent) === 0.5) return exponent < 0 ? 1 / Math.sqrt(base) : Math.sqrt(base);
  let whole = Math.trunc(Math.abs(exponent));
  if (Math.abs(exponent) - whole > 0.5) whole++;
  const fraction = Math.abs(exponent) - whole;
  let result = fraction === 0 ? 1 : Math.exp(fraction * Math.log(base));
  for (let square = base; whole > 0; whole >>>= 1, square *= square) if (whole & 1) result *= square;
  return exponent < 0 ? 1 / result : result;
}

export const NUMERIC_FUNCTIONS: FunctionSet = {
  abs: fn([number], ([n]) => (isNegative(n) ? negate(n) : n)),
  ceil: fn([number], ([n]) => roundToward(1, n)),
  floor: fn([number], ([n]) => roundToward(-1, n)),
  log: fn([number, number], ([n, base]) => fromDouble(Math.log(toDouble(n)) / Math.log(toDouble(base)))),
  max: variadic([number], number, ([first], rest) =>
    rest.reduce((best, n) => (compareNumbers(n, best) > 0 ? n : best), first),
  ),
  min: variadic([number], number, ([first], rest) =>
    rest.reduce((best, n) => (compareNumbers(n, best) < 0 ? n : best), first),
  ),
  parseint: fn([anything, integer], ([written, base]) => parseInteger(written, base)),
  pow: fn([number, number], ([base, exponent]) => fromDouble(power(toDouble(base), toDouble(exponent)))),
  range: variadic([number], number, ([first], [second, step]) => range(first, second, step), 2),
  signum: fn([integer], ([n]) => Math.sign(n) + 0),
  sum: fn([sequence], ([{ items }]) => {
    if (items.length === 0) throw new ValueError("the list is empty", "Write sum(concat([0], list)).");
    return items.map(asNumber).reduce(add);
  }),
};
