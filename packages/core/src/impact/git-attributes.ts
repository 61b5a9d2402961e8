import { basename, dirname } from "node:path/posix";
import picomatch from "picomatch";
import { getOrAdd } from "../text/maps.ts";
import { absolute, fromRoot, isAtOrBelow } from "../tree/repository-paths.ts";
import type { SourceTree } from "../tree/source-tree.ts";
import type { ChangedPath } from "./changed-path.ts";

const FILE_NAME = ".gitattributes";
const LINE = /^[ \t]*(?:"((?:\\.|[^"\\\n])*)"|([^#\s]\S*))[ \t]+(.*)$/gm;
const MACRO = "[attr]";
const AS_GIT = { dot: true, posix: true, nobrace: true, noextglob: true, nonegate: true, strictSlashes: true };

interface Rule {
  readonly pattern: string;
  /** For a path from the folder of its file. */
  matches(path: string): boolean;
  readonly attributes: readonly string[];
}

/** Adds the files that a checkout writes with other bytes, because an edit of `.gitattributes` converts them anew. */
export function withConverted(
  before: SourceTree,
  after: SourceTree,
  changes: readonly ChangedPath[],
): readonly ChangedPath[] {
  const edited = changes.map(({ path }) => path).filter((path) => basename(path) === FILE_NAME);
  if (edited.length === 0) return changes;
  const [old, current] = [conversionsIn(before), conversionsIn(after)];
  const all = new Map(changes.map((change) => [change.path, change]));
  for (const file of new Set(edited.flatMap((path) => filesBelow(absolute(after, dirname(path)), after)))) {
    if (before.kind(file) !== "file" || old(file) === current(file)) continue;
    const path = fromRoot(after, file);
    const causes = edited.filter((cause) => isAtOrBelow(file, absolute(after, dirname(cause))));
    all.set(path, { ...(all.get(path) ?? { path, status: "edited", submodule: false, causes }), isConverted: true });
  }
  return [...all.values()];
}

function filesBelow(directory: string, tree: SourceTree): string[] {
  return (tree.list(directory) ?? []).flatMap(({ name, kind }) => {
    if (kind === "directory") return filesBelow(`${directory}/${name}`, tree);
    return kind === "file" ? `${directory}/${name}` : [];
  });
}

/** What a checkout on Linux does to each file. There `text` and `eol=lf` leave the committed bytes alone. */
function conversionsIn(tree: SourceTree): (file: string) => string {
  const rules = new Map<string, readonly Rule[]>();
  const rulesIn = (directory: string): readonly Rule[] =>
    getOrAdd(rules, directory, () => parseRules(new TextDecoder().decode(tree.read(`${directory}/${FILE_NAME}`))));
  const macros = new Map<string, readonly string[]>([["binary", ["-text"]]]);
  for (const { pattern, attributes } of rulesIn(tree.root))
    if (pattern.startsWith(MACRO)) macros.set(pattern.slice(MACRO.length), attributes);

  return (file) => {
    // The nearest file wins, and in it the last word.
    const values = new Map<string, string | undefined>();
    const take = (attributes: readonly string[]): void => {
      for (const attribute of attributes.toReversed()) {
        const [, sign, name = "", value = "set"] = /^([-!]?)([^=]*)(?:=(.*))?$/.exec(attribute) ?? [];
        if (values.has(name)) continue;
        values.set(name, sign === "" ? value : sign === "-" ? "unset" : undefined);
        if (attribute === name) take(macros.get(name) ?? []);
      }
    };
    for (let at = dirname(file); isAtOrBelow(at, tree.root); at = dirname(at)) {
      for (const { matches, attributes } of rulesIn(at).toReversed())
        if (matches(file.slice(at.length + 1))) take(attributes);
    }
    const text = values.get("text") ?? values.get("crlf");
    const crlf = values.get("eol") === "crlf" && text !== "unset" && (text === "auto" ? "auto" : "always");
    const others = ["filter", "ident", "working-tree-encoding"].map((name) => values.get(name) ?? "unset");
    return [crlf, ...others].join(" ");
  };
}

function parseRules(text: string): Rule[] {
  return Array.from(text.matchAll(LINE), ([, quoted, plain, attributes = ""]) => {
    const pattern = plain ?? unquoted(quoted ?? "");
    const fromFolder = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
    const isPattern = fromFolder !== "" && !pattern.startsWith(MACRO);
    const matches = isPattern ? picomatch(fromFolder.replace(/(?<!\\)[()|]/g, "\\$&"), AS_GIT) : () => false;
    return { pattern, matches, attributes: attributes.trim().split(/\s+/) };
  });
}

/** Bytes in octal stand for some letter, so they match any. */
function unquoted(pattern: string): string {
  return pattern.replace(/(?:\\\d{3})+|\\(.)/g, (_, char?: string) => char ?? "*");
}
