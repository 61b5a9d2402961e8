import type * as Yaml from "yaml";
import { asString } from "../convert.ts";
import { ValueError } from "../diagnostics.ts";
import { checkNesting } from "../limits.ts";
import { fromBigInt, fromDouble, parseNumber } from "../numbers.ts";
import { isMapping, NULL, normalized, object, tuple, type Value } from "../values.ts";
import { formatTimestamp, timestampOf } from "./dates.ts";
import { loadYaml } from "./libraries.cjs";

const TAG_PREFIX = "tag:yaml.org,2002:";
const FIX = "Correct the YAML, or quote the value.";
const EXTRA_INDENT = " ".repeat(16);
const REPARSED_CHARACTERS = 500_000;
const WORDS: readonly (readonly [RegExp, Value])[] = [
  [/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/, true],
  [/^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/, false],
  [/^(|~|null|Null|NULL)$/, NULL],
  [/^\+?\.(inf|Inf|INF)$/, fromDouble(Infinity)],
  [/^-\.(inf|Inf|INF)$/, fromDouble(-Infinity)],
];
const PREFIXED = /^(0o[0-7]+|0x[\da-fA-F]+)$/;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
const TIMESTAMP =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt](?=.*[Z+-])| +(?!.*[Z+-]))(\d\d?):(\d\d?):(\d\d?)([.,]\d+)?(Z|[+-]\d\d:\d\d)?)?$/;

function numberOf(source: string): Value | undefined {
  if (FLOAT.test(source)) return parseNumber(source);
  return PREFIXED.test(source) ? fromBigInt(BigInt(source)) : undefined;
}

function dateOf(source: string): Value | undefined {
  const timestamp = timestampOf(TIMESTAMP.exec(source));
  return timestamp && formatTimestamp(timestamp);
}

/** Terraform reads scalars by rules of its own, between YAML 1.1 and 1.2. */
function scalarOf(source: string, style: string | undefined, tag: string | undefined): Value {
  const quoted = style?.startsWith("QUOTE") || (tag === undefined && style !== "PLAIN");
  if (quoted || tag === "str" || tag === "binary") return normalized(source);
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
  const anchors = new Map<string, Value>();

  const build = (node: Exclude<Yaml.ParsedNode, Yaml.Alias>, depth: number): Value => {
    const tag = node.tag?.replace(TAG_PREFIX, "");
    if (isScalar(node)) return scalarOf(node.source, node.type, tag);
    if (tag !== undefined && tag !== (isSeq(node) ? "seq" : "map"))
      throw new ValueError(`cannot read a value tagged ${tag}`, "Remove the tag.");
    if (isSeq(node)) return tuple(node.items.map((item) => visit(item, depth + 1)));
    const entries = new Map<string, Value>();
    for (const pair of node.items) {
      const [key, value] = [visit(pair.key, depth + 1), visit(pair.value, depth + 1)];
      if (key !== "<<") entries.set(asString(key), value);
      else if (isMapping(value)) for (const [name, item] of value.entries) entries.set(name, item);
      else throw new ValueError("only a mapping can be merged with <<", "Merge one alias at a time.");
    }
    return object(entries);
  };

  const visit = (node: Yaml.ParsedNode | null, depth: number): Value => {
    checkNesting(depth);
    if (node === null) return NULL;
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (target === undefined) throw new ValueError(`the anchor "${node.source}" is not defined before its use`, FIX);
      return target;
    }
    const value = build(node, depth);
    if (node.anchor !== undefined) anchors.set(node.anchor, value);
    return value;
  };

  return visit(root, 0);
}

/** Terraform lets the lines inside brackets or quotes be indented less than YAML does. Indenting them changes nothing. */
function parseLeniently(source: string): readonly Yaml.Document.Parsed[] {
  const parse = (text: string): Yaml.Document.Parsed[] =>
    loadYaml().parseAllDocuments(text, { schema: "failsafe", uniqueKeys: false, strict: false });
  const asWritten = parse(source);
  let [text, documents] = [source, asWritten];
  for (let budget = REPARSED_CHARACTERS; budget > 0; budget -= text.length) {
    const errors = documents[0]?.errors ?? [];
    if (errors.length === 0) return documents;
    const stop = errors.find(({ message }) => /sufficiently indented|Missing closing/.test(message))?.pos[0];
    if (stop === undefined) break;
    const lineStart = /\S/.test(text.charAt(stop)) ? text.lastIndexOf("\n", stop) + 1 : text.indexOf("\n", stop) + 1;
    if (lineStart === 0) break;
    text = text.slice(0, lineStart) + text.slice(lineStart).replace(/^\s*/, `$&${EXTRA_INDENT}`);
    documents = parse(text);
  }
  return asWritten;
}

/** Many units decode the same few files, a comparison decodes each in two commits, and the parser is slow. */
const KEPT_CHARACTERS = 2_000_000;
const decoded = new Map<string, Value>();
let keptCharacters = 0;

export function decodeYaml(source: string): Value {
  const kept = decoded.get(source);
  if (kept !== undefined) return kept;
  const [document, another] = parseLeniently(source);
  if (document === undefined || another !== undefined) {
    throw new ValueError(
      "the YAML must hold exactly one document",
      'Write "{}" for an empty one, or split the text at "---".',
    );
  }
  // The parser gives up at the end of its stack, which is deeper than the limit.
  if (document.errors.some(({ code }) => code === "RESOURCE_EXHAUSTION")) checkNesting(Infinity);
  const [error] = document.errors;
  if (error) throw new ValueError(`invalid YAML. ${error.message.replace(/:\n.*/s, "")}`, FIX);
  const value = documentValue(document.contents);
  if (keptCharacters > KEPT_CHARACTERS) {
    decoded.clear();
    keptCharacters = 0;
  }
  keptCharacters += source.length;
  decoded.set(source, value);
  return value;
}
