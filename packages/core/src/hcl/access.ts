import { likelyName } from "../text/nearest.ts";
import { count } from "../text/plural.ts";
import { asNumber, asString } from "./convert.ts";
import { ValueError } from "./diagnostics.ts";
import { formatNumber } from "./numbers.ts";
import { derived, oneOf } from "./unknowns.ts";
import { describe, isMapping, isSequence, isUnknown, type Value } from "./values.ts";

const LISTED_NAMES = 8;

/** The fix for a name that is not among `names`. */
export function suggestion(name: string, names: Iterable<string>): string {
  const all = [...names].sort();
  const likely = likelyName(name, all);
  if (likely !== undefined) return `Did you mean "${likely}"?`;
  if (all.length === 0 || all.length > LISTED_NAMES) return "Check its spelling, and that it is defined.";
  return `Choose from: ${all.join(", ")}.`;
}

export function attributeOf(target: Value, name: string): Value {
  if (isUnknown(target)) return derived(target);
  if (!isMapping(target)) {
    const fix = isSequence(target)
      ? `Pick an element first, or write [*].${name} for all.`
      : "Check the value, or guard it with try().";
    throw new ValueError(`cannot read "${name}" from ${describe(target)}`, fix);
  }
  const value = target.entries.get(name);
  if (value === undefined)
    throw new ValueError(`this ${target.kind} has no "${name}"`, () => suggestion(name, target.entries.keys()));
  return value;
}

export function elementOf(target: Value, key: Value): Value {
  if (isUnknown(target)) return derived(target);
  if (isMapping(target))
    return isUnknown(key) ? oneOf(key, [...target.entries.values()]) : attributeOf(target, asString(key));
  if (!isSequence(target) || target.kind === "set") {
    throw new ValueError(
      `cannot index ${describe(target)}`,
      "Only lists and maps have indexes. Convert a set with tolist().",
    );
  }
  if (isUnknown(key)) return oneOf(key, target.items);
  const index = asNumber(key);
  const item = typeof index === "number" ? target.items[index] : undefined;
  if (item !== undefined) return item;
  const summary = `there is no index ${formatNumber(index)} among ${count(target.items.length, "element")}`;
  throw new ValueError(summary, "Indexes are whole numbers that count from 0.");
}
