import type { Block, Body } from "../../hcl/ast.ts";
import { HclError, orError, type Range } from "../../hcl/diagnostics.ts";
import { type BlockSchema as JsonBlocks, parseJsonFile } from "../../hcl/json-syntax.ts";
import { parseFile } from "../../hcl/parser.ts";
import type { Value } from "../../hcl/values.ts";
import { getOrAdd } from "../../text/maps.ts";
import { likelyName } from "../../text/nearest.ts";
import { attributeSchema, type BlockSchema, blockSchema, FILE } from "./schema.ts";

/** A name that this program does not know, and that another version of Terragrunt may. */
interface UnrecognizedName {
  readonly feature: string;
  readonly range: Range;
}

export interface ParsedConfig {
  /** After a syntax error, the parts of the file that do parse. */
  readonly body: Body;
  readonly faults: readonly HclError[];
  readonly hasSyntaxError: boolean;
  readonly unrecognized: readonly UnrecognizedName[];
  /** For a values file that a stack is yet to write: what it will hold, unknown parts included. */
  readonly values?: Value;
  /** A stack wrote it from a value that is only assumed, such as the default of `get_env`. */
  readonly isAssumed?: boolean;
  /** For a file that a stack writes: what it holds when variables may have any value. Undefined if it rests on none. */
  readonly inAnyEnvironment?: () => ParsedConfig | undefined;
}

const MAX_SALVAGE_TRIES = 10;

/** Parses a configuration file and checks its shape, which needs no evaluation. */
export function parseConfig(path: string, bytes: Uint8Array | string, schema = FILE): ParsedConfig {
  const body = orError(() => (path.endsWith(".json") ? parseJsonConfig(path, bytes) : parseFile(path, bytes)));
  if (body instanceof HclError) return { body: salvage(body), faults: [body], hasSyntaxError: true, unrecognized: [] };
  return checkShape(body, schema);
}

export function checkShape(body: Body, schema: BlockSchema): ParsedConfig {
  const findings: Findings = { faults: [], unrecognized: [] };
  checkBody(body, schema, body, findings);
  return { body, faults: findings.faults, hasSyntaxError: false, unrecognized: findings.unrecognized };
}

/** Blanks out each top-level item that fails to parse, so that a broken unit keeps the edges declared around it. */
function salvage(first: HclError): Body {
  const { path } = first.range.file;
  let error = first;
  for (let tries = 0; tries < MAX_SALVAGE_TRIES && !path.endsWith(".json"); tries++) {
    const { text } = error.range.file;
    const starts = Array.from(text.matchAll(/^[a-z]/gm), ({ index }) => index);
    const from = starts.findLast((start) => start <= error.range.start) ?? 0;
    const to = starts.find((start) => start > from) ?? text.length;
    const blanked = text.slice(0, from) + text.slice(from, to).replace(/[^\n]/g, " ") + text.slice(to);
    const result = orError(() => parseFile(path, blanked));
    if (!(result instanceof HclError)) return result;
    error = result;
  }
  return parseFile(path, "");
}

function jsonBlocks({ blocks = {} }: BlockSchema): JsonBlocks {
  const written = Object.entries(blocks).filter(([, schema]) => !schema.asAttribute);
  return Object.fromEntries(
    written.map(([type, schema]) => [type, { labels: schema.labelled ? 1 : 0, blocks: jsonBlocks(schema) }]),
  );
}

/** JSON cannot show whether an include has a label, except by where its `path` stands. */
function parseJsonConfig(path: string, bytes: Uint8Array | string): Body {
  const labelled = jsonBlocks(FILE);
  const body = parseJsonFile(path, bytes, { ...labelled, include: { labels: 0 } });
  const bare = body.blocks.every((block) => block.type !== "include" || block.body.attributes.has("path"));
  return bare ? body : parseJsonFile(path, bytes, labelled);
}

interface Findings {
  readonly faults: HclError[];
  readonly unrecognized: UnrecognizedName[];
}

const requiredNames = new Map<BlockSchema, readonly string[]>();

function requiredIn(schema: BlockSchema): readonly string[] {
  const { attributes } = schema;
  return getOrAdd(requiredNames, schema, () => Object.keys(attributes).filter((name) => attributes[name]?.required));
}

function checkBody(body: Body, schema: BlockSchema, header: Range, findings: Findings): void {
  if (schema.open) return;
  for (const attribute of body.attributes.values()) {
    const { name } = attribute;
    if (!attributeSchema(schema, name) && !blockSchema(schema, name)?.asAttribute) {
      noteUnexpected("attribute", name, attribute, schema, findings);
    }
  }
  for (const name of requiredIn(schema)) {
    if (body.attributes.has(name)) continue;
    findings.faults.push(
      new HclError({ range: header, summary: `"${name}" is missing`, fix: `Add "${name} = …" to this block.` }),
    );
  }
  for (const block of body.blocks) {
    const inner = blockSchema(schema, block.type);
    if (inner === undefined) {
      noteUnexpected("block", block.type, block, schema, findings);
      continue;
    }
    const fault = headerFault(block, inner, body);
    if (fault) findings.faults.push(new HclError({ range: block, ...fault }));
    checkBody(block.body, inner, block, findings);
  }
}

function headerFault(block: Block, schema: BlockSchema, parent: Body): { summary: string; fix: string } | undefined {
  const { type, labels } = block;
  const bareInclude = type === "include" && labels.length === 0;
  if (labels.length !== (schema.labelled ? 1 : 0) && !bareInclude) {
    const [wanted, header] = schema.labelled ? ["one label", `${type} "name"`] : ["no label", type];
    return { summary: `A ${type} block takes ${wanted}`, fix: `Write it as ${header} { … }.` };
  }
  if (schema.labelled && !schema.unique && !bareInclude) return undefined;
  if (parent.blocks.find((other) => other.type === type && other.labels[0] === labels[0]) === block) return undefined;
  return schema.labelled
    ? { summary: `An earlier ${type} block has the same name`, fix: "Give each a name of its own." }
    : { summary: `Only one ${type} block is allowed in a file`, fix: "Join the two." };
}

function noteUnexpected(
  kind: "attribute" | "block",
  name: string,
  range: Range,
  schema: BlockSchema,
  findings: Findings,
): void {
  const likely = likelyName(name, [...Object.keys(schema.attributes), ...Object.keys(schema.blocks ?? {})]);
  if (likely === undefined) {
    findings.unrecognized.push({ feature: `the ${kind} "${name}"`, range });
    return;
  }
  const form = kind === "block" ? `${name} = …` : `${name} { … }`;
  const fix = likely === name ? `Write it as ${form}.` : `Did you mean "${likely}"?`;
  findings.faults.push(new HclError({ range, summary: `Unexpected ${kind} "${name}"`, fix }));
}
