import { isMapping, isSequence, isUnknown, object, type Unknown, unknown, type Value } from "./values.ts";

// A symbol is an unknown that remembers how it is worked out. Two symbols with equal terms come to the same value in
// any one run, which two unknowns need not.

export interface Term {
  /** A function's name, or a kind of expression. */
  readonly operator: string;
  readonly operands: readonly Value[];
  /** What else decides its value without being a part of it, such as the folder that a path starts from. */
  readonly context: readonly Value[];
  /** The parts that it has once nested texts and merges are written out. */
  readonly size?: number;
}

/** The operators that something else than `sameValue` looks into. No function has such a name, but for `merge`. */
export const OPERATOR = {
  text: "#text",
  conditional: "#conditional",
  merge: "merge",
  deepMerge: "#deep-merge",
  opaque: "#opaque",
} as const;

/** Each local of a chain may double a text or a merge. Past this size it is only compared, and never taken apart. */
const MAX_PARTS = 1000;

/** Stands for a symbol within a text. */
export const GAP = "\0";

/** Beside the values, so that no copy of an unknown takes its term along. */
const terms = new WeakMap<Unknown, Term>();

export function termOf(value: Value | undefined): Term | undefined {
  return isUnknown(value) ? terms.get(value) : undefined;
}

export function isSymbol(value: Value | undefined): boolean {
  return termOf(value) !== undefined;
}

export function symbol(operator: string, operands: readonly Value[], context: readonly Value[] = []): Unknown {
  const isLookedInto = Object.values<string>(OPERATOR).includes(operator);
  const size = isLookedInto ? operands.reduce<number>((total, operand) => total + sizeOf(operand), 0) : 1;
  const reason = operands.find(isUnknown)?.reason ?? "a value that only a run gives";
  if (size > MAX_PARTS) return namedSymbol(reason, { operator: "#large", operands, context: [operator, ...context] });
  return namedSymbol(reason, { operator, operands, context, size });
}

function sizeOf(value: Value): number {
  return termOf(value)?.size ?? 1;
}

export function namedSymbol(reason: string, term: Term): Unknown {
  const value = unknown(reason);
  terms.set(value, term);
  return value;
}

/** A symbol that equals no other: it differs from run to run, or what it rests on cannot be told. */
export function opaque(reason: string): Unknown {
  return namedSymbol(reason, { operator: OPERATOR.opaque, operands: [], context: [] });
}

export function isOpaque(value: Unknown): boolean {
  return (termOf(value)?.operator ?? OPERATOR.opaque) === OPERATOR.opaque;
}

/** As much of an object, or of a merge of objects, as decides one key. */
export function narrowed(value: Value, name: string): Value {
  if (isMapping(value)) {
    const member = value.entries.get(name);
    return object(member === undefined ? [] : [[name, member]]);
  }
  const term = termOf(value);
  if (term?.operator !== OPERATOR.merge && term?.operator !== OPERATOR.deepMerge) return value;
  const parts = term.operands.map((part) => narrowed(part, name)).filter((part) => !isMapping(part) || part.weight > 0);
  const deciding = term.operator === OPERATOR.merge ? parts.slice(Math.max(0, parts.findLastIndex(isMapping))) : parts;
  const [first, second] = deciding;
  return isMapping(first) && second === undefined ? first : symbol(term.operator, deciding);
}

export function memberOf(target: Unknown, name: string): Value {
  const part = narrowed(target, name);
  return (isMapping(part) ? part.entries.get(name) : undefined) ?? symbol("#member", [part], [name]);
}

/** A string, or what is known of one. */
export function textWithGaps(value: Value): string {
  if (typeof value === "string") return value;
  const term = termOf(value);
  return term?.operator === OPERATOR.text ? term.operands.map(textWithGaps).join("") : GAP;
}

/** Every text that a value holds or may be made from. */
export function textsIn(top: Value): string[] {
  const texts: string[] = [];
  const reached = new Set([top]);
  for (const value of reached) {
    const term = termOf(value);
    const isText = term?.operator === OPERATOR.text;
    if (isText || typeof value === "string") texts.push(textWithGaps(value));
    for (const part of term?.operands ?? itemsIn(value)) if (!isText || typeof part !== "string") reached.add(part);
  }
  return texts;
}

/** The first part of a value that keeps it from being compared. */
export function findOpaque(top: Value): Unknown | undefined {
  const reached = new Set([top]);
  for (const value of reached) {
    if (isUnknown(value) && isOpaque(value)) return value;
    const term = termOf(value);
    for (const part of term ? [...term.operands, ...term.context] : itemsIn(value)) reached.add(part);
  }
  return undefined;
}

function itemsIn(value: Value): Iterable<Value> {
  return isMapping(value) ? value.entries.values() : isSequence(value) ? value.items : [];
}
