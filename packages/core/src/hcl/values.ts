import type { Range } from "./diagnostics.ts";
import { checkItems } from "./limits.ts";
import { compareNumbers, formatNumber, type Num, sameNumber } from "./numbers.ts";
import { sameType, type Type, typeName } from "./types.ts";

export interface Null {
  readonly kind: "null";
  readonly type: Type;
}

interface Counted {
  /** Its elements at every depth. Values share their parts, so a few lines could otherwise stand for billions. */
  readonly weight: number;
}

/** A set's items are distinct and in iteration order. */
export type Sequence = Counted &
  (
    | { readonly kind: "tuple"; readonly items: readonly Value[] }
    | { readonly kind: "list" | "set"; readonly items: readonly Value[]; readonly element: Type }
  );

/** `entries` is in no particular order: see `sortedEntries`. */
export type Mapping = Counted &
  (
    | { readonly kind: "object"; readonly entries: ReadonlyMap<string, Value> }
    | { readonly kind: "map"; readonly entries: ReadonlyMap<string, Value>; readonly element: Type }
  );

/** A value that cannot be worked out here. */
export interface Unknown {
  readonly kind: "unknown";
  /** What it stands for, as a noun phrase: "the output of run_cmd()". */
  readonly reason: string;
  readonly range: Range | undefined;
  /** If it is a string, it starts with this. */
  readonly prefix: string;
  /** When present, it is one of these. None of them has options itself. */
  readonly options: readonly Value[] | undefined;
}

export type Value = string | boolean | Num | Null | Sequence | Mapping | Unknown;

export const NULL: Null = { kind: "null", type: "dynamic" };

export function nullOf(type: Type): Null {
  return { kind: "null", type };
}

export function unknown(reason: string, range?: Range): Unknown {
  return { kind: "unknown", reason, range, prefix: "", options: undefined };
}

function weigh(values: Iterable<Value>): number {
  let weight = 0;
  for (const value of values) weight += isSequence(value) || isMapping(value) ? value.weight + 1 : 1;
  checkItems(weight);
  return weight;
}

export function tuple(items: readonly Value[]): Sequence {
  return { kind: "tuple", items, weight: weigh(items) };
}

/** The items must already be of type `element`. */
export function list(items: readonly Value[], element: Type): Sequence {
  return { kind: "list", items, element, weight: weigh(items) };
}

export function stringList(items: readonly string[]): Sequence {
  return list(items, "string");
}

export function set(items: readonly Value[], element: Type): Sequence {
  const distinct = new Map(items.map((item, index) => [isKnown(item) ? fingerprint(item) : index, item]));
  const sorted = [...distinct].sort(([leftKey, left], [rightKey, right]) => {
    const rank = (value: Value): number => (isNull(value) ? 2 : Number(isUnknown(value)));
    if (isNumber(left) && isNumber(right)) return compareNumbers(left, right);
    if (typeof left === "string" && typeof right === "string") return compareText(left, right);
    return rank(left) - rank(right) || compareText(String(leftKey), String(rightKey));
  });
  return { kind: "set", items: sorted.map(([, item]) => item), element, weight: weigh(items) };
}

export function object(entries: ReadonlyMap<string, Value> | Iterable<readonly [string, Value]>): Mapping {
  const byName = entries instanceof Map ? entries : new Map(entries);
  return { kind: "object", entries: byName, weight: weigh(byName.values()) };
}

export function map(entries: ReadonlyMap<string, Value>, element: Type): Mapping {
  return { kind: "map", entries, element, weight: weigh(entries.values()) };
}

export function isNull(value: Value | undefined): value is Null {
  return typeof value === "object" && value.kind === "null";
}

export function isUntypedNull(value: Value): boolean {
  return isNull(value) && value.type === "dynamic";
}

export function isUnknown(value: Value | undefined): value is Unknown {
  return typeof value === "object" && value.kind === "unknown";
}

export function isNumber(value: Value | undefined): value is Num {
  return typeof value === "number" || (typeof value === "object" && value.kind === "number");
}

export function isSequence(value: Value | undefined): value is Sequence {
  return typeof value === "object" && (value.kind === "tuple" || value.kind === "list" || value.kind === "set");
}

export function isMapping(value: Value | undefined): value is Mapping {
  return typeof value === "object" && (value.kind === "object" || value.kind === "map");
}

/** The first unknown in `value`, at any depth. */
export function findUnknown(value: Value): Unknown | undefined {
  if (typeof value !== "object") return undefined;
  if (value.kind === "unknown") return value;
  for (const inner of isMapping(value) ? value.entries.values() : isSequence(value) ? value.items : []) {
    const found = findUnknown(inner);
    if (found) return found;
  }
  return undefined;
}

export function isKnown(value: Value): boolean {
  return findUnknown(value) === undefined;
}

export function typeOf(value: Value): Type {
  if (typeof value !== "object")
    return typeof value === "string" ? "string" : typeof value === "number" ? "number" : "bool";
  switch (value.kind) {
    case "number":
      return "number";
    case "null":
      return value.type;
    case "unknown":
      return "dynamic";
    case "tuple":
      return { kind: "tuple", elements: value.items.map(typeOf) };
    case "object":
      return { kind: "object", attributes: new Map([...value.entries].map(([name, item]) => [name, typeOf(item)])) };
    default:
      return { kind: value.kind, element: value.element };
  }
}

/** For messages: "a string", "null", "an object". */
export function describe(value: Value): string {
  if (isNull(value)) return "null";
  if (isUnknown(value)) return "an unknown value";
  const name = typeName(typeOf(value));
  return `${name === "object" ? "an" : "a"} ${name}`;
}

/** Orders by code point, as Go orders UTF-8 bytes. JavaScript's own order puts emoji before U+E000. */
export function compareText(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

const MAY_COMPOSE = /[\u0300-\uffff]/;

/** Every string in the language is in Unicode's composed form. */
export function normalized(text: string): string {
  return MAY_COMPOSE.test(text) ? text.normalize("NFC") : text;
}

/** In the order in which the language iterates them. */
export function sortedEntries({ entries }: Mapping): [string, Value][] {
  return [...entries].sort(([a], [b]) => compareText(a, b));
}

/** Equal for equal known values of one type. Its order is the order of a set of collections. */
export function fingerprint(value: Value): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "boolean") return value ? "T" : "F";
  if (isNumber(value)) return formatNumber(value);
  if (isSequence(value)) return `[${value.items.map((item) => `${fingerprint(item)};`).join("")}]`;
  if (!isMapping(value)) return value.kind === "null" ? "~" : "?";
  const key = (name: string): string => (value.kind === "map" ? `${JSON.stringify(name)}:` : "");
  return `{${sortedEntries(value)
    .map(([name, item]) => `${key(name)}${fingerprint(item)};`)
    .join("")}}`;
}

function sameContent(a: Value, b: Value | undefined): boolean {
  if (isNumber(a)) return isNumber(b) && sameNumber(a, b);
  if (isSequence(a)) {
    return (
      isSequence(b) && a.items.length === b.items.length && a.items.every((item, at) => sameContent(item, b.items[at]))
    );
  }
  if (isMapping(a)) {
    if (!isMapping(b) || a.entries.size !== b.entries.size) return false;
    return [...a.entries].every(([name, item]) => sameContent(item, b.entries.get(name)));
  }
  return isNull(a) ? isNull(b) : a === b;
}

/** The language's `==`, for known values: types must match too, but every null equals every other. */
export function equal(a: Value, b: Value): boolean {
  return sameContent(a, b) && (typeof a !== "object" || isNull(a) || sameType(typeOf(a), typeOf(b)));
}
