import { ValueError } from "./diagnostics.ts";
import { formatNumber, type Num, parseNumber } from "./numbers.ts";
import { hasDynamic, innerTypes, sameType, type Type, typeName } from "./types.ts";
import { convertible, elementFor, unify } from "./unify.ts";
import { perhaps, unknownError } from "./unknowns.ts";
import {
  describe,
  findUnknown,
  isMapping,
  isNull,
  isNumber,
  isSequence,
  isUnknown,
  list,
  map,
  nullOf,
  object,
  set,
  tuple,
  typeOf,
  type Value,
} from "./values.ts";

const BOOLS = new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

/** "expected a string, but got null", or why the value is not known. */
export function mismatch(wanted: string, value: Value): ValueError {
  if (isUnknown(value)) return unknownError(value);
  const fix = isNull(value) ? "Give it a value, or a default with coalesce() or try()." : `Give ${wanted} here.`;
  return new ValueError(`expected ${wanted}, but got ${describe(value)}`, fix);
}

export function asString(value: Value): string {
  if (typeof value === "string") return value;
  if (typeof value === "boolean") return String(value);
  if (isNumber(value)) return formatNumber(value);
  throw mismatch("a string", value);
}

export function asNumber(value: Value): Num {
  const number = typeof value === "string" ? parseNumber(value) : value;
  if (isNumber(number)) return number;
  throw mismatch("a number", value);
}

export function asBool(value: Value): boolean {
  const bool = typeof value === "string" ? BOOLS.get(value) : value;
  if (typeof bool === "boolean") return bool;
  throw mismatch("true or false", value);
}

/** The type of a null of type `from` once converted: `to`, with its gaps filled in. */
function filledIn(from: Type | undefined, to: Type): Type {
  if (from === undefined || from === "dynamic" || !hasDynamic(to)) return to;
  if (typeof to === "string") return from;
  const inner = innerTypes(from);
  if (to.kind === "tuple") return { kind: "tuple", elements: to.elements.map((type, at) => filledIn(inner[at], type)) };
  if (to.kind !== "object") return { kind: to.kind, element: filledIn(unify(inner), to.element) };
  const source = (name: string): Type | undefined =>
    typeof from === "object" && from.kind === "object" ? from.attributes.get(name) : inner[0];
  return {
    kind: "object",
    attributes: new Map([...to.attributes].map(([name, type]) => [name, filledIn(source(name), type)])),
  };
}

/** Converts `items` to the single type that a collection needs. */
function homogeneous(items: readonly Value[], wanted: Type): { items: Value[]; element: Type } {
  let converted = items.map((item) => coerce(item, wanted));
  if (!hasDynamic(wanted) || items.length === 0) return { items: converted, element: wanted };
  const unified = unify(converted.map(typeOf)) ?? wanted;
  converted = converted.map((item) => coerce(item, unified));
  const types = converted.map(typeOf).filter((type) => type !== "dynamic");
  const [element = "dynamic"] = types;
  if (!types.every((type) => sameType(type, element))) {
    throw new ValueError("the elements have no type in common", "Give every element the same shape.");
  }
  return { items: converted.map((item) => (isNull(item) ? nullOf(element) : item)), element };
}

function coerce(value: Value, type: Type): Value {
  if (type === "dynamic" || isUnknown(value)) return value;
  if (isNull(value)) return nullOf(filledIn(value.type, type));
  if (type === "string") return asString(value);
  if (type === "number") return asNumber(value);
  if (type === "bool") return asBool(value);
  if (type.kind === "tuple" && isSequence(value))
    return tuple(value.items.map((item, at) => coerce(item, type.elements[at] ?? "dynamic")));
  if (type.kind === "object" && isMapping(value)) {
    return object(
      [...type.attributes].map(([name, attribute]): [string, Value] => {
        const item = value.entries.get(name);
        if (item === undefined) throw new ValueError(`the attribute "${name}" is missing`, "Add it.");
        return [name, coerce(item, attribute)];
      }),
    );
  }
  if (!("element" in type) || !(isSequence(value) || isMapping(value))) throw mismatch(`a ${typeName(type)}`, value);
  const wanted = type.element === "dynamic" ? (elementFor(typeOf(value), "dynamic") ?? "dynamic") : type.element;
  const { items, element } = homogeneous(isSequence(value) ? value.items : [...value.entries.values()], wanted);
  if (isSequence(value)) return type.kind === "set" ? set(items, element) : list(items, element);
  return map(new Map([...value.entries.keys()].map((name, at) => [name, items[at] ?? nullOf(element)])), element);
}

/** By cty's rules. A null stays null, and an unknown stays unknown. Throws ValueError. */
export function convert(value: Value, type: Type): Value {
  if (type === "dynamic") return value;
  const gap = findUnknown(value);
  try {
    if (convertible(typeOf(value), type)) return coerce(value, type);
    const wrongShape = typeof type === "string" || !convertible(shapeOf(value), type);
    if (wrongShape) throw mismatch(`a ${typeName(type)}`, value);
    throw new ValueError(`the elements do not make a ${typeName(type)}`, "Give every element the same type.");
  } catch (error) {
    // An unknown has no type, so a conversion that fails now may well succeed once it is known.
    if (gap && error instanceof ValueError && !error.fatal) return perhaps(gap, value);
    throw error;
  }
}

/** The value's type, with nothing said of its elements. */
function shapeOf(value: Value): Type {
  if (isSequence(value)) return { kind: "list", element: "dynamic" };
  return isMapping(value) ? { kind: "map", element: "dynamic" } : typeOf(value);
}

/** Converts all of `values` to the one type that suits them. Undefined when there is none. */
export function unifyValues(values: readonly Value[]): Value[] | undefined {
  const type = unify(values.map(typeOf));
  return type === undefined ? undefined : values.map((value) => convert(value, type));
}
