import type { Range } from "../../hcl/diagnostics.ts";
import { type Binding, force, lookup, type Namespace } from "../../hcl/scope.ts";
import { NULL, object, tuple, type Value } from "../../hcl/values.ts";
import { FILE } from "../parse/schema.ts";
import { outputsOf } from "./dependency-outputs.ts";
import { renderedPaths } from "./edges.ts";
import type { Layer } from "./layer.ts";
import { type Section, untyped } from "./section.ts";

const FILE_KEYS = [...Object.keys(FILE.attributes), ...Object.keys(FILE.blocks ?? {})].filter(
  (key) => key !== "include" && key !== "catalog",
);

/**
 * A configuration as one object: what `render` prints, what an exposed include shows, and what
 * `read_terragrunt_config` gives. Only the last holds the dependencies' outputs.
 */
export function documentOf(file: Section, layer: Layer, options: { withOutputs?: boolean } = {}): Namespace {
  const dependency = (block: Section, range: Range): Value => {
    const outputs = options.withOutputs ? outputsOf(block, layer, range, true) : undefined;
    return describeBlock(block, {
      name: block.name,
      inputs: NULL,
      outputs: outputs === undefined ? NULL : force(outputs, range),
    });
  };
  return lookup(
    () => FILE_KEYS,
    (key, range): Binding | undefined => {
      if (Object.hasOwn(FILE.attributes, key)) return attributeValue(file, key);
      if (!FILE_KEYS.includes(key)) return undefined;
      const blocks = file.blocks(key);
      const [only] = blocks;
      switch (key) {
        case "locals":
          return localsOf(layer);
        case "dependency":
          return byName(blocks, (block) => dependency(block, range));
        case "dependencies":
          return only ? object([["paths", renderedPaths(file, layer.configuration)]]) : NULL;
        case "feature":
          return byName(blocks, describeLabelled);
        case "generate":
          return byName(blocks, describeBlock);
        case "terraform":
          return only && describeTerraform(only);
        case "errors":
          return only && describeErrors(only);
        default:
          return only && describeBlock(only);
      }
    },
  );
}

function localsOf(layer: Layer): Binding {
  const [locals] = layer.root.written("locals");
  if (locals === undefined || locals.body.attributes.size === 0) return NULL;
  return lookup(
    () => locals.body.attributes.keys(),
    (name) => {
      const value = locals.valueOrNull(name);
      return value === undefined ? undefined : untyped(value);
    },
  );
}

function attributeValue(section: Section, name: string): Value | undefined {
  const { type, unset = NULL } = section.schema.attributes[name] ?? {};
  const value = section.value(name);
  if (value === undefined) return unset === "omitted" ? undefined : unset;
  return type === "mapping" ? untyped(value) : value;
}

function describeBlock(block: Section, more: Readonly<Record<string, Value>> = {}): Value {
  const entries = new Map(Object.entries(more));
  for (const [name, { renderedAs = name }] of Object.entries(block.schema.attributes)) {
    const value = attributeValue(block, name);
    if (value !== undefined) entries.set(renderedAs, value);
  }
  return object(entries);
}

function describeLabelled(block: Section): Value {
  return describeBlock(block, { name: block.name });
}

function byName(blocks: readonly Section[], describe: (block: Section) => Value): Value {
  return object(blocks.map((block) => [block.name, describe(block)] as const));
}

function describeTerraform(block: Section): Value {
  const types = Object.keys(block.schema.blocks ?? {});
  return describeBlock(
    block,
    Object.fromEntries(types.map((type) => [type, byName(block.blocks(type), describeLabelled)])),
  );
}

function describeErrors(block: Section): Value {
  const [retry, ignore] = [block.blocks("retry").map(describeLabelled), block.blocks("ignore").map(describeLabelled)];
  const entries: [string, Value][] = [["retry", retry.length > 0 ? tuple(retry) : NULL]];
  if (ignore.length > 0) entries.push(["ignore", tuple(ignore)]);
  return object(entries);
}
