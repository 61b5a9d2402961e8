import { locate, type Range, ValueError } from "../../hcl/diagnostics.ts";
import { isSymbol, OPERATOR, symbol } from "../../hcl/symbols.ts";
import {
  compareText,
  describe,
  isMapping,
  isNull,
  isSequence,
  isUnknown,
  list,
  type Mapping,
  object,
  tuple,
  type Value,
} from "../../hcl/values.ts";
import { type AttributeMerge, attributeSchema, type BlockSchema, type MergeStrategy } from "../parse/schema.ts";
import { itemsOf, repeated, type Section } from "./section.ts";

/** An included file or block (`parent`) under its includer's (`child`), by the rules in the schema. */
export class MergedSection implements Section {
  readonly schema: BlockSchema;
  readonly name: string;
  readonly #parent: Section;
  readonly #child: Section;
  readonly #strategy: MergeStrategy;

  constructor(parent: Section, child: Section, strategy: MergeStrategy) {
    this.schema = child.schema;
    this.name = child.name;
    this.#parent = parent;
    this.#child = child;
    this.#strategy = strategy;
  }

  value(attribute: string): Value | undefined {
    const rule = attributeSchema(this.schema, attribute)?.[this.#strategy] ?? "child";
    if (rule === "parent") return this.#parent.value(attribute);
    if (rule === "child-only") return this.#child.value(attribute);
    const child = this.#childValue(attribute);
    if (child === undefined) return this.#parent.value(attribute) ?? this.#child.value(attribute);
    // A symbol may turn out to be null, which overrides nothing.
    const parent = rule === "child" && !isSymbol(child) ? undefined : this.#parent.value(attribute);
    if (parent === undefined) return child;
    return locate(this.rangeOf(attribute), () => combine(rule, parent, child), `Cannot merge "${attribute}": `);
  }

  rangeOf(attribute: string): Range {
    return (this.#childValue(attribute) === undefined ? this.#parent : this.#child).rangeOf(attribute);
  }

  blocks(type: string): readonly Section[] {
    const inherited = this.#parent.blocks(type);
    const own = this.#child.blocks(type);
    if (inherited.length === 0) return own;
    if (own.length === 0) return inherited;
    const merged = [...inherited];
    for (const child of own) {
      const at = merged.findIndex(({ name }) => name === child.name);
      const parent = merged[at];
      if (parent && child.schema.unique && this.#strategy === "shallow") {
        throw repeated(type, child, 'Rename one, or use merge_strategy = "deep" to replace the included one.');
      }
      if (parent === undefined) merged.push(child);
      else if (!child.schema.combinedBy?.includes(this.#strategy)) merged[at] = child;
      else merged[at] = new MergedSection(parent, child, this.#strategy);
    }
    return merged;
  }

  #childValue(attribute: string): Value | undefined {
    const value = this.#child.value(attribute);
    const blank = value === "" || value === 0 || (isSequence(value) && value.items.length === 0);
    return blank && attributeSchema(this.schema, attribute)?.blankIsUnset ? undefined : value;
  }
}

function combine(rule: AttributeMerge, parent: Value, child: Value): Value {
  if (rule === "recursive") return mergeDeeply(parent, child, "append");
  if (isSymbol(parent) || isSymbol(child))
    return symbol(rule === "by-key" ? OPERATOR.merge : `#${rule}`, [parent, child]);
  if (rule === "by-key") {
    if (isMapping(parent) && isMapping(child)) return overlaid(parent, child);
    return isUnknown(parent) ? parent : child;
  }
  const items = rule === "prepend" ? [...itemsOf(child), ...itemsOf(parent)] : [...itemsOf(parent), ...itemsOf(child)];
  if (rule !== "sorted-union") return list(items, "string");
  return list(
    [...new Set(items)].sort((a, b) => compareText(String(a), String(b))),
    "string",
  );
}

function overlaid(under: Mapping, over: Mapping): Mapping {
  const entries = new Map(under.entries);
  for (const [key, value] of over.entries) entries.set(key, value);
  return object(entries);
}

/** Objects merge key by key at every depth; otherwise `over` wins, unless both are lists to be appended. */
export function mergeDeeply(under: Value, over: Value, lists: "append" | "replace"): Value {
  const isCollection = isMapping(over) || isSequence(over);
  if (isSymbol(over) || (isSymbol(under) && isCollection)) return symbol(OPERATOR.deepMerge, [under, over]);
  if (isUnknown(under) && isCollection) return under;
  if (isMapping(under) && isMapping(over)) {
    const entries = new Map(under.entries);
    for (const [key, value] of over.entries) {
      const inherited = entries.get(key);
      entries.set(key, inherited === undefined ? value : mergeDeeply(inherited, value, lists));
    }
    return object(entries);
  }
  if (lists === "replace" || !isSequence(over) || isNull(under)) return over;
  if (isSequence(under)) return tuple([...under.items, ...over.items]);
  throw new ValueError(
    `a list cannot be appended to ${describe(under)} from the included file`,
    'Give both the same type, or use merge_strategy = "shallow".',
  );
}
