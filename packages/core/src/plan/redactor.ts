import { PIECE_LENGTH } from "../text/pieces.ts";
import { PrefixTree } from "./prefix-tree.ts";
import { formsOf } from "./secret-forms.ts";

type Span = [start: number, end: number];

const MASK = "***";
/** Anything shorter turns up inside other words by chance, so it is hidden only where it stands alone. */
const SHORTEST_INSIDE_WORD = 6;

const URL_CREDENTIALS = [
  // user:password@, where a careless password may hold a slash, but host:port/path@ref is no password.
  /(?<=:\/\/)[^\s/:@"[]*:(?:[^\s/"]*|(?!\d+[/?])[^\s@"]{1,256})(?=@)/g,
  // A lone name is a token on the web, but an account or a container in ssh:// and abfss://.
  /(?<=https?:\/\/)[^\s/:@"?#]+(?=@)/gi,
  /(?<=(?:[?&]|\\u0026|&amp;)(?:[\w-]{0,30}(?:token|secret|password|signature|credential|api[_-]?key)|sig|sshkey)=)[^\s&"'\\<>]+/gi,
];

/**
 * Hides known secrets, in the spellings that tools give them, and credentials in URLs.
 * Values of one or two characters, numbers below 1000 and words such as `true` are left alone.
 */
export class Redactor {
  readonly #learned = new Set<string>();
  readonly #forms = new PrefixTree();
  #longest = 0;

  learn(values: Iterable<string>): void {
    for (const value of values) {
      if (this.#learned.has(value)) continue;
      this.#learned.add(value);
      for (const form of new Set(formsOf(value))) {
        this.#forms.add(form);
        this.#longest = Math.max(this.#longest, form.length);
      }
    }
  }

  /** Learns all that `other` knows now, in little more memory. Neither hears of what the other learns later. */
  learnFrom(other: Redactor): void {
    for (const value of other.#learned) this.#learned.add(value);
    this.#forms.addAll(other.#forms);
    this.#longest = Math.max(this.#longest, other.#longest);
  }

  redact(text: string): string {
    return hide(text, this.find(text));
  }

  /** Joined, the result is `redact` of the joined pieces. Each piece of it but the last ends a line. */
  *redactPieces(pieces: Iterable<string>): Generator<string> {
    let rest = "";
    for (const piece of pieces) {
      rest += piece;
      if (rest.length < PIECE_LENGTH + 2 * this.#longest) continue;
      const spans = this.find(rest);
      // A secret that starts later may go on in the next piece. No credential in a URL goes past a line's end.
      let cut = lineStart(rest, rest.length - this.#longest - 1);
      for (const [start, end] of spans.toReversed()) if (start < cut && cut <= end) cut = lineStart(rest, start);
      if (cut === 0) continue;
      yield hide(
        rest.slice(0, cut),
        spans.filter(([start]) => start < cut),
      );
      rest = rest.slice(cut);
    }
    yield this.redact(rest);
  }

  /** Where the known secrets are. It looks inside matches too, so that of two that overlap no end is left showing. */
  find(text: string): Span[] {
    const spans: Span[] = [];
    for (let at = 0; at < text.length && this.#learned.size > 0; at++) {
      const end = at + this.#forms.longestAt(text, at, isNoChanceMatch);
      if (end === at) continue;
      const last = spans.at(-1);
      if (last && at < last[1]) last[1] = Math.max(last[1], end);
      else spans.push([at, end]);
    }
    return spans;
  }
}

function hide(text: string, spans: readonly Span[]): string {
  let result = "";
  let hiddenUntil = 0;
  for (const [start, end] of spans) {
    result += text.slice(hiddenUntil, start) + MASK;
    hiddenUntil = end;
  }
  return URL_CREDENTIALS.reduce((rest, pattern) => rest.replace(pattern, MASK), result + text.slice(hiddenUntil));
}

function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

function isNoChanceMatch(text: string, start: number, end: number): boolean {
  if (end - start >= SHORTEST_INSIDE_WORD) return true;
  const before = text.slice(Math.max(0, start - 3), start);
  const afterEscape = /(?:\\[nrt]|%[\dA-F]{2})$/.test(before);
  return (afterEscape || !/[a-z\d]$/i.test(before)) && !/[a-z\d]/i.test(text.charAt(end));
}
