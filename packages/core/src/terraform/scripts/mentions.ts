import { basename } from "node:path/posix";
import { GAP } from "../../hcl/symbols.ts";
import { folderOf, resolveFrom } from "../../text/paths.ts";
import { isAtOrBelow } from "../../tree/repository-paths.ts";

/** Stands for the repository's root while a text is cut into words, since that may hold any character. */
const ROOT = "\x01";
const WORD_BREAKS = /[\s"'`;|&<>()=,:[\]{}]+/;
const FILLED_IN_LATER = /\$\{[^}]*\}|\$\w+|[*?]+|(?=[[{])(?<=\/[\w.-]*)(\[[\w!^-]+\]|\{[\w.-]*(,[\w.-]*)+\})/g;
export const FILE_URL = /\bfileb?:\/\//g;
/** As in `az --body @x.json` and `curl -d@x.json`. */
const AT_SIGN = /(?<=^|[\s"'=]|(^|\s)-\w)@/g;
const FROM_HERE = /^\.\.?(\/|$)/;

/** A path with an unknown middle. */
interface Pattern {
  readonly folder: string;
  readonly ending: string;
}

/** The words of a text that may be paths, with a gap for each variable and wildcard. */
export function pathWordsIn(text: string, root: string): string[] {
  if (!/[./]/.test(text)) return [];
  const marked = text.replaceAll(root, ROOT).replace(FILE_URL, " ").replace(AT_SIGN, " ").replace(FILLED_IN_LATER, GAP);
  // A name may hold a space.
  const words = new Set([...marked.split(WORD_BREAKS), ...(marked.includes("\n") ? [] : [marked.trim()])]);
  return [...words].filter((word) => word === ROOT || /[./]/.test(word)).map((word) => word.replaceAll(ROOT, root));
}

/** The files that some texts may name. It errs towards too many: nothing says that a word is used as a path. */
export class Mentions {
  /** Files and folders, absolute. */
  readonly paths = new Set<string>();
  readonly patterns: Pattern[] = [];
  /** The last parts of paths that may start anywhere. */
  readonly names = new Set<string>();
  readonly #endings = new Set<string>();
  /** The folders among them that hold the unit or are its own. They show nothing of what is read there. */
  readonly surroundings = new Set<string>();
  readonly #root: string;
  readonly #home: string;

  /** `home` is the unit's directory. */
  constructor(root: string, home: string) {
    this.#root = root;
    this.#home = home;
  }

  /** A relative path may start from any of `bases`. */
  addText(text: string, bases: readonly string[]): void {
    for (const word of pathWordsIn(text, this.#root)) this.addWord(word, bases);
  }

  addWord(word: string, bases: readonly string[]): void {
    const [start = "", ...rest] = word.split(GAP);
    const ending = rest.at(-1);
    if (!start.startsWith("/") || !isAtOrBelow(resolveFrom("/", start), this.#root)) {
      if (ending === undefined || ending.includes("/")) this.names.add(basename(word));
      else if (/\.\w+$/.test(ending)) this.#endings.add(ending);
    }
    for (const base of start.startsWith("/") ? ["/"] : FROM_HERE.test(start) ? bases : []) {
      const path = resolveFrom(base, ending === undefined ? start : folderOf(start) || ".");
      if (!isAtOrBelow(path, this.#root)) continue;
      if (ending !== undefined) this.patterns.push({ folder: path, ending: ending.includes("/.") ? "" : ending });
      else if (word === "." || word === "./") this.surroundings.add(this.#home);
      else if (isAtOrBelow(this.#home, path)) this.surroundings.add(path);
      else this.paths.add(path);
    }
  }

  /** Whether a file is named by the end of its path alone. */
  fits(path: string): boolean {
    return this.names.has(basename(path)) || [...this.#endings].some((ending) => path.endsWith(ending));
  }
}

export function fitsPattern(path: string, { ending }: Pattern): boolean {
  return path.endsWith(ending) || path.includes(ending.endsWith("/") ? ending : `${ending}/`);
}
