import type { Body, Expression } from "../../hcl/ast.ts";
import { HclError, orError, sourceOf } from "../../hcl/diagnostics.ts";
import { parseFile } from "../../hcl/parser.ts";
import { tokenize } from "../../hcl/syntax/tokens.ts";

type Content = Uint8Array | string | undefined;

/** The tools take these as written instead of evaluating them, so that `"${a.b}"` or `(a.b)` is not `a.b`. */
const TAKEN_AS_WRITTEN =
  /^(depends_on|providers?|ignore_changes|replace_triggered_by|from|to|iterator|when|on_failure|actions|events|method|keys)$/;
const BLOCKS_TAKEN_AS_WRITTEN = /^(terraform|moved|removed)$/;
const PLACES = new Set(["file", "start", "end"]);

/** Whether two files in HCL's own syntax differ only in comments, layout and the spellings that `tofu fmt` evens out. */
export function sameCode(a: Content, b: Content): boolean {
  const meaning = meaningOf(a);
  return meaning !== undefined && meaning === meaningOf(b);
}

function meaningOf(content: Content): string | undefined {
  const body = content === undefined ? undefined : orError(() => parseFile("", content));
  if (body === undefined || body instanceof HclError) return undefined;
  const heredocs = heredocsIn(typeof content === "string" ? content : new TextDecoder().decode(content));
  return JSON.stringify([outlineOf(body, "", false), heredocs]);
}

function outlineOf({ attributes, blocks }: Body, type: string, asWritten: boolean): unknown {
  const isWritten = (name: string): boolean =>
    asWritten ||
    TAKEN_AS_WRITTEN.test(name) ||
    (type === "variable" && name === "type") ||
    (type === "module" && (name === "source" || name === "version"));
  return [
    Array.from(attributes.values(), (attribute) => [
      attribute.name,
      treeOf(attribute.expression),
      isWritten(attribute.name) ? wordsOf(sourceOf(attribute)) : [],
    ]),
    blocks.map((block) => [
      block.type,
      block.labels,
      outlineOf(block.body, block.type, asWritten || BLOCKS_TAKEN_AS_WRITTEN.test(block.type)),
    ]),
  ];
}

/** A literal that is no text goes by its spelling, which loses no digit. */
function treeOf(expression: Expression): string {
  return JSON.stringify(expression, function (this: Expression, key: string, value: unknown): unknown {
    if (PLACES.has(key)) return undefined;
    return key === "value" && this.kind === "literal" && typeof value !== "string" ? [sourceOf(this)] : value;
  });
}

function wordsOf(source: string): string[] {
  return tokenize(`${source}\n`)
    .filter(({ kind, text }) => kind !== "newline" && kind !== "comment" && !(kind === "symbol" && text === ","))
    .map(({ text }) => text);
}

/** The parse evens out line ends, but the tools keep a CRLF inside a heredoc. */
function heredocsIn(source: string): string[] {
  const open: string[] = [];
  return tokenize(source).flatMap(({ kind, text }) => {
    if (kind === "quote") open.push(text);
    else if (kind === "unquote") open.pop();
    return kind === "text" && open.at(-1) !== '"' ? text : [];
  });
}
