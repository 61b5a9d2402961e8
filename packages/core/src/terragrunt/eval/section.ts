import { convert } from "../../hcl/convert.ts";
import { HclError, locate, type Range, ValueError } from "../../hcl/diagnostics.ts";
import { isSymbol, OPERATOR, symbol, termOf } from "../../hcl/symbols.ts";
import { LOST_NULL } from "../../hcl/unknowns.ts";
import {
  describe,
  isMapping,
  isNull,
  isSequence,
  isUnknown,
  type Mapping,
  NULL,
  object,
  sortedEntries,
  tuple,
  type Value,
} from "../../hcl/values.ts";
import type { AttributeSchema, BlockSchema } from "../parse/schema.ts";

/** A file or a block, as written or as merged. Nothing is evaluated until it is asked for. */
export interface Section {
  readonly schema: BlockSchema;
  /** The label, or "". */
  readonly name: string;
  /** Undefined when the attribute is unset or null. It may be, or hold, an unknown. */
  value(attribute: string): Value | undefined;
  /** Where the attribute is set, else where the section starts. */
  rangeOf(attribute: string): Range;
  blocks(type: string): readonly Section[];
}

/** `value` in the type that its attribute must have. */
export function conform(name: string, value: Value, schema: AttributeSchema): Value {
  if (isUnknown(value)) {
    // Every way that the unknown can turn out may lead to the same text, as in `try(local.secrets_and_more, {}).path`.
    const [only, another] = value.options ?? [];
    return typeof only === "string" && another === undefined ? conform(name, only, schema) : value;
  }
  if (isNull(value)) {
    const isScalar = schema.type === "string" || schema.type === "bool";
    if (schema.required && isScalar && !schema.blankIsUnset)
      throw new ValueError("it must not be null", "Give it a value.");
    return value;
  }
  if (schema.type === "mapping") {
    if (isMapping(value)) return value;
    throw new ValueError(`it must be an object, not ${describe(value)}`, `Write it as ${name} = { … }.`);
  }
  const converted = typeof value === "string" && schema.type === "string" ? value : convert(value, schema.type);
  if (schema.choices && typeof converted === "string" && !schema.choices.includes(converted)) {
    throw new ValueError(`"${converted}" is not one of its values`, `Use one of: ${schema.choices.join(", ")}.`);
  }
  if (schema.type !== "dynamic" && isSequence(converted) && converted.items.some(isNull)) {
    throw new ValueError("the list holds a null", "Leave it out, with compact() if need be.");
  }
  return converted;
}

/** The blocks that `generate = { … }` or `remote_state = { … }` stands for. */
export function sectionsFromValue(schema: BlockSchema, value: Value | undefined, range: Range): Section[] {
  const gap = [value, ...(schema.labelled ? entriesOf(value).values() : [])].find(isSymbol);
  if (isUnknown(gap))
    throw new HclError({ range, summary: `Which blocks there are depends on ${gap.reason}`, fatal: true });
  if (!isMapping(value)) return [];
  const blocks: [string, Value][] = schema.labelled ? sortedEntries(value) : [["", value]];
  return blocks.flatMap(([name, settings]) => {
    if (isUnknown(settings)) return [];
    if (isMapping(settings)) return [objectSection(schema, name, settings, range)];
    throw new HclError({ range, summary: `"${name}" must be an object, not ${describe(settings)}` });
  });
}

function objectSection(schema: BlockSchema, name: string, { entries }: Mapping, range: Range): Section {
  const values = new Map<string, Value>();
  for (const [attribute, expected] of Object.entries(schema.attributes)) {
    const given = entries.get(attribute);
    if (given !== undefined && !isNull(given)) {
      values.set(
        attribute,
        locate(range, () => conform(attribute, given, expected), `Invalid "${attribute}": `),
      );
    } else if (expected.required && expected.type !== "mapping") {
      throw new HclError({ range, summary: `"${attribute}" is missing`, fix: `Add "${attribute}" to this object.` });
    }
  }
  return { schema, name, value: (attribute) => values.get(attribute), rangeOf: () => range, blocks: () => [] };
}

export function repeated(type: string, block: Section, fix: string): HclError {
  return new HclError({ range: block.rangeOf("path"), summary: `Two ${type} blocks are named "${block.name}"`, fix });
}

/** The items of a list, or the value itself if it is unknown. */
export function itemsOf(value: Value | undefined): readonly Value[] {
  if (value === undefined || isNull(value)) return [];
  return typeof value === "object" && "items" in value ? value.items : [value];
}

export function entriesOf(value: Value | undefined): ReadonlyMap<string, Value> {
  return isMapping(value) ? value.entries : new Map();
}

/** Terragrunt passes inputs and locals through JSON, which forgets sets, lists and maps and leaves tuples and objects. */
export function untyped(value: Value): Value {
  if (isSequence(value)) return tuple(value.items.map(untyped));
  if (isMapping(value)) return object(Array.from(value.entries, ([key, item]) => [key, untyped(item)] as const));
  const term = termOf(value);
  if (term?.operator === OPERATOR.merge) return symbol(term.operator, term.operands.map(untyped));
  if (term) return term.operator === OPERATOR.text ? value : symbol("#untyped", [value]);
  if (isUnknown(value)) return value.reason === LOST_NULL ? "" : value;
  return isNull(value) ? NULL : value;
}
