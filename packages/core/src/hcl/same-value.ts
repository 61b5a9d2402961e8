import { isOpaque, termOf } from "./symbols.ts";
import { sameType } from "./types.ts";
import type { Value } from "./values.ts";

type Compound = Extract<Value, object>;

/** Values share their parts, so without this a short chain of locals could take years to compare. */
const provenSame = new WeakMap<Compound, Compound>();

/** Whether nothing could tell two values apart in any one run. Stricter than `==`: a null's type counts too. */
export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object") return Object.is(a, b);
  if (provenSame.get(a) === b) return true;
  if (!sameParts(a, b)) return false;
  provenSame.set(a, b);
  return true;
}

function sameParts(a: Compound, b: Compound): boolean {
  if (a.kind !== b.kind || ("element" in a && "element" in b && !sameType(a.element, b.element))) return false;
  switch (a.kind) {
    case "number":
      return (
        b.kind === "number" && a.mantissa === b.mantissa && a.exponent === b.exponent && a.precision === b.precision
      );
    case "null":
      return b.kind === "null" && sameType(a.type, b.type);
    case "unknown": {
      const [left, right] = [termOf(a), termOf(b)];
      if (isOpaque(a) || !left || left.operator !== right?.operator) return false;
      return sameItems(left.operands, right.operands) && sameItems(left.context, right.context);
    }
    case "object":
    case "map":
      if (!("entries" in b) || a.entries.size !== b.entries.size) return false;
      for (const [name, item] of a.entries) if (!sameValue(item, b.entries.get(name))) return false;
      return true;
    default:
      return "items" in b && sameItems(a.items, b.items);
  }
}

function sameItems(a: readonly Value[], b: readonly Value[]): boolean {
  return a.length === b.length && a.every((item, at) => sameValue(item, b[at]));
}
