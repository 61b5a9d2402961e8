import type { Expression } from "../ast.ts";
import type { Range } from "../diagnostics.ts";
import { normalized } from "../values.ts";
import { expression, type LoopHeader, loopHeader } from "./expressions.ts";
import type { Scanner } from "./scanner.ts";

/** Text is held a line at a time, because that is as far as a strip marker reaches. */
type Text = { readonly kind: "text"; text: string };
type Directive = { readonly range: Range } & (
  | { readonly kind: "if"; readonly condition: Expression }
  | { readonly kind: "for"; readonly header: LoopHeader }
  | { readonly kind: "else" | "endif" | "endfor" }
);
type Piece = Text | Directive | { readonly kind: "value"; readonly value: Expression };

const PLAIN_STRING = /"[^"\\$%\n\r]*"/y;
const QUOTED_TEXT = /[^"\\$%\n\r]+|[$%]/y;
const LINE_TEXT = /[^$%\n]+\n?|[$%\n]/y;
const ESCAPED_OPENER = /\$\$\{|%%\{/y;
const OPENER = /[$%]\{~?/y;
const ESCAPE = /\\(?:[nrt"\\]|u[\dA-Fa-f]{4}|U[\dA-Fa-f]{8})/y;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };
const HEREDOC_OPENER = /<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy;
const DIRECTIVES = "The directives are if, else, endif, for and endfor. Write %%{ for the text itself.";

function escapeSequence(s: Scanner): string {
  const range = s.range(s.at, s.at + 2);
  const fix = 'The escapes are \\n, \\r, \\t, \\", \\\\, \\uNNNN and \\UNNNNNNNN. Write \\\\ for a backslash.';
  const written = s.match(ESCAPE) ?? s.fail("This is not an escape sequence", fix, range);
  const code = Number.parseInt(written.slice(2), 16);
  if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) s.fail("This is not a Unicode character", fix, range);
  return ESCAPES[written.charAt(1)] ?? String.fromCodePoint(code);
}

function directive(s: Scanner, start: number): Directive {
  const kind = s.identifier();
  const range = s.range(start, s.at);
  if (kind === "if") return { kind, range, condition: expression(s) };
  if (kind === "for") return { kind, range, header: loopHeader(s) };
  if (kind === "else" || kind === "endif" || kind === "endfor") return { kind, range };
  return s.fail("This is not a template directive", DIRECTIVES, range);
}

/** Reads up to where `ended` says, which is asked before each piece, and applies the strip markers. */
function readPieces(s: Scanner, quoted: boolean, ended: () => boolean): Piece[] {
  const pieces: Piece[] = [];
  const { newlinesCount } = s;
  const stripStart = new Set<number>();
  while (!ended()) {
    const start = s.at;
    const last = pieces.at(-1);
    const opener = s.match(OPENER);
    if (opener === undefined) {
      const text = s.match(ESCAPED_OPENER)?.slice(1) ?? s.match(quoted ? QUOTED_TEXT : LINE_TEXT) ?? escapeSequence(s);
      if (last?.kind === "text" && (quoted || s.text[start - 1] !== "\n")) last.text += text;
      else pieces.push({ kind: "text", text });
      continue;
    }
    if (opener.endsWith("~") && last?.kind === "text") last.text = last.text.trimEnd();
    s.newlinesCount = false;
    pieces.push(opener[0] === "$" ? { kind: "value", value: expression(s) } : directive(s, start));
    if (s.take("~}")) stripStart.add(pieces.length);
    else s.expect("}", `Close the ${opener} here, or write ${opener[0]}${opener} for the text itself.`);
  }
  s.newlinesCount = newlinesCount;
  for (const index of stripStart) {
    const piece = pieces[index];
    if (piece?.kind === "text") piece.text = piece.text.trimStart();
  }
  return pieces;
}

function removeIndent(pieces: readonly Piece[]): void {
  const lines: Text[] = [];
  let indent = Infinity;
  let atLineStart = true;
  for (const piece of pieces) {
    if (atLineStart && piece.kind !== "text") return;
    if (atLineStart && piece.kind === "text" && (piece.text.trim() !== "" || !piece.text.endsWith("\n"))) {
      indent = Math.min(indent, piece.text.length - piece.text.trimStart().length);
      lines.push(piece);
    }
    atLineStart = piece.kind === "text" && piece.text.endsWith("\n");
  }
  for (const line of lines) line.text = line.text.slice(indent);
}

/** Nests the directives. */
function assemble(s: Scanner, pieces: readonly Piece[], start: number): Expression {
  const { file, end } = s;
  const [first] = pieces;
  if (pieces.length === 1 && first?.kind === "value") return first.value;
  let next = 0;

  const misplaced = ({ kind, range }: Directive): never =>
    s.fail(`This %{${kind}} has no partner`, "Pair each if with an endif, and each for with an endfor.", range);

  const close = (opener: Directive, kind: Piece["kind"]): void => {
    if (pieces[next++]?.kind !== kind) misplaced(opener);
  };

  const section = (): Expression => {
    s.descend();
    const parts: Expression[] = [];
    let text = "";
    const flush = (): void => {
      if (text !== "") parts.push({ kind: "literal", file, start, end, value: normalized(text) });
      text = "";
    };
    for (let piece = pieces[next]; piece !== undefined; piece = pieces[next]) {
      if (piece.kind === "else" || piece.kind === "endif" || piece.kind === "endfor") break;
      next++;
      if (piece.kind === "text") text += piece.text;
      else {
        flush();
        parts.push(piece.kind === "value" ? piece.value : control(piece));
      }
    }
    s.depth--;
    if (parts.length === 0) return { kind: "literal", file, start, end, value: normalized(text) };
    flush();
    return { kind: "template", file, start, end, parts };
  };

  const control = (opener: Directive): Expression => {
    const body = section();
    if (opener.kind === "for") {
      close(opener, "endfor");
      const plain = { key: undefined, filter: undefined, group: false };
      return {
        kind: "join",
        ...opener.range,
        loop: { kind: "for", ...opener.range, ...opener.header, ...plain, value: body },
      };
    }
    if (opener.kind !== "if") return misplaced(opener);
    if (pieces[next]?.kind === "else") next++;
    const whenFalse = section();
    close(opener, "endif");
    return { kind: "conditional", ...opener.range, condition: opener.condition, whenTrue: body, whenFalse };
  };

  const template = section();
  const stray = pieces[next];
  return stray !== undefined && "range" in stray ? misplaced(stray) : template;
}

export function quotedTemplate(s: Scanner): Expression {
  const start = s.at;
  const plain = s.match(PLAIN_STRING);
  if (plain !== undefined)
    return { kind: "literal", file: s.file, start, end: s.end, value: normalized(plain.slice(1, -1)) };
  s.advance(1);
  const pieces = readPieces(s, true, () => {
    const char = s.text.charAt(s.at);
    if (char === "" || char === "\n" || char === "\r") {
      s.fail(
        "This string is never closed",
        "Add the closing quote. For several lines, use \\n or a heredoc.",
        s.range(start),
      );
    }
    return char === '"';
  });
  s.advance(1);
  return assemble(s, pieces, start);
}

export function heredoc(s: Scanner): Expression {
  const start = s.at;
  const opener =
    s.match(HEREDOC_OPENER) ?? s.fail("This is not a heredoc", "Write <<NAME, and nothing else on the line.");
  const marker = opener.replace(/^<<-?/, "").trimEnd();
  const pieces = readPieces(s, false, () => {
    if (s.at >= s.text.length)
      s.fail("This heredoc is never closed", `End it with ${marker} on a line of its own.`, s.range(start));
    if (s.text[s.at - 1] !== "\n") return false;
    const newline = s.text.indexOf("\n", s.at);
    const line = s.text.slice(s.at, newline === -1 ? undefined : newline);
    if (line.trim() === marker) s.advance(line.length);
    return line.trim() === marker;
  });
  if (opener.startsWith("<<-")) removeIndent(pieces);
  return assemble(s, pieces, start);
}

/** A whole text as a template: a template file, or a string of the JSON syntax. */
export function bareTemplate(s: Scanner): Expression {
  return assemble(
    s,
    readPieces(s, false, () => s.at >= s.text.length),
    0,
  );
}
