import { HclError, located, type Range, type SourceFile } from "../diagnostics.ts";
import { LIMITS, limitError } from "../limits.ts";

const IDENTIFIER = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const ASCII_IDENTIFIER = /[A-Za-z_][\w-]*/y;
const [NEWLINE, SPACE, HASH, SLASH] = [0x0a, 0x20, 0x23, 0x2f];

/** A cursor over source text. The grammar decides what a token is, so none is ever allocated. */
export class Scanner {
  readonly file: SourceFile;
  readonly text: string;
  at = 0;
  /** Where the last token ended. */
  end = 0;
  /** True in a body and an object, where a newline ends an item; false within other brackets. */
  newlinesCount = true;
  depth = 0;

  constructor(file: SourceFile) {
    this.file = file;
    this.text = file.text;
  }

  /** Skips blanks and comments, and gives the next character: "" at the end. */
  peek(): string {
    const { text } = this;
    for (;;) {
      let code = text.charCodeAt(this.at);
      while (code === SPACE) code = text.charCodeAt(++this.at);
      const startsToken = code > SPACE ? code !== HASH && code !== SLASH : code === NEWLINE && this.newlinesCount;
      if (startsToken) return String.fromCharCode(code);
      const char = text.charAt(this.at);
      if (char === "\t" || (char === "\n" && !this.newlinesCount)) this.at++;
      else if (char === "\r" && text[this.at + 1] === "\n") this.at++;
      else if (char === "#" || (char === "/" && text[this.at + 1] === "/")) {
        const newline = text.indexOf("\n", this.at);
        this.at = newline === -1 ? text.length : newline;
      } else if (char === "/" && text[this.at + 1] === "*") {
        const close = text.indexOf("*/", this.at + 2);
        if (close === -1) this.fail("This comment is never closed", "End it with */.");
        this.at = close + 2;
      } else return char;
    }
  }

  skipNewlines(): string {
    while (this.peek() === "\n") this.at++;
    return this.text.charAt(this.at);
  }

  advance(length: number): void {
    this.at += length;
    this.end = this.at;
  }

  take(token: string): boolean {
    if (this.peek() !== token[0] || !this.text.startsWith(token, this.at)) return false;
    this.advance(token.length);
    return true;
  }

  expect(token: string, fix: string): void {
    if (!this.take(token)) this.unexpected(`"${token}"`, fix);
  }

  /** Consumes what the sticky `pattern` matches right here. */
  match(pattern: RegExp): string | undefined {
    const start = this.at;
    pattern.lastIndex = start;
    if (!pattern.test(this.text)) return undefined;
    this.advance(pattern.lastIndex - start);
    return this.text.slice(start, this.at);
  }

  identifier(): string | undefined {
    this.peek();
    const start = this.at;
    const name = this.match(ASCII_IDENTIFIER);
    if (!(this.text.charCodeAt(this.at) > 127)) return name;
    this.at = start;
    return this.match(IDENTIFIER);
  }

  keyword(word: string): boolean {
    if (this.peek() !== word[0]) return false;
    const { at, end } = this;
    if (this.identifier() === word) return true;
    this.at = at;
    this.end = end;
    return false;
  }

  descend(): void {
    if (++this.depth > LIMITS.nesting) throw located(limitError("the depth of nesting", LIMITS.nesting), this.range());
  }

  range(start = this.at, end = start + 1): Range {
    return { file: this.file, start, end };
  }

  fail(summary: string, fix: string, range = this.range()): never {
    throw new HclError({ range, summary, fix });
  }

  unexpected(wanted: string, fix: string): never {
    const code = this.text.codePointAt(this.at);
    if (code === undefined) this.fail(`Expected ${wanted}, but the file ends`, fix);
    const char = String.fromCodePoint(code);
    const invisible = /[\p{C}\p{Z}]/u.test(char) ? `U+${code.toString(16).toUpperCase().padStart(4, "0")}` : undefined;
    const found = char === "\n" ? "the end of the line" : (invisible ?? JSON.stringify(char));
    this.fail(
      `Expected ${wanted}, but found ${found}`,
      /['`‘’“”]/.test(char) ? 'Write strings in plain "double quotes".' : fix,
    );
  }
}
