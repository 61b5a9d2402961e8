import type { Body } from "./ast.ts";
import { HclError, orError } from "./diagnostics.ts";
import { parseFile } from "./parser.ts";
import { withoutByteOrderMark } from "./syntax/source.ts";
import { type Token, tokenize } from "./syntax/tokens.ts";

/** A line in three cells. The last two start in the same column as those of the lines around. */
interface Row {
  text: string;
  /** From `=` on, when the value ends on this line. */
  readonly value: string | undefined;
  readonly comment: string | undefined;
}

const INDENT = "  ";
/** After one of these, a minus is a sign. */
const BEFORE_OPERAND = new Set("( { [ = : , ? + * / % - == != > >= < <= && || !".split(" "));

/**
 * A file as `terragrunt hcl fmt` lays it out. Only the blanks between tokens change, so it keeps its lines and their
 * ends. Throws an HclError for a file that does not parse, or that would then parse to anything else.
 */
export function formatHcl(path: string, content: Uint8Array | string): string {
  const parsed = parseFile(path, content);
  const source = typeof content === "string" ? withoutByteOrderMark(content) : new TextDecoder().decode(content);
  const tokens = tokenize(source);
  const indentOf = indenter();
  const rows = linesOf(tokens).map((line) => rowOf(line, indentOf(line)));
  align(rows, "value");
  align(rows, "comment");
  // Terragrunt leaves the blanks that end a file, so `--check` must accept them.
  const last = tokens.at(-1)?.text;
  const tail = source.length - (last === undefined ? 0 : source.lastIndexOf(last) + last.length);
  const formatted = rows.map(({ text }) => text).join("") + " ".repeat(tail);
  if (formatted === source) return source;

  const reparsed = orError(() => parseFile(path, formatted));
  if (!(reparsed instanceof HclError) && meaningOf(reparsed) === meaningOf(parsed)) return formatted;
  throw new HclError({
    range: reparsed instanceof HclError ? reparsed.range : { file: parsed.file, start: 0, end: 0 },
    summary: "Formatting would change what this file means, so it is left as it is",
    fix: "Look for a blank that keeps a number and a dot apart, and write that index in brackets.",
  });
}

/** For code that a run generates, which Terragrunt formats too. Broken code is left for the tool to report. */
export function formatGenerated(code: string): string {
  const formatted = orError(() => formatHcl("generated", code));
  return formatted instanceof HclError ? code : formatted;
}

function meaningOf(body: Body): string {
  return JSON.stringify(body, (key, value: unknown) => {
    if (key === "file" || key === "start" || key === "end") return undefined;
    return value instanceof Map ? [...value] : typeof value === "bigint" ? `${value}n` : value;
  });
}

/** A heredoc is part of the line that opens it. */
function linesOf(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [[]];
  for (const token of tokens) {
    lines.at(-1)?.push(token);
    if (token.kind === "newline" || (token.kind === "comment" && token.text.endsWith("\n"))) lines.push([]);
  }
  return lines.filter((line) => line.length > 0);
}

function depthChange({ kind, text }: Token): number {
  if (kind !== "symbol") return Number(kind === "enter") - Number(kind === "leave");
  return Number("([{".includes(text)) - Number(")]}".includes(text));
}

function netDepth(tokens: readonly Token[]): number {
  return tokens.reduce((sum, token) => sum + depthChange(token), 0);
}

/** A line that leaves brackets open indents by one step, however many they are, until all of them are closed. */
function indenter(): (line: readonly Token[]) => string {
  const open: number[] = [];
  return (line) => {
    if (line[0]?.kind === "newline") return "";
    const heredoc = valueStart(line) === -1 ? line.findIndex(({ kind, text }) => kind === "quote" && text !== '"') : -1;
    let net = netDepth(heredoc === -1 ? line : line.slice(0, heredoc));
    if (net > 0) return INDENT.repeat(open.push(net) - 1);
    while (net < 0 && open.length > 0) net += open.pop() ?? 0;
    if (net > 0) open.push(net);
    return INDENT.repeat(open.length);
  };
}

function valueStart(line: readonly Token[]): number {
  const equals = line.findIndex((token, at) => at > 0 && is(token, "="));
  return equals !== -1 && netDepth(line.slice(equals)) === 0 ? equals : -1;
}

function rowOf(line: readonly Token[], indent: string): Row {
  const last = line.at(-1);
  const comment = line.length > 1 && last?.kind === "comment" ? last.text : undefined;
  const code = comment === undefined ? line : line.slice(0, -1);
  const equals = valueStart(code);
  if (equals === -1) return { text: indent + spaced(code), value: undefined, comment };
  return { text: indent + spaced(code.slice(0, equals)), value: spaced(code.slice(equals)), comment };
}

/** Moves one cell into each row's text. */
function align(rows: readonly Row[], cell: "value" | "comment"): void {
  const runs: Row[][] = [[]];
  for (const row of rows) {
    if (row[cell] === undefined) runs.push([]);
    else runs.at(-1)?.push(row);
  }
  for (const run of runs) {
    const widest = run.reduce((width, { text }) => Math.max(width, widthOf(text)), 0);
    for (const row of run) row.text += " ".repeat(widest - widthOf(row.text) + 1) + row[cell];
  }
}

function widthOf(text: string): number {
  return /^[\n\t -~]*$/.test(text) ? text.length : [...new Intl.Segmenter().segment(text)].length;
}

function spaced(tokens: readonly Token[]): string {
  return tokens
    .map((right, at) => {
      const left = tokens[at - 1];
      return left && standApart(tokens[at - 2], left, right) ? ` ${right.text}` : right.text;
    })
    .join("");
}

function is({ kind, text }: Token, symbol: string): boolean {
  return kind === "symbol" && text === symbol;
}

/** The first rule that fits decides. */
function standApart(earlier: Token | undefined, left: Token, right: Token): boolean {
  if (right.kind === "newline" || is(right, ",") || is(right, "...") || is(left, ".") || is(right, ".")) return false;
  if (left.kind === "name" && (is(right, "(") || is(right, "::"))) return false;
  if (is(left, "::") && right.kind === "name") return false;
  if (is(left, ",")) return true;
  if (left.kind === "text" || left.kind === "quote" || right.kind === "text" || right.kind === "unquote") return false;
  if (left.kind === "name" && left.text === "in" && earlier?.kind === "name") return true;
  if (is(right, "[") && (left.kind === "name" || left.kind === "number" || depthChange(left) < 0)) return false;
  if (is(left, "!")) return false;
  if (is(left, "-")) return earlier !== undefined && !(earlier.kind === "symbol" && BEFORE_OPERAND.has(earlier.text));
  if (is(left, "{") || is(right, "}")) return !(is(left, "{") && is(right, "}"));
  if ((left.kind === "enter" && is(right, "{")) || (is(left, "}") && right.kind === "leave")) return true;
  if (left.kind === "leave" && right.kind === "enter") return false;
  return depthChange(left) <= 0 && depthChange(right) >= 0;
}
