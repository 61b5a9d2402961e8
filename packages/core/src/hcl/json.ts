import type { Expression } from "./ast.ts";
import { HclError, orError, positionOf, ValueError } from "./diagnostics.ts";
import { formatNumber, isInfinite } from "./numbers.ts";
import { memberName, parseJson } from "./syntax/json.ts";
import { withoutByteOrderMark } from "./syntax/source.ts";
import { unknownError } from "./unknowns.ts";
import { isMapping, isNumber, isSequence, NULL, object, sortedEntries, tuple, type Value } from "./values.ts";

/** Go escapes the characters that are special in HTML. */
function quote(text: string): string {
  return JSON.stringify(text).replace(
    /[<>&\u2028\u2029]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** As Go writes it: no spaces, sorted keys, exact numbers. Throws ValueError for an unknown or an infinity. */
export function encodeJson(value: Value): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "boolean") return String(value);
  if (isNumber(value)) {
    if (isInfinite(value)) throw new ValueError("JSON cannot hold an infinite number", "Look for a division by zero.");
    return formatNumber(value);
  }
  if (isSequence(value)) return `[${value.items.map(encodeJson).join(",")}]`;
  if (isMapping(value))
    return `{${sortedEntries(value)
      .map(([name, item]) => `${quote(name)}:${encodeJson(item)}`)
      .join(",")}}`;
  if (value.kind === "unknown") throw unknownError(value);
  return "null";
}

function dataOf(node: Expression): Value {
  if (node.kind === "tuple") return tuple(node.items.map(dataOf));
  if (node.kind === "object") return object(node.items.map((item) => [memberName(item), dataOf(item.value)] as const));
  return node.kind === "literal" ? node.value : NULL;
}

/** Gives tuples, objects and exact numbers. Throws ValueError. */
export function decodeJson(text: string): Value {
  const root = orError(() => parseJson({ path: "JSON", text: withoutByteOrderMark(text) }));
  if (!(root instanceof HclError)) return dataOf(root);
  const { line, column } = positionOf(root.range);
  const fault = root.fatal ? "the JSON cannot be read" : "invalid JSON";
  throw new ValueError(`${fault} at line ${line}, column ${column}. ${root.summary}`, root.fix, root.fatal);
}
