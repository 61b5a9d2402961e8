import { convert } from "../convert.ts";
import { ValueError } from "../diagnostics.ts";
import { checkItems } from "../limits.ts";
import { listOf, setOf, type Type } from "../types.ts";
import { unify } from "../unify.ts";
import { fingerprint, list, type Sequence, set, tuple, type Value } from "../values.ts";
import { type FunctionSet, fn, sequence, sequenceOf, variadic } from "./define.ts";
import { elementType } from "./lists.ts";

type Items = readonly Value[];

const anySet = sequenceOf(setOf("dynamic"));

function combine(sets: readonly Sequence[], operation: (left: Items, right: Items) => Items): Value {
  const typed = sets.filter((each) => each.items.length > 0 || elementType(each) !== "dynamic");
  const element = typed.length === 0 ? "dynamic" : unify(typed.map(elementType));
  if (element === undefined)
    throw new ValueError("the sets have no element type in common", "Give them all the same type.");
  return set(sets.map((each) => sequence.read(convert(each, setOf(element))).items).reduce(operation), element);
}

function keeping(shared: boolean): (left: Items, right: Items) => Items {
  return (left, right) => {
    const others = new Set(right.map(fingerprint));
    return left.filter((item) => others.has(fingerprint(item)) === shared);
  };
}

/** A list if every argument is one, else a set. */
function product(sources: readonly Sequence[]): Value {
  const factors = sources.map((source) => sequence.read(convert(source, listOf("dynamic"))));
  const type: Type = { kind: "tuple", elements: factors.map(elementType) };
  const build = sources.some(({ kind }) => kind === "set") ? set : list;
  if (factors.some(({ items }) => items.length === 0)) return build([], type);
  checkItems(factors.reduce((total, { items }) => total * items.length, factors.length + 1));
  let rows: Items[] = [[]];
  for (const { items } of factors) rows = rows.flatMap((row) => items.map((item) => [...row, item]));
  return build(rows.map(tuple), type);
}

export const SET_FUNCTIONS: FunctionSet = {
  setintersection: variadic([anySet], anySet, ([first], rest) => combine([first, ...rest], keeping(true))),
  setproduct: variadic([sequence, sequence], sequence, (first, rest) => product([...first, ...rest])),
  setsubtract: fn([anySet, anySet], (sets) => combine(sets, keeping(false))),
  setunion: variadic([anySet], anySet, ([first], rest) =>
    combine([first, ...rest], (left, right) => [...left, ...right]),
  ),
};
