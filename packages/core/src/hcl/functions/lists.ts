import { asString, convert, mismatch, unifyValues } from "../convert.ts";
import { ValueError } from "../diagnostics.ts";
import { checkItems } from "../limits.ts";
import { listOf, type Type } from "../types.ts";
import { unify } from "../unify.ts";
import { derived, LOST_NULL, oneOf, perhaps } from "../unknowns.ts";
import {
  compareText,
  equal,
  findUnknown,
  fingerprint,
  isMapping,
  isNull,
  isSequence,
  isUnknown,
  isUntypedNull,
  list,
  NULL,
  nullOf,
  type Sequence,
  stringList,
  tuple,
  typeOf,
  unknown,
  type Value,
} from "../values.ts";
import {
  anything,
  type FunctionSet,
  fn,
  integer,
  notNull,
  ordered,
  partial,
  possiblyUnknown,
  sequence,
  sequenceOf,
  textList,
  variadic,
} from "./define.ts";
import { graphemes } from "./strings.ts";

const anyList = sequenceOf(listOf("dynamic"));

export function elementType(source: Sequence): Type {
  return source.kind === "tuple" ? "dynamic" : source.element;
}

/** A tuple stays a tuple; a list or a set gives a list. */
function like(source: Sequence, items: readonly Value[]): Sequence {
  return source.kind === "tuple" ? tuple(items) : list(items, source.element);
}

function coalesce(args: readonly Value[]): Value {
  const candidates = unifyValues(args)?.filter((value) => !isNull(value) && value !== "");
  if (candidates === undefined)
    throw new ValueError("the arguments have no type in common", "Give them all the same type.");
  const [first] = candidates;
  if (first === undefined)
    throw new ValueError("every argument is null or empty", "End with a default that is not empty.");
  if (isUnknown(first)) return oneOf(first, candidates);
  // Only a string is sure to keep its type, whatever a later unknown turns out to be.
  const gap = typeof first === "string" ? undefined : candidates.find(isUnknown);
  return gap ? perhaps(gap, first) : first;
}

function concat(sources: readonly Sequence[]): Value {
  checkItems(sources.reduce((total, { items }) => total + items.length, 0));
  const joined = tuple(sources.flatMap(({ items }) => items));
  const type = sources.every(({ kind }) => kind === "list") ? unify(sources.map(typeOf)) : undefined;
  return type === undefined ? joined : convert(joined, type);
}

function flatten(source: Sequence): Value {
  const flat: Value[] = [];
  const visit = (value: Value): void => (isSequence(value) ? value.items.forEach(visit) : checkItems(flat.push(value)));
  visit(source);
  // An unknown element may turn out to be a list of any length.
  const gap = flat.find(isUnknown);
  return gap ? perhaps(gap, tuple(flat)) : tuple(flat);
}

function chunks(source: Sequence, size: number): Value {
  if (size < 0) throw new ValueError("the size is negative", "Give zero or more.");
  const { items } = source;
  const step = size === 0 ? Math.max(1, items.length) : size;
  const parts = Array.from({ length: Math.ceil(items.length / step) }, (_, at) =>
    like(source, items.slice(at * step, (at + 1) * step)),
  );
  return list(parts, typeOf(source));
}

function matchKeys(values: Sequence, keys: Sequence, wanted: Sequence): Value {
  const [all, search] = unifyValues([keys, wanted]) ?? [];
  if (!isSequence(all) || !isSequence(search))
    throw new ValueError("the keys and the search set differ in type", "Give both the same type.");
  if (values.items.length !== keys.items.length)
    throw new ValueError("the values and the keys differ in length", "Give one key for each value.");
  const sought = new Set(search.items.map(fingerprint));
  return like(
    values,
    values.items.filter((_, at) => sought.has(fingerprint(all.items[at] ?? NULL))),
  );
}

export const LIST_FUNCTIONS: FunctionSet = {
  alltrue: fn([sequenceOf(listOf("bool"))], ([{ items }]) => items.every((item) => item === true)),
  anytrue: fn([sequenceOf(listOf("bool"))], ([{ items }]) => items.includes(true)),
  chunklist: fn([anyList, integer], ([source, size]) => chunks(source, size)),
  coalesce: variadic([], possiblyUnknown, (_, args) => coalesce(args)),
  coalescelist: variadic([], partial(anything), (_, args) => {
    const lists = args.filter((arg) => !isNull(arg) || typeof arg.type === "string").map(ordered.read);
    const found = lists.find(({ items }) => items.length > 0);
    if (found === undefined) throw new ValueError("every list is empty", "End with a default that is not empty.");
    return found;
  }),
  compact: fn([sequence], ([{ items }]) =>
    stringList(items.filter((item) => !isNull(item) && item !== "").map(asString)),
  ),
  concat: variadic([partial(ordered)], partial(ordered), ([first], rest) => concat([first, ...rest])),
  contains: fn([sequence, anything], ([{ items }, wanted], { range }) =>
    isUntypedNull(wanted) ? unknown(LOST_NULL, range) : items.some((item) => equal(item, wanted)),
  ),
  distinct: fn([anyList], ([source]) =>
    like(source, [...new Map(source.items.map((item) => [fingerprint(item), item])).values()]),
  ),
  element: fn([partial(ordered), possiblyUnknown], ([{ items }, index]) => {
    if (isUnknown(index)) return oneOf(index, items);
    const item = items.at(integer.read(index) % items.length);
    if (item === undefined) throw new ValueError("the list is empty", "Guard it with try(), or check its length.");
    return item;
  }),
  flatten: fn([partial(sequence)], ([source]) => flatten(source)),
  index: fn([ordered, notNull], ([{ items }, wanted]) => {
    const at = items.findIndex((item) => equal(item, wanted));
    if (at === -1) throw new ValueError("the list does not hold this value", "Check with contains() first.");
    return at;
  }),
  length: fn([partial(notNull)], ([value]) => {
    if (typeof value === "string") return graphemes(value).length;
    if (isMapping(value)) return value.entries.size;
    if (!isSequence(value)) throw mismatch("a string, list, set or map", value);
    // The unknown elements of a set may turn out to be one and the same.
    const gap = value.kind === "set" ? findUnknown(value) : undefined;
    return gap ? derived(gap) : value.items.length;
  }),
  matchkeys: fn([anyList, anyList, anyList], ([values, keys, wanted]) => matchKeys(values, keys, wanted)),
  one: fn([sequence], ([source]) => {
    if (source.items.length > 1)
      throw new ValueError(`there are ${source.items.length} elements`, "Give one element, or none.");
    return source.items[0] ?? nullOf(elementType(source));
  }),
  reverse: fn([partial(sequence)], ([source]) => like(source, source.items.toReversed())),
  slice: fn([partial(ordered), integer, integer], ([source, start, end]) => {
    if (start < 0 || start > end || end > source.items.length) {
      throw new ValueError(
        `${start} to ${end} is not within the list`,
        `Keep 0 <= start <= end <= ${source.items.length}.`,
      );
    }
    return like(source, source.items.slice(start, end));
  }),
  sort: fn([textList], ([items]) => stringList(items.sort(compareText))),
};
