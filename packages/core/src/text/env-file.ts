const ASSIGNMENT = /^\s*(?:export\s+)?([A-Za-z_][\w.-]*)\s*=(.*)$/s;
/** What may follow a closing quote. */
const LINE_END = /^(?:\s*|\s+#.*)$/s;
/** A quoted stretch inside a bare value, such as a JSON string, or else the comment that ends the value. */
const QUOTED_OR_COMMENT = /(?<!\w)(?:"(?:\\.|[^"\\])*"|'[^']*')|(\s#.*)/gs;

/**
 * Reads the `.env` text that `source` names. It holds passwords, Windows paths and JSON, so nothing is expanded: `$`
 * and `\n` stay as they are. An error gives only a line's number, since the line may be a secret.
 */
export function parseEnvFile(text: string, source: string): Record<string, string> {
  const lines = text.split(/\r\n?|\n/);
  const values = new Map<string, string>();
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (/^\s*(#|$)/.test(line)) continue;
    const place = `Line ${index + 1} of ${source}`;
    const [, name, written = ""] = ASSIGNMENT.exec(line) ?? [];
    if (name === undefined) throw new Error(`${place} is not KEY=value. Put a value of several lines in quotes.`);
    const value = onOneLine(written) ?? onSeveralLines([written.trimStart(), ...lines.slice(index + 1)]);
    if (value === undefined)
      throw new Error(`${place} opens a quote that is never closed. Close it, or put the value in the other quotes.`);
    values.set(name, value);
    index += value.split("\n").length - 1;
  }
  return Object.fromEntries(values);
}

/** Undefined when the line leaves its quote open. */
function onOneLine(written: string): string | undefined {
  const text = written.trim();
  if (!/^["']/.test(text)) return /^\s+#(\s|$)/.test(written) ? "" : withoutComment(text);
  const quotes = quotesIn(text);
  const [first] = quotes;
  if (first !== undefined && LINE_END.test(text.slice(first + 1))) return unquote(text, first);
  // Quotes that are part of the value, as in 'it's', and a last backslash, as in "C:\temp\".
  const [, , inner] = /^(["'])(.*)\1$/s.exec(text) ?? /^(["'])(.*?)\1\s+#/s.exec(text) ?? [];
  if (inner !== undefined && (first !== undefined || /^[^"]*\\$/.test(inner))) return inner;
  if (first === undefined) return undefined;
  return text[first + 1] === "#" ? unquote(text, first) : withoutComment(text);
}

/** Quotes inside the value must pair up, so that a forgotten one does not swallow the lines down to `NEXT="value"`. */
function onSeveralLines(lines: readonly string[]): string | undefined {
  const text = lines.join("\n");
  const endsLine = (at: number): boolean => LINE_END.test(text.slice(at + 1).split("\n", 1)[0] ?? "");
  const closing = quotesIn(text).find((at, before) => before % 2 === 0 && endsLine(at));
  return closing === undefined ? undefined : unquote(text, closing);
}

function withoutComment(text: string): string {
  return text.replace(QUOTED_OR_COMMENT, (match, comment) => (comment ? "" : match)).trimEnd();
}

/** Where the quote that opens `text` occurs again. Between double quotes, `\"` does not count. */
function quotesIn(text: string): number[] {
  const marks = text.matchAll(text.startsWith('"') ? /\\.|"/gs : /'/g);
  return [...marks].filter((mark) => mark.index > 0 && mark[0].length === 1).map((mark) => mark.index);
}

/** Only a value that escapes all of its double quotes was written with escapes. Any other keeps its backslashes. */
function unquote(text: string, closing: number): string {
  const inner = text.slice(1, closing);
  const isEscaped = text.startsWith('"') && inner.includes('"') && quotesIn(text)[0] === closing;
  return isEscaped ? inner.replace(/\\(["\\])/g, "$1") : inner;
}
