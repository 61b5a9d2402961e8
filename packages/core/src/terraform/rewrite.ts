import { type Expression, expressionsIn, walk } from "../hcl/ast.ts";
import type { Range } from "../hcl/diagnostics.ts";
import { parseFile, parseTemplate } from "../hcl/parser.ts";
import { parseJson } from "../hcl/syntax/json.ts";
import { sourceFile } from "../hcl/syntax/source.ts";

export interface Edit extends Pick<Range, "start" | "end"> {
  readonly text: string;
}

/** What stands in for `var.NAME`, or undefined to leave it. */
export type Replacer = (variable: string) => string | undefined;

/** A file of code, in either syntax, with `edits` made and its other references to variables replaced. */
export function rewrite(name: string, content: string, replacer: Replacer, edits: readonly Edit[]): string {
  const file = sourceFile(name, content);
  const found = name.endsWith(".json")
    ? inJson(parseJson(file), replacer)
    : expressionsIn(parseFile(name, content)).flatMap((expression) => inExpression(expression, replacer));
  const outside = found.filter(({ start }) => !edits.some((edit) => edit.start <= start && start < edit.end));
  return edited(file.text, [...edits, ...outside]);
}

function inExpression(root: Expression, replacer: Replacer): Edit[] {
  const edits: Edit[] = [];
  walk(root, (node) => {
    if (node.kind !== "attribute" || node.target.kind !== "variable" || node.target.name !== "var") return true;
    const text = replacer(node.name);
    if (text !== undefined) edits.push({ start: node.start, end: node.end, text });
    return false;
  });
  return edits;
}

/** In JSON every string is a template, and its escapes hide the true offsets. So each is written again whole. */
function inJson(root: Expression, replacer: Replacer): Edit[] {
  const edits: Edit[] = [];
  walk(root, (node) => {
    if (node.kind !== "literal" || typeof node.value !== "string" || !/[$%]\{/.test(node.value)) return true;
    const inner = inExpression(parseTemplate({ path: node.file.path, text: node.value }), replacer);
    if (inner.length > 0)
      edits.push({ start: node.start, end: node.end, text: JSON.stringify(edited(node.value, inner)) });
    return true;
  });
  return edits;
}

function edited(text: string, edits: readonly Edit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}
