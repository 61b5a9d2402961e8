import { ValueError } from "./diagnostics.ts";
import { LIMITS, limitError } from "./limits.ts";

/**
 * `mantissa` × 2^`exponent`, held to `precision` bits like Go's big.Float. Terragrunt's digits for 1/3 or 0.1 + 0.2
 * come from binary rounding, so no decimal library can reproduce them. An infinity has the exponent Infinity.
 */
interface BigFloat {
  readonly kind: "number";
  readonly mantissa: bigint;
  readonly exponent: number;
  readonly precision: number;
}

/** A JavaScript number here is always a safe integer. Zero keeps its sign, as it does in Go. */
export type Num = number | BigFloat;

const PRECISION = 512;
const DOUBLE_PRECISION = 53;
const MAX_BINARY_EXPONENT = Math.ceil(LIMITS.decimalExponent * Math.log2(10));
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:([eEpP])([+-]?\d+))?$/;

function magnitude(n: bigint): bigint {
  return n < 0n ? -n : n;
}

function bitLength(n: bigint): number {
  const hex = magnitude(n).toString(16);
  return (hex.length - 1) * 4 + 32 - Math.clz32(Number.parseInt(hex.charAt(0), 16));
}

function infinity(negative: boolean): BigFloat {
  return { kind: "number", mantissa: negative ? -1n : 1n, exponent: Infinity, precision: PRECISION };
}

function big(n: Num): BigFloat {
  return typeof n === "number" ? { kind: "number", mantissa: BigInt(n), exponent: 0, precision: PRECISION } : n;
}

/** Rounds half to even, and leaves the mantissa odd, so that equal numbers look alike. */
function rounded(mantissa: bigint, exponent: number, precision: number): Num {
  if (mantissa === 0n) return 0;
  let bits = magnitude(mantissa);
  const excess = Math.max(0, bitLength(bits) - precision);
  if (excess > 0) bits = (bits + (1n << BigInt(excess - 1)) - 1n + ((bits >> BigInt(excess)) & 1n)) >> BigInt(excess);
  const zeros = bitLength(bits & -bits) - 1;
  const odd = (mantissa < 0n ? -bits : bits) >> BigInt(zeros);
  const scale = exponent + excess + zeros;
  const size = bitLength(odd) + scale;
  if (Math.abs(size) > MAX_BINARY_EXPONENT) throw limitError("the number's exponent", LIMITS.decimalExponent);
  if (scale >= 0 && size <= DOUBLE_PRECISION) return Number(odd << BigInt(scale));
  return { kind: "number", mantissa: odd, exponent: scale, precision };
}

function quotient(dividend: bigint, divisor: bigint, exponent: number, precision: number): Num {
  const shift = Math.max(0, precision + 2 + bitLength(divisor) - bitLength(dividend));
  const scaled = magnitude(dividend) << BigInt(shift);
  // The last bit says whether anything was cut off, which decides a near tie.
  const bits = ((scaled / magnitude(divisor)) << 1n) | (scaled % divisor === 0n ? 0n : 1n);
  return rounded(dividend < 0n !== divisor < 0n ? -bits : bits, exponent - shift - 1, precision);
}

/** Undefined when `text` is not a number. */
export function parseNumber(text: string): Num | undefined {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  if (/^[+-]?[Ii]nf$/.test(text)) return infinity(text.startsWith("-"));
  const match = DECIMAL.exec(text);
  if (!match) return undefined;
  const [, sign = "", whole = "", fraction = "", marker = "e", power = "0"] = match;
  if (Math.max(Math.abs(Number(power)), whole.length, fraction.length) > LIMITS.decimalExponent) {
    throw limitError("the number's exponent", LIMITS.decimalExponent);
  }
  const digits = BigInt(sign + whole + fraction);
  if (digits === 0n) return sign === "-" ? -0 : 0;
  const [twos, tens] =
    marker.toLowerCase() === "p" ? [Number(power), -fraction.length] : [0, Number(power) - fraction.length];
  if (tens >= 0) return rounded(digits * 10n ** BigInt(tens), twos, PRECISION);
  return quotient(digits, 10n ** BigInt(-tens), twos, PRECISION);
}

export function fromBigInt(n: bigint): Num {
  return rounded(n, 0, Math.max(PRECISION, bitLength(n)));
}

export function fromDouble(double: number): Num {
  if (Number.isSafeInteger(double)) return double;
  if (Number.isNaN(double)) throw new ValueError("the result is not a number");
  if (!Number.isFinite(double)) return infinity(double < 0);
  let [scaled, exponent] = [double, 0];
  for (; !Number.isInteger(scaled); exponent--) scaled *= 2;
  return rounded(BigInt(scaled), exponent, DOUBLE_PRECISION);
}

/** The nearest JavaScript number. */
export function toDouble(n: Num): number {
  if (typeof n === "number") return n;
  if (isInfinite(n)) return Number(n.mantissa) * Infinity;
  const { mantissa, exponent } = big(rounded(n.mantissa, n.exponent, DOUBLE_PRECISION));
  return Number(mantissa) * 2 ** exponent;
}

export function isInfinite(n: Num): boolean {
  return typeof n !== "number" && n.exponent === Infinity;
}

export function isWhole(n: Num): boolean {
  return typeof n === "number" || (n.exponent >= 0 && !isInfinite(n));
}

export function isNegative(n: Num): boolean {
  return Object.is(n, -0) || signOf(n) < 0;
}

export function signOf(n: Num): number {
  return Math.sign(typeof n === "number" ? n : Number(n.mantissa));
}

/** The exact value of a finite number, as numerator and denominator. */
function toFraction(n: Num): [bigint, bigint] {
  if (isInfinite(n)) throw new ValueError("the number is infinite", "Look for a division by zero.");
  const { mantissa, exponent } = big(n);
  return exponent >= 0 ? [mantissa << BigInt(exponent), 1n] : [mantissa, 1n << BigInt(-exponent)];
}

/** Rounds toward zero. */
export function toBigInt(n: Num): bigint {
  const [numerator, denominator] = toFraction(n);
  return numerator / denominator;
}

export function negate(n: Num): Num {
  return typeof n === "number" ? -n : { ...n, mantissa: -n.mantissa };
}

/** With a zero or an infinity about, only signs matter, and JavaScript's own arithmetic knows the rules. */
function outline(n: Num): number {
  return isInfinite(n) ? signOf(n) * Infinity : signOf(n);
}

export function add(a: Num, b: Num): Num {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  if (isInfinite(a) || isInfinite(b)) return fromDouble(outline(a) + outline(b));
  const [x, y] = [big(a), big(b)];
  const exponent = Math.min(x.exponent, y.exponent);
  const sum = (x.mantissa << BigInt(x.exponent - exponent)) + (y.mantissa << BigInt(y.exponent - exponent));
  return rounded(sum, exponent, Math.max(x.precision, y.precision));
}

export function subtract(a: Num, b: Num): Num {
  return add(a, negate(b));
}

export function multiply(a: Num, b: Num): Num {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a * b)) return a * b;
  if (a === 0 || b === 0 || isInfinite(a) || isInfinite(b)) return fromDouble(outline(a) * outline(b));
  const [x, y] = [big(a), big(b)];
  const product = rounded(x.mantissa * y.mantissa, x.exponent + y.exponent, PRECISION);
  if (typeof product === "number") return product;
  return { ...product, precision: Math.max(x.precision, y.precision, bitLength(product.mantissa)) };
}

export function divide(a: Num, b: Num): Num {
  if (a === 0 && b === 0) throw new ValueError("zero cannot be divided by zero");
  if (a === 0 || b === 0 || isInfinite(a) || isInfinite(b)) return fromDouble(outline(a) / outline(b));
  if (typeof a === "number" && typeof b === "number" && a % b === 0) return a / b;
  const [x, y] = [big(a), big(b)];
  return quotient(x.mantissa, y.mantissa, x.exponent - y.exponent, Math.max(x.precision, y.precision));
}

export function modulo(a: Num, b: Num): Num {
  if (isInfinite(a) || isInfinite(b)) return multiply(a, b);
  if (b === 0) return a;
  if (typeof a === "number" && typeof b === "number") return a === 0 ? a : (a % b) + 0;
  const narrowed = (n: Num): Num => rounded(big(n).mantissa, big(n).exponent, big(a).precision);
  const times = narrowed(fromBigInt(toBigInt(divide(a, b))));
  return narrowed(subtract(a, narrowed(multiply(b, times))));
}

export function compareNumbers(a: Num, b: Num): number {
  if (typeof a === "number" && typeof b === "number") return Math.sign(a - b);
  if (isInfinite(a) || isInfinite(b)) return Math.sign(outline(a) - outline(b)) || 0;
  return signOf(subtract(a, b));
}

/** Fractions are equal when they print alike, whatever their precision. */
export function sameNumber(a: Num, b: Num): boolean {
  if (typeof a === "number" || typeof b === "number") return a === b;
  return isWhole(a) || isWhole(b) ? compareNumbers(a, b) === 0 : formatNumber(a) === formatNumber(b);
}

/** A magnitude of 0.`digits` × 10^`point`, with no trailing zero. */
export interface Decimal {
  readonly digits: string;
  readonly point: number;
}

function decimalOf(mantissa: bigint, exponent: number): Decimal {
  const all = String(exponent >= 0 ? mantissa << BigInt(exponent) : mantissa * 5n ** BigInt(-exponent));
  let end = all.length;
  while (all[end - 1] === "0") end--;
  return { digits: all.slice(0, end), point: end === 0 ? 0 : all.length + Math.min(0, exponent) };
}

export function exactDecimal(n: Num): Decimal {
  return decimalOf(magnitude(big(n).mantissa), big(n).exponent);
}

function cut({ digits, point }: Decimal, length: number, up: boolean): Decimal {
  const kept = decimalOf(BigInt(digits.slice(0, length)) + (up ? 1n : 0n), 0);
  return kept.digits === "" ? kept : { digits: kept.digits, point: point + kept.point - length };
}

/** Keeps `length` digits, rounding half to even. */
export function roundDecimal(decimal: Decimal, length: number): Decimal {
  const { digits } = decimal;
  if (length >= digits.length) return decimal;
  if (length < 0) return { digits: "", point: 0 };
  const tie = digits.slice(length) === "5";
  return cut(decimal, length, tie ? Number(digits.charAt(length - 1)) % 2 === 1 : digits.charAt(length) >= "5");
}

/** The fewest digits that still read back as `n` at its precision. */
export function shortestDecimal(n: Num): Decimal {
  const exact = exactDecimal(n);
  if (typeof n === "number") return exact;
  const shift = n.precision + 1 - bitLength(n.mantissa);
  const halves = magnitude(n.mantissa) << BigInt(shift);
  const lower = decimalOf(halves - 1n, n.exponent - shift).digits;
  const upper = decimalOf(halves + 1n, n.exponent - shift).digits;
  const inclusive = (halves & 2n) === 0n;
  for (let at = 0; at < exact.digits.length; at++) {
    const [low, digit, high] = [Number(lower.charAt(at)), Number(exact.digits.charAt(at)), Number(upper.charAt(at))];
    const down = low !== digit || (inclusive && at + 1 === lower.length);
    const up = digit !== high && (inclusive || digit + 1 < high || at + 1 < upper.length);
    if (down && up) return roundDecimal(exact, at + 1);
    if (down || up) return cut(exact, at + 1, up);
  }
  return exact;
}

/** Without an exponent, and with at least `places` digits after the point. */
export function plainDecimal({ digits, point }: Decimal, places = 0): string {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
  const fraction = (point < 0 ? "0".repeat(-point) + digits : digits.slice(point)).padEnd(places, "0");
  return fraction === "" ? whole : `${whole}.${fraction}`;
}

/** As Terragrunt prints it: every digit, and no exponent. */
export function formatNumber(n: Num): string {
  if (typeof n === "number") return Object.is(n, -0) ? "-0" : String(n);
  if (isInfinite(n)) return n.mantissa < 0n ? "-Inf" : "+Inf";
  return (n.mantissa < 0n ? "-" : "") + plainDecimal(shortestDecimal(n));
}
