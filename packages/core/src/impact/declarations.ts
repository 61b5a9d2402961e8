import type { Block } from "../hcl/ast.ts";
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
export function declarationsOf({ configPath, directory, source }: Unit, { tree }: Inventory): Set<string> {
  const blocks: Block[] = [];
  const rest: string[] = [];
  for (const path of [
    configPath ?? [],
    moduleFileNames(tree, directory).map((name) => `${directory}/${name}`),
  ].flat()) {
    const text = new TextDecoder().decode(tree.read(path));
    if (path.endsWith(".json")) {
      rest.push(text.replace(/\s+/g, ""));
      continue;
    }
    const body = orError(() => parseFile(path, text));
    if (body instanceof HclError) return new Set();
    blocks.push(...body.blocks.filter(({ type }) => DECIDING.has(type)));
    const inputs = body.attributes.get("inputs");
    if (path === configPath) rest.push(`inputs ${wordsOf(inputs ? sourceOf(inputs.expression) : "{}")}`);
  }
  const creates = source !== undefined || blocks.some(({ type }) => type === "resource" || type === "module");
  return new Set(creates ? [`source ${source}`, ...rest, ...blocks.map((block) => wordsOf(codeOf(block)))] : []);
}

function wordsOf(code: string): string {
  const words = tokenize(code).flatMap(({ kind, text }) => {
    if (kind === "text") return text.trim().replace(/^(\.\.?\/)+/, "");
    return kind === "name" || kind === "number" ? text : [];
  });
  return JSON.stringify(words.sort());
}
