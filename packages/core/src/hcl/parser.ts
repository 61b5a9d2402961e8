import type { Attribute, Block, Body, Expression } from "./ast.ts";
import { positionOf, type SourceFile } from "./diagnostics.ts";
import { expression } from "./syntax/expressions.ts";
import { Scanner } from "./syntax/scanner.ts";
import { sourceFile } from "./syntax/source.ts";
import { bareTemplate, quotedTemplate } from "./syntax/templates.ts";

const ITEM_FORM = 'Write name = value, or a block: type "label" { ... }.';

function attribute(s: Scanner, name: string, start: number): Attribute {
  const value = expression(s);
  return { file: s.file, start, end: s.end, name, expression: value };
}

function label(s: Scanner): string {
  if (s.peek() !== '"') return s.identifier() ?? s.unexpected('"=" or "{"', ITEM_FORM);
  const start = s.at;
  const node = quotedTemplate(s);
  if (node.kind === "literal" && node.start === start && typeof node.value === "string") return node.value;
  return s.fail("A block's label cannot hold a template", "Write it as plain text.", node);
}

/** What stands between braces on a single line: nothing, or one attribute. */
function inlineBody(s: Scanner): Body {
  const { file, at: start } = s;
  const fix = "A block on one line holds one attribute at most. Give each item a line of its own.";
  const attributes = new Map<string, Attribute>();
  const name = s.identifier();
  if (name !== undefined) {
    s.expect("=", fix);
    attributes.set(name, attribute(s, name, start));
  }
  if (s.peek() !== "}") s.unexpected('"}"', fix);
  return { file, start, end: s.at, attributes, blocks: [] };
}

function block(s: Scanner, type: string, start: number): Block {
  const labels: string[] = [];
  while (s.peek() !== "{") labels.push(label(s));
  const { file, end } = s;
  s.advance(1);
  s.descend();
  const inner = s.peek() === "\n" || s.peek() === "" ? body(s) : inlineBody(s);
  s.depth--;
  if (!s.take("}")) s.fail("This block is never closed", 'Add the missing "}".', s.range(start, end));
  return { file, start, end, type, labels, body: inner };
}

function body(s: Scanner): Body {
  const { file, at: bodyStart } = s;
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  while (s.skipNewlines() !== "" && s.peek() !== "}") {
    const start = s.at;
    const name = s.identifier() ?? s.unexpected("an attribute or a block", ITEM_FORM);
    if (s.take("=")) {
      const earlier = attributes.get(name);
      if (earlier) {
        const summary = `"${name}" is already set on line ${positionOf(earlier).line}`;
        s.fail(summary, "Remove one of the two.", s.range(start, start + name.length));
      }
      attributes.set(name, attribute(s, name, start));
    } else blocks.push(block(s, name, start));
    if (s.peek() !== "\n" && s.peek() !== "")
      s.unexpected("the end of the line", "Give each attribute and block a line of its own, with no comma.");
  }
  return { file, start: bodyStart, end: s.at, attributes, blocks };
}

/** Throws an HclError at the first fault. */
export function parseFile(path: string, content: Uint8Array | string): Body {
  const s = new Scanner(sourceFile(path, content));
  const parsed = body(s);
  if (s.peek() !== "") s.fail("This brace closes nothing", 'Remove it, or add the missing "{".');
  return parsed;
}

/** The text is output, so its line ends stay as they are. */
export function parseTemplate(file: SourceFile): Expression {
  return bareTemplate(new Scanner(file));
}
