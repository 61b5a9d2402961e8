import type * as Yaml from "yaml" with { "resolution-mode": "require" };
import { asString } from "../convert.ts";
import { ValueError } from "../diagnostics.ts";
import { checkItems, checkNesting } from "../limits.ts";
import { fromBigInt, fromDouble, negate, parseNumber } from "../numbers.ts";
import { isMapping, NULL, normalized, object, tuple, type Value } from "../values.ts";
import { formatTimestamp, timestampOf } from "./dates.ts";
import { loadYaml } from "./libraries.cjs";

const TAG_PREFIX = "tag:yaml.org,2002:";
const FIX = "Correct the YAML, or quote the value.";
const WORDS: readonly (readonly [RegExp, Value])[] = [
  [/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/, true],
  [/^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/, false],
  [/^(|~|null|Null|NULL)$/, NULL],
  [/^\+?\.(inf|Inf|INF)$/, fromDouble(Infinity)],
  [/^-\.(inf|Inf|INF)$/, fromDouble(-Infinity)],
];
const INTEGER = /^([-+]?)(\d+|0o[0-7]+|0x[\da-fA-F]+)$/;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
const TIMESTAMP =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt](?=.*[Z+-])| +(?!.*[Z+-]))(\d\d?):(\d\d?):(\d\d?)([.,]\d+)?(Z|[+-]\d\d:\d\d)?)?$/;

function numberOf(source: string): Value | undefined {
  if (FLOAT.test(source)) return parseNumber(source);
  const [, sign, digits] = INTEGER.exec(source) ?? [];
  if (digits === undefined) return undefined;
  return sign === "-" ? negate(fromBigInt(BigInt(digits))) : fromBigInt(BigInt(digits));
}

function dateOf(source: string): Value | undefined {
  const timestamp = timestampOf(TIMESTAMP.exec(source));
  return timestamp && formatTimestamp(timestamp);
}

/** Terraform reads scalars by rules of its own, between YAML 1.1 and 1.2. */
function scalarOf(source: string, plain: boolean, tag: string | undefined): Value {
  if (tag === "str" || tag === "binary" || (tag === undefined && !plain)) return normalized(source);
  const word = WORDS.find(([pattern]) => pattern.test(source))?.[1];
  if (tag === undefined && /^\.(nan|NaN|NAN)$/.test(source)) throw new ValueError("NaN is not a number", FIX);
  if (tag === undefined) return word ?? numberOf(source) ?? dateOf(source) ?? normalized(source);
  if (tag === "null") return NULL;
  const numeric = tag === "int" || tag === "float" ? (word ?? numberOf(source.replaceAll("_", ""))) : undefined;
  const value = tag === "bool" ? word : tag === "timestamp" ? dateOf(source) : numeric;
  if (value === undefined) throw new ValueError(`cannot read a value tagged ${tag}`, "Remove the tag.");
  return value;
}

function documentValue(root: Yaml.ParsedNode | null): Value {
  const { isAlias, isScalar, isSeq } = loadYaml();
  const anchors = new Map<string, { value: Value; size: number }>();
  // Aliases share their values, so a few lines can stand for billions of elements.
  let size = 0;

  const build = (node: Exclude<Yaml.ParsedNode, Yaml.Alias>, depth: number): Value => {
    const tag = node.tag?.replace(TAG_PREFIX, "");
    if (isScalar(node)) return scalarOf(node.source, node.type === "PLAIN", tag);
    if (tag !== undefined && tag !== (isSeq(node) ? "seq" : "map"))
      throw new ValueError(`cannot read a value tagged ${tag}`, "Remove the tag.");
    if (isSeq(node)) return tuple(node.items.map((item) => visit(item, depth + 1)));
    const entries = new Map<string, Value>();
    for (const pair of node.items) {
      const [key, value] = [visit(pair.key, depth + 1), visit(pair.value, depth + 1)];
      if (key !== "<<" || !isScalar(pair.key) || pair.key.type !== "PLAIN") entries.set(asString(key), value);
      else if (isMapping(value)) for (const [name, item] of value.entries) entries.set(name, item);
      else throw new ValueError("only a mapping can be merged with <<", "Merge one alias at a time.");
    }
    return object(entries);
  };

  const visit = (node: Yaml.ParsedNode | null, depth: number): Value => {
    checkNesting(depth);
    const before = size++;
    if (node === null) return NULL;
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (target === undefined) throw new ValueError(`the anchor "${node.source}" is not defined before its use`, FIX);
      size += target.size;
      checkItems(size);
      return target.value;
    }
    const value = build(node, depth);
    if (node.anchor !== undefined) anchors.set(node.anchor, { value, size: size - before });
    return value;
  };

  return visit(root, 0);
}

/** Many units decode the same few files, and the parser is slow. */
const KEPT_DOCUMENTS = 200;
const decoded = new Map<string, Value>();

export function decodeYaml(source: string): Value {
  const kept = decoded.get(source);
  if (kept !== undefined) return kept;
  const [document, another] = loadYaml().parseAllDocuments(source, { schema: "failsafe", uniqueKeys: false });
  if (document === undefined || another !== undefined) {
    throw new ValueError(
      "the YAML must hold exactly one document",
      'Write "{}" for an empty one, or split the text at "---".',
    );
  }
  const [error] = document.errors;
  if (error) throw new ValueError(`invalid YAML. ${error.message.replace(/:\n.*/s, "")}`, FIX);
  const value = documentValue(document.contents);
  if (decoded.size >= KEPT_DOCUMENTS) decoded.clear();
  decoded.set(source, value);
  return value;
}
