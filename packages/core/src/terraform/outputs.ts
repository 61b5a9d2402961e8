import { convert } from "../hcl/convert.ts";
import { decodeJson } from "../hcl/json.ts";
import type { Type } from "../hcl/types.ts";
import { isMapping, isSequence, NULL, type Value } from "../hcl/values.ts";

export interface Outputs {
  readonly values: ReadonlyMap<string, Value>;
  /** The strings within the outputs that are marked sensitive. */
  readonly secrets: readonly string[];
}

/** Reads `output -json`, around which a wrapper or a hook may have printed lines. Undefined if there is no such JSON. */
export function parseOutputs(text: string): Outputs | undefined {
  const document = decodeOrUndefined(text) ?? decodeOrUndefined(/^\{(?:.*\}$|[\s\S]*?^\})/m.exec(text)?.[0] ?? "");
  if (!isMapping(document)) return undefined;
  const values = new Map<string, Value>();
  const secrets: string[] = [];
  for (const [name, output] of document.entries) {
    if (!isMapping(output)) return undefined;
    const value = convert(output.entries.get("value") ?? NULL, typeFrom(output.entries.get("type")));
    values.set(name, value);
    if (output.entries.get("sensitive") === true) secrets.push(...stringsIn(value));
  }
  return { values, secrets };
}

export function stringsIn(value: Value | undefined): string[] {
  if (isMapping(value)) return [...value.entries.values()].flatMap(stringsIn);
  if (isSequence(value)) return value.items.flatMap(stringsIn);
  return typeof value === "string" && value !== "" ? [value] : [];
}

// The decoder's own message would quote the text, which holds secrets.
function decodeOrUndefined(text: string): Value | undefined {
  try {
    return decodeJson(text);
  } catch {
    return undefined;
  }
}

function typeFrom(description: Value | undefined): Type {
  if (description === "string" || description === "number" || description === "bool") return description;
  const [kind, inner] = isSequence(description) ? description.items : [];
  if (kind === "list" || kind === "set" || kind === "map") return { kind, element: typeFrom(inner) };
  if (kind === "tuple" && isSequence(inner)) return { kind, elements: inner.items.map(typeFrom) };
  if (kind === "object" && isMapping(inner)) {
    return { kind, attributes: new Map([...inner.entries].map(([name, type]) => [name, typeFrom(type)])) };
  }
  return "dynamic";
}
