/** The parser needs no tokens. The formatter does, since it must keep every one of them, comments included. */
export interface Token {
  /**
   * `quote` opens a string or a heredoc, `unquote` closes it, and `text` is what it holds as it stands. `enter` and
   * `leave` are the ends of an interpolation or a directive.
   */
  readonly kind:
    | "name"
    | "number"
    | "symbol"
    | "newline"
    | "comment"
    | "quote"
    | "unquote"
    | "text"
    | "enter"
    | "leave";
  readonly text: string;
}

const CODE: readonly (readonly [Token["kind"], RegExp])[] = [
  ["newline", /\r?\n/y],
  ["name", /[\p{ID_Start}_][\p{ID_Continue}-]*/uy],
  ["number", /\d(?:[\d.]*\d)?(?:\.?[eE][+-]?\d+)?/y],
  ["comment", /(?:#|\/\/)[^\n]*\n?|\/\*.*?\*\//sy],
  ["quote", /"|<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy],
  ["symbol", /\.\.\.|::|=>|[=!<>]=|&&|\|\||~\}|./suy],
];
const BLANKS = /[ \t]*/y;
const OPENER = /[$%]\{~?/y;
const QUOTED_TEXT = /\$\$\{|%%\{|\\.|[^"\\$%]+|[$%]/sy;
const HEREDOC_TEXT = /\$\$\{|%%\{|[^$%\n]+\n?|[$%\n]/y;
const LINE = /[^\n]*/y;

/** Splits a file that is known to parse. Only the blanks between tokens are left out. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  const peek = (pattern: RegExp): string => {
    pattern.lastIndex = at;
    return pattern.exec(source)?.[0] ?? "";
  };
  const take = (kind: Token["kind"], text: string): Token => {
    at += text.length;
    tokens.push({ kind, text });
    return { kind, text };
  };
  const nextInCode = (): Token | undefined => {
    at += peek(BLANKS).length;
    for (const [kind, pattern] of CODE) {
      const text = peek(pattern);
      if (text !== "") return take(kind, text);
    }
    return undefined;
  };

  /** Reads up to the brace that closes an interpolation, or to the end. */
  const code = (): void => {
    let braces = 0;
    for (let token = nextInCode(); token; token = nextInCode()) {
      const { kind, text } = token;
      if (text === '"') quoted();
      else if (kind === "quote") heredoc(text.replace(/^<<-?/, "").trimEnd());
      else if (text === "{") braces++;
      else if ((text === "}" || text === "~}") && braces-- === 0) return;
    }
  };
  const piece = (literal: RegExp): void => {
    const opener = peek(OPENER);
    if (opener === "") take("text", peek(literal) || source.charAt(at));
    else {
      take("enter", opener);
      code();
      tokens.push({ kind: "leave", text: tokens.pop()?.text ?? "" });
    }
  };
  const quoted = (): void => {
    while (at < source.length && source[at] !== '"') piece(QUOTED_TEXT);
    take("unquote", '"');
  };
  const heredoc = (marker: string): void => {
    while (at < source.length && !(source[at - 1] === "\n" && peek(LINE).trim() === marker)) piece(HEREDOC_TEXT);
    take("unquote", peek(LINE));
  };

  code();
  return tokens;
}
