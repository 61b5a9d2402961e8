import type { Expression, ObjectItem } from "../ast.ts";
import { locate, type SourceFile } from "../diagnostics.ts";
import { parseNumber } from "../numbers.ts";
import { NULL, normalized, type Value } from "../values.ts";
import { Scanner } from "./scanner.ts";

const BLANKS = /[ \t\r\n]*/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const WORD = /true|false|null/y;
const STRING_PART = /[^"\\]+|\\./y;
const RULES = "JSON has double quotes, no comments, and no comma before a closing bracket.";

function next(s: Scanner): string {
  s.match(BLANKS);
  return s.text.charAt(s.at);
}

function take(s: Scanner, char: string): boolean {
  return next(s) === char && s.take(char);
}

function string(s: Scanner): string {
  const start = s.at;
  s.advance(1);
  while (s.match(STRING_PART) !== undefined);
  s.advance(1);
  try {
    return normalized(String(JSON.parse(s.text.slice(start, s.at))).replace(/\p{Surrogate}/gu, "\uFFFD"));
  } catch {
    return s.fail("This is not a JSON string", "Close it on the same line, and check its backslashes.", s.range(start));
  }
}

function scalar(s: Scanner): Value {
  if (next(s) === '"') return string(s);
  const word = s.match(WORD);
  if (word !== undefined) return word === "null" ? NULL : word === "true";
  const range = s.range();
  return locate(range, () => parseNumber(s.match(NUMBER) ?? "")) ?? s.unexpected("a JSON value", RULES);
}

function member(s: Scanner): ObjectItem {
  if (next(s) !== '"') s.unexpected("a name in double quotes", RULES);
  const key = node(s);
  if (!take(s, ":")) s.unexpected('":"', RULES);
  return { key, value: node(s), ambiguous: false };
}

function separated<T>(s: Scanner, close: string, item: (s: Scanner) => T): T[] {
  const items: T[] = [];
  if (take(s, close)) return items;
  s.descend();
  do items.push(item(s));
  while (take(s, ","));
  s.depth--;
  return take(s, close) ? items : s.unexpected(`"," or "${close}"`, RULES);
}

function node(s: Scanner): Expression {
  next(s);
  const { file, at: start } = s;
  if (take(s, "[")) return { kind: "tuple", items: separated(s, "]", node), file, start, end: s.end };
  if (take(s, "{")) return { kind: "object", items: separated(s, "}", member), file, start, end: s.end };
  return { kind: "literal", value: scalar(s), file, start, end: s.end };
}

/** JSON as literal, tuple and object nodes, with exact numbers and with places. */
export function parseJson(file: SourceFile): Expression {
  const s = new Scanner(file);
  const root = node(s);
  return next(s) === "" ? root : s.unexpected("the end of the JSON", RULES);
}

export function memberName({ key }: ObjectItem): string {
  return key.kind === "literal" ? String(key.value) : "";
}
