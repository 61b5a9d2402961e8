/** `text` is literal text, kept byte for byte; `resume` is the brace that ends an interpolation. */
type TokenKind =
  "resume" | "word" | "number" | "symbol" | "open" | "close" | "quote" | "unquote" | "text" | "comment" | "newline";

interface Token {
  readonly kind: TokenKind;
  readonly text: string;
}

interface Line {
  lead: string;
  /** From the `=` on, when the whole attribute is on this line. */
  assignment: string;
  comment: string;
}

const CODE =
  /[ \t]*(?:(?<newline>\r?\n)|(?<comment>(?:#|\/\/)[^\r\n]*|\/\*[\s\S]*?\*\/)|(?<quote>"|<<-?[\w-]+\r?\n)|(?<number>\d+(?:\.\d+)*(?:[eE][+-]?\d+)?)|(?<word>[\p{ID_Start}_][\p{ID_Continue}-]*)|(?<open>[{[(])|(?<close>~?\}|[\])])|(?<symbol>\.\.\.|::|=>|[=!<>]=|&&|\|\||\S))/uy;
const QUOTED_TEXT = /(?:\\.|\$\$\{|%%\{|(?![$%]\{)[^"\\\n])+/y;
const HEREDOC_TEXT = /(?:\$\$\{|%%\{|(?![$%]\{)[^\n])*\n?/y;
const TEMPLATE_OPEN = /[$%]\{~?/y;
const BEFORE_NEGATION = /^([([{=:,?+*/%<>!-]|[=!<>]=|&&|\|\|)$/;

/** Lays code out as `tofu fmt` does, which Terragrunt applies to generated files. Broken code is left as it is. */
export function formatHcl(source: string): string {
  const tokens = tokenize(source);
  if (!tokens) return source;
  const rows: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === "newline") rows.push([]);
    else rows.at(-1)?.push(token);
  }
  const indents: number[] = [];
  const lines = rows.map((row) => layOut(row, indentOf(row, indents)));
  align(lines, "assignment");
  align(lines, "comment");
  return lines.map((line) => line.lead).join("\n");
}

function tokenize(source: string): Token[] | undefined {
  const tokens: Token[] = [];
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | undefined => {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (!match?.[0]) return undefined;
    at = pattern.lastIndex;
    return match;
  };
  const push = (kind: TokenKind, match: RegExpExecArray | undefined): boolean =>
    match !== undefined && tokens.push({ kind, text: match[0] }) > 0;
  const code = (nested: boolean): boolean => {
    let depth = 0;
    for (let match = take(CODE); match; match = take(CODE)) {
      const [kind, text] = Object.entries(match.groups ?? {}).find(([, found]) => found) as [TokenKind, string];
      if (nested && kind === "close" && depth === 0) return tokens.push({ kind: "resume", text }) > 0;
      tokens.push({ kind, text });
      depth += bracketChange({ kind, text });
      if (kind === "quote" && !template(text)) return false;
    }
    return !nested && source.slice(at).trim() === "";
  };
  const template = (opener: string): boolean => {
    const quoted = opener === '"';
    const end = quoted
      ? /"/y
      : new RegExp(`(?<=\\n)[ \\t]*${opener.replace(/^<<-?/, "").trim()}[ \\t]*(?=\\r?\\n|$)`, "y");
    while (!push("unquote", take(end))) {
      if (push("open", take(TEMPLATE_OPEN)) ? !code(true) : !push("text", take(quoted ? QUOTED_TEXT : HEREDOC_TEXT)))
        return false;
    }
    return true;
  };
  return code(false) ? tokens : undefined;
}

function bracketChange({ kind }: Token): number {
  return kind === "open" ? 1 : kind === "close" || kind === "resume" ? -1 : 0;
}

function netBrackets(tokens: readonly Token[]): number {
  return tokens.reduce((sum, token) => sum + bracketChange(token), 0);
}

/** One level for each line that left brackets open, however many. `indents` holds those counts. */
function indentOf(row: readonly Token[], indents: number[]): number {
  const net = netBrackets(row);
  if (net > 0) return indents.push(net) - 1;
  for (let closed = -net; closed > 0 && indents.length > 0; ) {
    const open = indents.pop() ?? 0;
    if (open > closed) indents.push(open - closed);
    closed -= open;
  }
  return indents.length;
}

function layOut(row: readonly Token[], indent: number): Line {
  const comment = row.length > 1 && row.at(-1)?.kind === "comment" ? row.at(-1) : undefined;
  const code = comment ? row.slice(0, -1) : row;
  const equals = code.findIndex((token, at) => at > 0 && token.kind === "symbol" && token.text === "=");
  const split = equals > 0 && netBrackets(code.slice(equals)) === 0 ? equals : code.length;
  return {
    lead: row.length === 0 ? "" : "  ".repeat(indent) + joinTokens(code.slice(0, split)),
    assignment: joinTokens(code.slice(split)),
    comment: comment?.text ?? "",
  };
}

/** Moves one cell into `lead`, starting in the same column in each run of lines that have it. */
function align(lines: readonly Line[], cell: "assignment" | "comment"): void {
  let run: Line[] = [];
  for (const line of [...lines, undefined]) {
    if (line?.[cell]) run.push(line);
    else {
      const width = run.reduce((widest, { lead }) => Math.max(widest, lead.length), 0);
      for (const member of run) member.lead = `${member.lead.padEnd(width)} ${member[cell]}`;
      run = [];
    }
  }
}

function joinTokens(tokens: readonly Token[]): string {
  return tokens
    .map((token, at) => token.text + (spaceBetween(tokens[at - 1], token, tokens[at + 1]) ? " " : ""))
    .join("");
}

function spaceBetween(before: Token | undefined, left: Token, right: Token | undefined): boolean {
  if (!right || left.kind === "text" || left.kind === "quote" || right.kind === "text" || right.kind === "unquote")
    return false;
  if (left.kind === "word" && right.text === "(") return false;
  if ([".", "::"].includes(left.text) || [".", "::", ",", "..."].includes(right.text)) return false;
  if (left.text === "," || (left.text === "in" && before?.kind === "word")) return true;
  if (right.text === "[" && (left.kind === "word" || left.kind === "number" || bracketChange(left) < 0)) return false;
  if (left.text === "!") return false;
  if (left.text === "-") return before !== undefined && !BEFORE_NEGATION.test(before.text);
  const opensBrace = left.text === "{";
  const closesBrace = right.kind === "close" && right.text === "}";
  if (opensBrace || closesBrace) return !(opensBrace && closesBrace);
  if (left.kind === "open") return /^[$%]/.test(left.text) && right.text === "{";
  if (right.kind === "resume") return left.kind === "close" && left.text === "}";
  return left.kind !== "resume" && right.kind !== "close";
}
