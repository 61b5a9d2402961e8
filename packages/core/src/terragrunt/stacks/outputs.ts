import { encodeJson } from "../../hcl/json.ts";
import { describe, isMapping, isNull, isSequence, object, sortedEntries, type Value } from "../../hcl/values.ts";
import { writeAttributes } from "../../hcl/write.ts";

export interface UnitOutputs {
  /** The names of the stacks around the unit, outermost first, then its own. */
  readonly key: readonly string[];
  readonly values: ReadonlyMap<string, Value>;
}

/** Whether one key is the other or leads to it. */
export function overlaps(a: readonly string[], b: readonly string[]): boolean {
  return a.every((name, at) => at >= b.length || name === b[at]);
}

/** The outputs of units, nested by their keys, of which none may overlap another. */
export function nestOutputs(units: readonly UnitOutputs[]): Value {
  const [first] = units;
  if (first?.key.length === 0) return object(first.values);
  const names = new Set(units.flatMap(({ key }) => key.slice(0, 1)));
  const below = (name: string): UnitOutputs[] =>
    units.flatMap(({ key: [head, ...key], values }) => (head === name ? [{ key, values }] : []));
  return object(Array.from(names, (name) => [name, nestOutputs(below(name))] as const));
}

/** Only what `key` leads to, still inside the names on the way. */
export function narrowOutputs(value: Value, [name, ...rest]: readonly string[]): Value | undefined {
  if (name === undefined) return value;
  const inner = isMapping(value) ? value.entries.get(name) : undefined;
  const narrowed = inner === undefined ? undefined : narrowOutputs(inner, rest);
  return narrowed === undefined ? undefined : object([[name, narrowed]]);
}

/** As Terragrunt prints them: only HCL ends its last line. */
export function formatOutputs(outputs: Value, format: "hcl" | "json" | "raw"): string {
  if (format === "json") return indentedJson(outputs, "");
  if (format === "raw") return rawValue(outputs, []);
  return isMapping(outputs) ? writeAttributes(sortedEntries(outputs)) : "";
}

/** JavaScript's own would round large numbers. */
function indentedJson(value: Value, indent: string): string {
  const inner = `${indent}  `;
  const block = (open: string, lines: readonly string[], close: string): string =>
    lines.length === 0 ? open + close : `${open}\n${lines.map((line) => inner + line).join(",\n")}\n${indent}${close}`;
  if (isSequence(value))
    return block(
      "[",
      value.items.map((item) => indentedJson(item, inner)),
      "]",
    );
  if (!isMapping(value)) return encodeJson(value);
  const members = sortedEntries(value).map(([name, item]) => `${encodeJson(name)}: ${indentedJson(item, inner)}`);
  return block("{", members, "}");
}

function rawValue(value: Value, key: readonly string[]): string {
  const entries = isMapping(value) ? sortedEntries(value) : [];
  const [only] = entries;
  if (only && entries.length === 1) return rawValue(only[1], [...key, only[0]]);
  if (isMapping(value) && !only && key.length === 0) return "";
  if (only)
    throw new Error(
      `The raw format prints one value, and there are several. Name one, such as ${[...key, only[0]].join(".")}.`,
    );
  if (isMapping(value) || isSequence(value) || isNull(value))
    throw new Error(
      `The raw format prints a string, number or bool, but ${key.join(".")} is ${describe(value)}. Use --json.`,
    );
  return typeof value === "string" ? value : encodeJson(value);
}
