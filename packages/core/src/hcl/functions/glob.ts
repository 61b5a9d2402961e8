import path from "node:path/posix";
import type { SourceTree } from "../../tree/source-tree.ts";
import { ValueError } from "../diagnostics.ts";
import { checkItems } from "../limits.ts";
import { compileRegex } from "./regex.ts";

const TOKEN = /\\.|(?<=^|\/)\*\*\/|\*+|\[(?:\\.|[^\]])+\]|./gsu;
const WILD = /[*?[{\\]/;

/** A pattern that matches just this text. */
export function literalGlob(text: string): string {
  return text.replace(/[*?[{\\]/g, "\\$&");
}

export function quote(char: string): string {
  return char.replace(/[^\w\P{ASCII}]/gu, "\\$&");
}

/** Terraform's globs, where general matchers would give ( ) ! and {1..3} a meaning. */
function matcherFor(pattern: string): (file: string) => boolean {
  let braces = 0;
  const source = pattern.replace(TOKEN, (token, at: number) => {
    if (token === "**/") return "(?:.*/)?";
    if (token === "**" && at + 2 === pattern.length && (at === 0 || pattern[at - 1] === "/")) return ".*";
    if (token.startsWith("*")) return "[^/]*";
    if (token === "?") return "[^/]";
    if (token === "[") throw new ValueError("the pattern has a [ that is never closed", "Close it, or write \\\\[.");
    if (token.startsWith("[")) return token;
    if (token === "{" || (token === "}" && braces > 0)) braces += token === "{" ? 1 : -1;
    else if (token !== "," || braces === 0) return quote(token.replace(/^\\(?=.)/s, ""));
    return token === "{" ? "(?:" : token === "}" ? ")" : "|";
  });
  const regex = compileRegex(`(?s)${source}`);
  return (file) => regex.matches(file);
}

/** The absolute paths of the files that match, or undefined if the search leads where the tree may not look. */
export function glob(tree: SourceTree, directory: string, pattern: string): string[] | undefined {
  const segments = path
    .normalize(pattern)
    .split("/")
    .filter((segment) => segment !== "");
  const firstWild = segments.findIndex((segment) => WILD.test(segment));
  const base = path.join(directory, ...(firstWild === -1 ? segments : segments.slice(0, firstWild)));
  if (!tree.covers(base)) return undefined;
  if (firstWild === -1) return tree.kind(base) === "file" ? [base] : [];
  const wild = segments.slice(firstWild);
  const matches = matcherFor(wild.join("/"));
  const found: string[] = [];
  let covered = true;
  const visit = (folder: string, levels: number, followed: readonly string[]): void => {
    for (const entry of tree.list(folder) ?? []) {
      const child = path.join(folder, entry.name);
      const linked = entry.kind === "symlink";
      if (linked && !tree.covers(child)) covered = false;
      const kind = linked || entry.kind === "submodule" ? tree.kind(child) : entry.kind;
      if (kind === "file" && matches(path.relative(base, child))) checkItems(found.push(child));
      if (kind !== "directory" || levels <= 1) continue;
      const target = linked ? tree.links(child).slice(-1) : [];
      if (!target.some((real) => followed.includes(real))) visit(child, levels - 1, [...followed, ...target]);
    }
  };
  visit(base, wild.includes("**") ? Infinity : wild.length, []);
  return covered ? found : undefined;
}
