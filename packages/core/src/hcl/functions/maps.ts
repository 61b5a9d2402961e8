import { suggestion } from "../access.ts";
import { asString, convert } from "../convert.ts";
import { ValueError } from "../diagnostics.ts";
import { listOf, sameType, typeKind } from "../types.ts";
import { derived, oneOf, perhaps } from "../unknowns.ts";
import {
  isMapping,
  isNull,
  isUnknown,
  list,
  type Mapping,
  map,
  object,
  sortedEntries,
  stringList,
  tuple,
  typeOf,
  type Value,
} from "../values.ts";
import {
  anything,
  type FunctionSet,
  fn,
  mapping,
  ordered,
  partial,
  possiblyUnknown,
  textList,
  variadic,
} from "./define.ts";

function lookup(target: Value, key: Value, given: Value | undefined): Value {
  if (isUnknown(target)) return given === undefined ? derived(target) : perhaps(target, given);
  const source = mapping.read(target);
  const fallback = given !== undefined && source.kind === "map" ? convert(given, source.element) : given;
  if (isUnknown(key)) return oneOf(key, [...source.entries.values(), ...(fallback === undefined ? [] : [fallback])]);
  const name = asString(key);
  const found = source.entries.get(name) ?? fallback;
  if (found === undefined)
    throw new ValueError(`there is no key "${name}", and no default`, () => suggestion(name, source.entries.keys()));
  return found;
}

/** Maps of one type merge into a map; anything else into an object. */
function merge(args: readonly Value[]): Value {
  const entries = new Map<string, Value>();
  for (const arg of args) {
    if (isNull(arg) && ["dynamic", "map", "object"].includes(typeKind(arg.type))) continue;
    for (const [name, value] of mapping.read(arg).entries) entries.set(name, value);
  }
  const model = args.find(isMapping);
  const alike = model?.kind === "map" && args.every((arg) => sameType(typeOf(arg), typeOf(model)));
  return alike ? map(entries, model.element) : object(entries);
}

function transpose(source: Mapping): Value {
  const owners = new Map<string, string[]>();
  for (const [name, members] of sortedEntries(source)) {
    for (const member of textList.read(members)) owners.set(member, (owners.get(member) ?? []).concat(name));
  }
  return map(new Map([...owners].map(([member, names]) => [member, stringList(names)])), listOf("string"));
}

export const MAP_FUNCTIONS: FunctionSet = {
  keys: fn([partial(mapping)], ([source]) => {
    const names = sortedEntries(source).map(([name]) => name);
    return source.kind === "map" ? stringList(names) : tuple(names);
  }),
  lookup: variadic(
    [possiblyUnknown, possiblyUnknown],
    possiblyUnknown,
    ([source, key], [fallback]) => lookup(source, key, fallback),
    1,
  ),
  merge: variadic([], partial(anything), (_, args) => merge(args)),
  transpose: fn([mapping], ([source]) => transpose(source)),
  values: fn([partial(mapping)], ([source]) => {
    const items = sortedEntries(source).map(([, item]) => item);
    return source.kind === "map" ? list(items, source.element) : tuple(items);
  }),
  zipmap: fn([textList, partial(ordered)], ([names, values]) => {
    if (names.length !== values.items.length) {
      throw new ValueError(
        `there are ${names.length} keys and ${values.items.length} values`,
        "Give one value for each key.",
      );
    }
    const entries = new Map(values.items.map((item, at) => [names[at] ?? "", item]));
    return values.kind === "tuple" ? object(entries) : map(entries, values.element);
  }),
};
