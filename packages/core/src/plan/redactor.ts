import { PrefixTree } from "./prefix-tree.ts";
import { formsOf } from "./secret-forms.ts";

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

  learn(values: Iterable<string>): void {
    for (const value of values) {
      if (this.#learned.has(value)) continue;
      this.#learned.add(value);
      for (const form of new Set(formsOf(value))) this.#forms.add(form);
    }
  }

  redact(text: string): string {
    return URL_CREDENTIALS.reduce((rest, pattern) => rest.replace(pattern, MASK), this.#hideKnown(text));
  }

  /** Where the known secrets are. It looks inside matches too, so that of two that overlap no end is left showing. */
  find(text: string): [start: number, end: number][] {
    const spans: [number, number][] = [];
    for (let at = 0; at < text.length && this.#learned.size > 0; at++) {
      const end = at + this.#forms.longestAt(text, at, isNoChanceMatch);
      if (end === at) continue;
      const last = spans.at(-1);
      if (last && at < last[1]) last[1] = Math.max(last[1], end);
      else spans.push([at, end]);
    }
    return spans;
  }

  #hideKnown(text: string): string {
    let result = "";
    let hiddenUntil = 0;
    for (const [start, end] of this.find(text)) {
      result += text.slice(hiddenUntil, start) + MASK;
      hiddenUntil = end;
    }
    return result + text.slice(hiddenUntil);
  }
}

function isNoChanceMatch(text: string, start: number, end: number): boolean {
  if (end - start >= SHORTEST_INSIDE_WORD) return true;
  const before = text.slice(Math.max(0, start - 3), start);
  const afterEscape = /(?:\\[nrt]|%[\dA-F]{2})$/.test(before);
  return (afterEscape || !/[a-z\d]$/i.test(before)) && !/[a-z\d]/i.test(text.charAt(end));
}
