/** The types of the cty system, which HCL's values follow. "dynamic" is `any`. */
export type Type =
  | "string"
  | "number"
  | "bool"
  | "dynamic"
  | { readonly kind: "list" | "set" | "map"; readonly element: Type }
  | { readonly kind: "tuple"; readonly elements: readonly Type[] }
  | { readonly kind: "object"; readonly attributes: ReadonlyMap<string, Type> };

export type TypeKind = Extract<Type, string> | Exclude<Type, string>["kind"];

export function listOf(element: Type): Type {
  return { kind: "list", element };
}

export function setOf(element: Type): Type {
  return { kind: "set", element };
}

export function mapOf(element: Type): Type {
  return { kind: "map", element };
}

export function typeKind(type: Type): TypeKind {
  return typeof type === "string" ? type : type.kind;
}

/** The types directly inside `type`. */
export function innerTypes(type: Type): readonly Type[] {
  if (typeof type === "string") return [];
  if (type.kind === "tuple") return type.elements;
  return type.kind === "object" ? [...type.attributes.values()] : [type.element];
}

export function hasDynamic(type: Type): boolean {
  return type === "dynamic" || innerTypes(type).some(hasDynamic);
}

export function sameType(a: Type | undefined, b: Type | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a.kind !== b.kind) return false;
  if (a.kind === "object" && b.kind === "object") {
    if (a.attributes.size !== b.attributes.size) return false;
    return [...a.attributes].every(([name, type]) => sameType(type, b.attributes.get(name)));
  }
  const [left, right] = [innerTypes(a), innerTypes(b)];
  return left.length === right.length && left.every((type, index) => sameType(type, right[index]));
}

/** For messages: "list of string". */
export function typeName(type: Type): string {
  if (typeof type === "string") return type === "dynamic" ? "any type" : type;
  return "element" in type ? `${type.kind} of ${typeName(type.element)}` : type.kind;
}
