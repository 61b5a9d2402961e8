import type { Block, Expression } from "../hcl/ast.ts";
import { HclError, orError, sourceOf } from "../hcl/diagnostics.ts";
import { parseFile } from "../hcl/parser.ts";
import { tokenize } from "../hcl/syntax/tokens.ts";
import { codeOf } from "../terraform/module.ts";
import { moduleFileNames } from "../terraform/module-files.ts";
import type { Inventory, Unit } from "../units/inventory.ts";

/** The blocks that say what is created. The others say where the state is, who signs in, and what is handed on. */
const DECIDING = new Set(["resource", "module", "data", "variable", "locals"]);

/**
 * What a unit's own files say that it creates, in a form that no reformat changes: comments, layout, order, the names
 * of files and the depth of relative paths are left out. Empty when it creates nothing, or its files cannot be read.
 */
export function declarationsOf(unit: Unit, inventory: Inventory): Set<string> {
  const code = ownCodeOf(unit, inventory);
  if (!code) return new Set();
  const inputs = unit.configPath ? [`inputs ${wordsOf(code.inputs ? sourceOf(code.inputs) : "{}")}`] : [];
  const blocks = code.blocks.map((block) => wordsOf(codeOf(block)));
  return new Set([`source ${unit.source}`, ...code.json, ...inputs, ...blocks]);
}

interface OwnCode {
  readonly blocks: readonly Block[];
  readonly inputs: Expression | undefined;
  /** The text of each JSON file, without its layout. */
  readonly json: readonly string[];
}

/** The deciding parts of a unit's own files. Undefined when it creates nothing, or they cannot be read. */
export function ownCodeOf({ configPath, directory, source }: Unit, { tree }: Inventory): OwnCode | undefined {
  const blocks: Block[] = [];
  const json: string[] = [];
  let inputs: Expression | undefined;
  for (const path of [
    configPath ?? [],
    moduleFileNames(tree, directory).map((name) => `${directory}/${name}`),
  ].flat()) {
    const text = new TextDecoder().decode(tree.read(path));
    if (path.endsWith(".json")) {
      json.push(text.replace(/\s+/g, ""));
      continue;
    }
    const body = orError(() => parseFile(path, text));
    if (body instanceof HclError) return undefined;
    blocks.push(...body.blocks.filter(({ type }) => DECIDING.has(type)));
    if (path === configPath) inputs = body.attributes.get("inputs")?.expression;
  }
  const creates = source !== undefined || blocks.some(({ type }) => type === "resource" || type === "module");
  return creates ? { blocks, inputs, json } : undefined;
}

function wordsOf(code: string): string {
  const words = tokenize(code).flatMap(({ kind, text }) => {
    if (kind === "text") return text.trim().replace(/^(\.\.?\/)+/, "");
    return kind === "name" || kind === "number" ? text : [];
  });
  return JSON.stringify(words.sort());
}
