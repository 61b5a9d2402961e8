import { innerTypes, listOf, mapOf, sameType, type Type, type TypeKind, typeKind } from "./types.ts";

function attributeType(type: Type, name: string): Type | undefined {
  return typeof type === "object" && type.kind === "object" ? type.attributes.get(name) : undefined;
}

function attributeNames(type: Type | undefined): string[] {
  return typeof type === "object" && type.kind === "object" ? [...type.attributes.keys()] : [];
}

/** Whether some value of type `from` converts to `to`. */
export function convertible(from: Type, to: Type): boolean {
  if (from === to || from === "dynamic" || to === "dynamic") return true;
  if (typeof from === "string" || typeof to === "string") {
    return typeof from === typeof to && (from === "string" || to === "string");
  }
  const inner = innerTypes(from);
  if (to.kind === "tuple") {
    return (
      from.kind === "tuple" &&
      inner.length === to.elements.length &&
      to.elements.every((type, at) => convertible(inner[at] ?? type, type))
    );
  }
  if (to.kind === "object") {
    return (
      [...to.attributes].every(([name, type]) => {
        const source = from.kind === "map" ? from.element : attributeType(from, name);
        return source !== undefined && convertible(source, type);
      }) &&
      (from.kind === "map" || from.kind === "object")
    );
  }
  if ((to.kind === "map") !== (from.kind === "map" || from.kind === "object")) return false;
  const element = elementFor(from, to.element);
  return element !== undefined && inner.every((type) => convertible(type, element));
}

/** The element type that converting `from` to a collection of `wanted` aims at. */
export function elementFor(from: Type, wanted: Type): Type | undefined {
  const inner = innerTypes(from);
  if (wanted !== "dynamic" || inner.length === 0) return wanted;
  const element = unify(inner);
  const mixed = element === "dynamic" && typeKind(from) === "tuple" && inner.some((type) => type !== "dynamic");
  return mixed ? undefined : element;
}

function unifyElements(types: readonly Type[], build: (element: Type) => Type): Type | undefined {
  const element = unify(types.flatMap(innerTypes));
  const result = element === undefined ? undefined : build(element);
  return result !== undefined && types.every((type) => convertible(type, result)) ? result : undefined;
}

function unifyObjects(types: readonly Type[]): Type | undefined {
  const names = attributeNames(types[0]);
  const alike = (type: Type): boolean =>
    innerTypes(type).length === names.length && names.every((name) => attributeType(type, name));
  if (!types.every(alike)) return unifyElements(types, mapOf);
  const attributes = new Map<string, Type>();
  for (const name of names) {
    const unified = unify(types.flatMap((type) => attributeType(type, name) ?? []));
    if (unified === undefined) return undefined;
    attributes.set(name, unified);
  }
  return { kind: "object", attributes };
}

function unifyTuples(types: readonly Type[]): Type | undefined {
  const rows = types.map(innerTypes);
  const [first = []] = rows;
  if (rows.some((row) => row.length !== first.length)) return unifyElements(types, listOf);
  const elements = first.map((_, at) => unify(rows.flatMap((row) => row[at] ?? [])));
  return elements.every((type) => type !== undefined) ? { kind: "tuple", elements } : undefined;
}

/** Of two kinds that could both serve, the earlier wins. */
const PREFERENCE: readonly TypeKind[] = [
  "string",
  "number",
  "bool",
  "list",
  "tuple",
  "set",
  "map",
  "object",
  "dynamic",
];

function comparePreference(a: Type, b: Type): number {
  const byKind = PREFERENCE.indexOf(typeKind(a)) - PREFERENCE.indexOf(typeKind(b));
  if (byKind !== 0 || typeof a === "string" || typeof b === "string") return byKind;
  return "element" in a && "element" in b ? comparePreference(a.element, b.element) : 0;
}

/** The one type that all of `types` convert to, by cty's rules. */
export function unify(types: readonly Type[]): Type | undefined {
  const [first] = types;
  if (first === undefined || types.every((type) => sameType(type, first))) return first;
  const kinds = new Set(types.map(typeKind));
  const open = kinds.delete("dynamic");
  const [kind] = kinds;
  if (kinds.size === 1 && kind !== "string" && kind !== "number" && kind !== "bool") {
    if (open) return "dynamic";
    if (kind === "list" || kind === "set" || kind === "map")
      return unifyElements(types, (element) => ({ kind, element }));
    return kind === "tuple" ? unifyTuples(types) : unifyObjects(types);
  }
  for (const [collection, structure, build] of [
    ["map", "object", mapOf],
    ["list", "tuple", listOf],
  ] as const) {
    if (kinds.size !== 2 || !kinds.has(collection) || !kinds.has(structure)) continue;
    const merged = unifyElements(
      types.filter((type) => typeKind(type) === structure),
      build,
    );
    const unified = merged && unify([merged, ...types.filter((type) => typeKind(type) !== structure)]);
    if (unified !== undefined && typeKind(unified) === collection) return unified;
  }
  if (kinds.has("object") && kinds.has("tuple")) return undefined;
  const candidates = [...new Set(types)].sort(comparePreference);
  return candidates.find((candidate) => candidates.every((type) => convertible(type, candidate)));
}
