import { count } from "../../text/plural.ts";
import { asBool, asNumber, asString, mismatch } from "../convert.ts";
import { ValueError } from "../diagnostics.ts";
import { encodeJson } from "../json.ts";
import { checkTextLength } from "../limits.ts";
import {
  type Decimal,
  exactDecimal,
  isInfinite,
  isNegative,
  isWhole,
  type Num,
  plainDecimal,
  roundDecimal,
  shortestDecimal,
  toBigInt,
} from "../numbers.ts";
import { derived, joinText } from "../unknowns.ts";
import { findUnknown, isNull, isNumber, isSequence, isUnknown, list, type Unknown, type Value } from "../values.ts";
import { anything, type FunctionSet, partial, possiblyUnknown, text, variadic } from "./define.ts";
import { graphemes } from "./strings.ts";

interface Verb {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly letter: string;
}

const PIECE = /[^%]+|%%|%([0#\-+ ]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([A-Za-z])|%/g;
const RADIX: Readonly<Record<string, readonly [number, string]>> = {
  b: [2, "0b"],
  o: [8, "0"],
  d: [10, ""],
  x: [16, "0x"],
  X: [16, "0X"],
};
const VERBS = "The verbs are %s %q %v %t %d %b %o %x %X %e %E %f %g %G. Write %% for a percent sign.";

function pad(value: string, { flags, width }: Verb): string {
  if (width === 0) return value;
  const padding = (flags.includes("0") ? "0" : " ").repeat(Math.max(0, width - graphemes(value).length));
  return flags.includes("-") ? value + padding : padding + value;
}

function padNumber(negative: boolean, prefix: string, digits: string, { flags, width }: Verb, zeros: boolean): string {
  const lead = (negative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "") + prefix;
  if (zeros && flags.includes("0")) return lead + digits.padStart(width - lead.length, "0");
  return flags.includes("-") ? (lead + digits).padEnd(width) : (lead + digits).padStart(width);
}

function formatInteger(n: Num, [radix, prefix]: readonly [number, string], verb: Verb): string {
  if (!isWhole(n)) throw new ValueError(`%${verb.letter} needs a whole number`, "Use %f, or round it with floor().");
  const whole = toBigInt(n);
  if (whole === 0n && verb.precision === 0) return "";
  const digits = (whole < 0n ? -whole : whole).toString(radix).padStart(verb.precision ?? 0, "0");
  const zeros = verb.precision === undefined && !verb.flags.includes("-");
  return padNumber(
    whole < 0n,
    verb.flags.includes("#") ? prefix : "",
    verb.letter === "X" ? digits.toUpperCase() : digits,
    verb,
    zeros,
  );
}

function scientific({ digits, point }: Decimal, places: number): string {
  const power = digits === "" ? 0 : point - 1;
  return `${plainDecimal({ digits, point: 1 }, places)}e${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
}

function floatDigits(n: Num, letter: string, precision: number | undefined): string {
  const places = precision ?? 6;
  const exact = exactDecimal(n);
  if (letter === "f") return plainDecimal(roundDecimal(exact, exact.point + places), places);
  if (letter === "e") return scientific(roundDecimal(exact, places + 1), places);
  const significant = Math.max(1, places);
  const decimal = precision === undefined ? shortestDecimal(n) : roundDecimal(exact, significant);
  return decimal.point - 1 < -4 || decimal.point - 1 >= significant ? scientific(decimal, 0) : plainDecimal(decimal);
}

function formatFloat(n: Num, verb: Verb): string {
  if (isInfinite(n))
    return padNumber(
      isNegative(n),
      "",
      "Inf",
      { ...verb, flags: verb.flags.includes(" ") ? verb.flags : `+${verb.flags}` },
      false,
    );
  const digits = floatDigits(n, verb.letter.toLowerCase(), verb.precision);
  return padNumber(isNegative(n), "", verb.letter < "a" ? digits.toUpperCase() : digits, verb, true);
}

function formatValue(value: Value, verb: Verb): string {
  const { letter, precision, flags } = verb;
  if (letter === "v") {
    if (flags.includes("#") || !(typeof value === "string" || isNumber(value))) return pad(encodeJson(value), verb);
    return pad(
      typeof value === "string"
        ? value
        : formatFloat(value, { flags: "", width: 0, precision: undefined, letter: "g" }),
      verb,
    );
  }
  if (isNull(value)) throw mismatch(`a value for %${letter}`, value);
  if (letter === "t") return String(asBool(value));
  if (letter === "s" || letter === "q") {
    const cut = precision ? graphemes(asString(value)).slice(0, precision).join("") : asString(value);
    return pad(letter === "q" ? encodeJson(cut) : cut, verb);
  }
  const radix = RADIX[letter];
  if (radix) return formatInteger(asNumber(value), radix, verb);
  if ("eEfgG".includes(letter)) return formatFloat(asNumber(value), verb);
  throw new ValueError(`%${letter} is not a verb`, VERBS);
}

function format(template: string, args: readonly Value[]): string | Unknown {
  let next = 0;
  let used = 0;
  const parts = Array.from(
    template.matchAll(PIECE),
    ([piece, flags = "", width = "0", precision, position, letter]) => {
      if (piece === "%") throw new ValueError("a % starts no verb", VERBS);
      if (letter === undefined) return piece === "%%" ? "%" : piece;
      next = position === undefined ? next + 1 : Number(position);
      used = Math.max(used, next);
      const value = args[next - 1];
      if (value === undefined)
        throw new ValueError(`${piece} needs value ${next}, but got ${count(args.length, "value")}`, "Add the value.");
      const gap = findUnknown(value);
      if (gap) return derived(gap, isUnknown(value) && (piece === "%s" || piece === "%v") ? value.prefix : "");
      checkTextLength(Number(width) + Number(precision ?? 0));
      return formatValue(value, {
        flags,
        width: Number(width),
        precision: precision === undefined ? undefined : Number(precision),
        letter,
      });
    },
  );
  if (used < args.length)
    throw new ValueError(
      `the format uses ${count(used, "value")}, but got ${args.length}`,
      "Add a verb, or remove a value.",
    );
  return joinText(parts);
}

function formatList(template: string, args: readonly Value[]): Value {
  const [length = 1, other] = new Set(args.filter(isSequence).map(({ items }) => items.length));
  if (other !== undefined)
    throw new ValueError(`the lists have lengths ${length} and ${other}`, "Give lists of one length.");
  const row = (at: number): Value[] => args.map((arg) => (isSequence(arg) ? (arg.items[at] ?? arg) : arg));
  return list(
    Array.from({ length }, (_, at) => format(template, row(at))),
    "string",
  );
}

export const FORMAT_FUNCTIONS: FunctionSet = {
  format: variadic([text], possiblyUnknown, ([template], args) => format(template, args)),
  formatlist: variadic([text], partial(anything), ([template], args) => formatList(template, args)),
};
