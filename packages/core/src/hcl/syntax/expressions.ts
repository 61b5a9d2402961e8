import { type BinaryOperator, type Expression, type Node, type ObjectItem, staticPath } from "../ast.ts";
import { locate, type Range } from "../diagnostics.ts";
import { parseNumber } from "../numbers.ts";
import { NULL, type Value } from "../values.ts";
import type { Scanner } from "./scanner.ts";
import { heredoc, quotedTemplate } from "./templates.ts";

const NUMBER = /\d(?:[\d.]*\d)?(?:\.?[eE][+-]?\d+)?/y;
const OPERATOR = /\|\||&&|[=!<>]=|[<>+*/%-]/y;
const KEYWORDS = new Map<string, Value>([
  ["true", true],
  ["false", false],
  ["null", NULL],
]);
const PRECEDENCE: Readonly<Record<BinaryOperator, number>> = {
  "||": 1,
  "&&": 2,
  "==": 3,
  "!=": 3,
  "<": 4,
  "<=": 4,
  ">": 4,
  ">=": 4,
  "+": 5,
  "-": 5,
  "*": 6,
  "/": 6,
  "%": 6,
};
const FOR_FORM = "The form is [for item in list : value], or {for key, item in map : key => value}.";

export function expression(s: Scanner): Expression {
  s.descend();
  s.peek();
  const start = s.at;
  let node = binary(s, 1);
  if (s.take("?")) {
    const whenTrue = expression(s);
    s.expect(":", "The form is condition ? this : that. Wrap it in parentheses to span several lines.");
    const whenFalse = expression(s);
    node = { kind: "conditional", file: s.file, start, end: s.end, condition: node, whenTrue, whenFalse };
  }
  s.depth--;
  return node;
}

function isOperator(text: string | undefined): text is BinaryOperator {
  return text !== undefined && text in PRECEDENCE;
}

function binary(s: Scanner, lowest: number): Expression {
  s.peek();
  const { at: start, depth } = s;
  let left = operand(s);
  while (s.peek() !== "\n") {
    const { at, end } = s;
    const operator = s.match(OPERATOR);
    if (!isOperator(operator) || PRECEDENCE[operator] < lowest) {
      s.at = at;
      s.end = end;
      break;
    }
    s.descend();
    const right = binary(s, PRECEDENCE[operator] + 1);
    left = { kind: "binary", file: s.file, start, end: s.end, operator, left, right };
  }
  s.depth = depth;
  return left;
}

function operand(s: Scanner): Expression {
  const operator = s.peek();
  const start = s.at;
  if (operator !== "-" && operator !== "!") return steps(s, term(s), start);
  s.advance(1);
  s.descend();
  const inner = operand(s);
  s.depth--;
  return { kind: "unary", file: s.file, start, end: s.end, operator, operand: inner };
}

/** Parses between an opening bracket, which is next, and `close`. */
function bracketed<T>(s: Scanner, close: string, inside: (s: Scanner) => T): T {
  const { at, newlinesCount } = s;
  s.advance(1);
  s.newlinesCount = false;
  const result = inside(s);
  if (s.peek() === "") s.fail("This bracket is never closed", `Add the missing "${close}".`, s.range(at));
  s.expect(close, "Look for a missing comma or closing bracket.");
  s.newlinesCount = newlinesCount;
  return result;
}

function takeDot(s: Scanner): boolean {
  return s.peek() === "." && !s.text.startsWith("...", s.at) && s.take(".");
}

/** What follows a dot: a name, or the older form of an index. */
function dotStep(s: Scanner, target: Expression, start: number): Expression {
  s.descend();
  const name = s.identifier();
  if (name !== undefined) return { kind: "attribute", file: s.file, start, end: s.end, target, name };
  const key =
    number(s) ?? s.unexpected("an attribute's name", 'After a dot comes a name. For other keys write ["key"].');
  if (s.text.slice(key.start, key.end).includes(".")) s.fail("Two indexes follow dots", "Write them as [0][1].", key);
  return { kind: "index", file: s.file, start, end: s.end, target, key };
}

function steps(s: Scanner, first: Expression, start: number): Expression {
  const { file, depth } = s;
  let target = first;
  for (;;) {
    if (takeDot(s)) {
      if (s.take("*")) {
        s.descend();
        let each: Expression = { kind: "element", file, start, end: s.end };
        while (takeDot(s)) each = dotStep(s, each, start);
        target = { kind: "splat", file, start, end: s.end, target, each };
      } else target = dotStep(s, target, start);
    } else if (s.peek() === "[") {
      s.descend();
      const key = bracketed(s, "]", () => (s.take("*") ? undefined : expression(s)));
      if (key === undefined) {
        const each = steps(s, { kind: "element", file, start, end: s.end }, start);
        target = { kind: "splat", file, start, end: s.end, target, each };
      } else target = { kind: "index", file, start, end: s.end, target, key };
    } else break;
  }
  s.depth = depth;
  return target;
}

function number(s: Scanner): Expression | undefined {
  const start = s.at;
  const text = s.match(NUMBER);
  if (text === undefined) return undefined;
  const range = s.range(start, s.end);
  const value =
    locate(range, () => parseNumber(text)) ?? s.fail("This is not a number", "Put it in quotes if it is text.", range);
  return { kind: "literal", file: s.file, start, end: s.end, value };
}

function term(s: Scanner): Expression {
  const char = s.peek();
  const { file, at: start } = s;
  if (char === '"') return quotedTemplate(s);
  if (char === "(") return bracketed(s, ")", expression);
  if (char === "[" || char === "{") {
    const node = bracketed(s, char === "[" ? "]" : "}", () => {
      if (s.keyword("for")) return { file, start, end: start, ...forExpression(s, char === "{") };
      return char === "["
        ? { kind: "tuple" as const, file, start, end: start, items: sequence(s, "]") }
        : { kind: "object" as const, file, start, end: start, items: objectItems(s) };
    });
    node.end = s.end;
    return node;
  }
  if (char === "<" && s.text[start + 1] === "<") return heredoc(s);
  const name = s.identifier();
  if (name === undefined)
    return (
      number(s) ??
      s.unexpected("a value", "Write a value here. To span several lines, wrap the expression in parentheses.")
    );
  const next = s.peek();
  if (next === "(" || (next === ":" && s.text[s.at + 1] === ":")) return call(s, name, start);
  const value = KEYWORDS.get(name);
  return value === undefined
    ? { kind: "variable", file, start, end: s.end, name }
    : { kind: "literal", file, start, end: s.end, value };
}

function sequence(s: Scanner, close: string): Expression[] {
  const items: Expression[] = [];
  while (s.peek() !== close && s.peek() !== "") {
    items.push(expression(s));
    if (!s.take(",")) break;
  }
  return items;
}

function call(s: Scanner, first: string, start: number): Expression {
  const form = "The form is provider::name::function(...).";
  let name = first;
  while (s.take("::")) name += `::${s.identifier() ?? s.unexpected("a function's name", form)}`;
  if (s.peek() !== "(") s.unexpected('"("', form);
  let expand = false;
  const args = bracketed(s, ")", () => {
    const items = sequence(s, ")");
    expand = s.take("...");
    return items;
  });
  return { kind: "call", file: s.file, start, end: s.end, name, args, expand };
}

function objectItem(s: Scanner): ObjectItem {
  const { file, at: start } = s;
  const written = expression(s);
  const word = s.text.slice(start, s.end);
  const bare = written.start === start && written.end === s.end;
  const isName = bare && (written.kind === "variable" || KEYWORDS.has(word));
  const key: Expression = isName ? { kind: "literal", file, start, end: s.end, value: word } : written;
  if (!s.take("=") && !s.take(":"))
    s.unexpected('"="', "The form is key = value. Quote a key that holds spaces or signs.");
  const ambiguous = !isName && word[0] !== '"' && word[0] !== "(" && staticPath(written) !== undefined;
  return { key, value: expression(s), ambiguous };
}

function objectItems(s: Scanner): ObjectItem[] {
  const items: ObjectItem[] = [];
  s.newlinesCount = true;
  while (s.skipNewlines() !== "}" && s.peek() !== "") {
    items.push(objectItem(s));
    if (!s.take(",") && s.peek() !== "\n") break;
  }
  return items;
}

export interface LoopHeader {
  readonly keyName: string | undefined;
  readonly valueName: string;
  readonly collection: Expression;
}

/** What follows the word `for`, in an expression or a template. */
export function loopHeader(s: Scanner): LoopHeader {
  const name = (): string => s.identifier() ?? s.unexpected("a variable's name", FOR_FORM);
  const first = name();
  const second = s.take(",") ? name() : undefined;
  if (!s.keyword("in")) s.unexpected('"in"', FOR_FORM);
  return { keyName: second === undefined ? undefined : first, valueName: second ?? first, collection: expression(s) };
}

function forExpression(s: Scanner, keyed: boolean): Omit<Node<"for">, keyof Range> {
  const header = loopHeader(s);
  s.expect(":", FOR_FORM);
  const key = keyed ? expression(s) : undefined;
  if (keyed) s.expect("=>", FOR_FORM);
  const value = expression(s);
  const group = keyed && s.take("...");
  return { kind: "for", ...header, key, value, group, filter: s.keyword("if") ? expression(s) : undefined };
}
